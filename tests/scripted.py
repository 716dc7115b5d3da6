"""An umpire whose dice and answers a test chooses."""

from typing import ClassVar

from opsroom.engine.play.playing import PlayingUmpire, Reply
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.wording import spell


class ScriptedUmpire(PlayingUmpire):
    """`ScriptedUmpire(RULES, survival=[6], home_edge=["north"])`.

    A table or check takes its faces from the list under its id, and a question its answers. A roll
    that is not scripted fails the test, and so does a face or answer that is left over. A question
    that is not scripted takes its suggestion. `usually` gives a face for rolls beside the point.
    """

    made: ClassVar[list["ScriptedUmpire"]] = []

    def __init__(self, rules, *, seed=0, usually=None, **script):
        # Ids are made from the step's key, so each umpire needs its own.
        step = f"step-{len(self.made)}"
        super().__init__(rules.rulebook, self._loaded_luck, step, seats={}, respondent=self._reply)
        self._script = {rule.replace("_", "-"): list(each) for rule, each in script.items()}
        self._usually = usually or {}
        self._fair_luck = seeded_luck(seed)
        self.asked = {}
        self.made.append(self)

    @property
    def unused(self):
        return {rule: left for rule, left in self._script.items() if left}

    @property
    def rolls(self):
        return [line.roll for line in self.lines if line.roll]

    def told(self, seat=None):
        """The journal, as one text."""
        seen = (e for e in self.lines if seat is None or e.audience is None or seat in e.audience)
        return "\n".join(spell(line.words, {}) for line in seen)

    def _loaded_luck(self, key):
        rule = key.split("/")[1]
        table = (self.rulebook.tables | self.rulebook.checks).get(rule)
        if table is None:
            return self._fair_luck(key)

        def chance():
            face = self._script[rule].pop(0) if self._script.get(rule) else self._usually.get(rule)
            assert face, f"{key} was rolled, but not scripted"
            assert 1 <= face <= table.thrown.sides
            return (face - 0.5) / table.thrown.sides

        return chance

    def _reply(self, asked):
        if not asked.seats:
            return None
        rule = asked.key.split("/")[1]
        self.asked.setdefault(rule, []).append(asked.question)
        scripted = self._script.get(rule)
        return Reply(scripted.pop(0) if scripted else asked.question.suggested_answer(), 0)
