"""Short ways of playing a league through its public calls, with typed dice."""

from pathlib import Path

from opsroom.kit.testing.inspecting import state_of, story
from tests.players import board, sheet

CLUBS = Path(__file__).with_name("clubs")


class Club:
    def __init__(self, campaign):
        self.campaign = campaign

    def questions(self, rule, table=None):
        asked = self.campaign.show(brief=True).questions
        return [e for e in asked if e.id.rpartition("-")[0] == rule and table in (None, e.table)]

    def answer(self, rule, answer="auto", table=None):
        question = self.questions(rule, table)[0]
        self.campaign.answer(question.id, answer)
        return question

    def throw(self, dice, *faces):
        """Types the next roll, which must be of those dice."""
        question = next(e for e in self.campaign.show(brief=True).questions if e.kind == "throw")
        assert str(question.form.dice) == dice, question.prompt
        self.campaign.answer(question.id, list(faces))

    def roll_the_rest(self):
        while rolls := [e for e in self.campaign.show(brief=True).questions if e.kind == "throw"]:
            self.campaign.answer(rolls[0].id, "auto")

    def begin(self, *players, line_up=None, **terms):
        """Records a game up to its report. Gives the aircraft, with the first side's first."""
        self.campaign.act("record", seat=players[0])
        table = self.answer("players", {"players": list(players), **terms}).table
        if self.questions("sides", table):
            self.answer("sides", {"allied": list(players[::2]), "axis": list(players[1::2])}, table)
        self.roll_the_rest()
        if self.questions("line-up", table):
            self.answer("line-up", line_up or {}, table)
        return self.questions("debrief", table)[0].form.engagement.aircraft

    def report(self, answer=None, table=None):
        return self.answer("debrief", answer or {}, table)

    def meet(self, tables=1, **muster):
        """Starts a club night, up to its orders."""
        self.answer("next")
        self.answer("muster", {"tables": tables, **muster})
        self.answer("deal")

    def pilots(self, player):
        return state_of(self.campaign).pilots_of(player)

    def sheet(self, man):
        return sheet(self.campaign, man.id)

    def amend(self, man, **boxes):
        self.campaign.act("amend", {"of": man.id, "set": boxes, "why": "a slip"})

    def standings(self, number=1):
        return board(self.campaign, f"standings-{number}".removesuffix("-1")).rows

    @property
    def told(self):
        return "\n".join(story(self.campaign))


def down(*by, **how):
    return {"fate": "down", "by": [each.pilot.id for each in by], **how}
