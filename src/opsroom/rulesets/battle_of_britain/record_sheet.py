"""An RAF pilot's record sheet and card, and the squadron's roster."""

from collections.abc import Iterator, Mapping
from typing import Any

from opsroom import kit

from .rules.debriefs import line_ups
from .rules.pilots import Quality, count_as_advanced, next_ability_at
from .state import LUFTWAFFE, PLAYERS, RAF, TEAMS, Pilot, Standing, War


class PilotSheet(kit.RecordSheet[War, Pilot]):
    first = ("name", "rank", "status", "killed_in_game", "player", "missions", "kills")
    nobodys = "in reserve"

    def ranks(self) -> list[str]:
        qualities = self.rulebook.catalogue("pilot-qualities", Quality)
        return [rank for quality in qualities for rank in quality.ranks]

    def odd_boxes(self) -> list[kit.Box[Any]]:
        killed_in = kit.Slot(self.man.killed_in, self._set_killed_in)
        return [kit.Box.count_or_none("Killed in game", killed_in, usual=self.state.number)]

    def _set_killed_in(self, game: int | None) -> None:
        self.set_status(Standing.KILLED if game else Standing.SERVING)
        self.man.killed_in = game

    def set_status(self, status: Standing) -> None:
        """A pilot who is brought back goes into reserve if his player now has another."""
        pilot, war = self.man, self.state
        if status.is_available and any(each.player == pilot.player for each in war.flight):
            pilot.player = ""
        pilot.killed_in = None
        war.roster.set_status(pilot, status, owes_a_replacement=False)

    def date_any_loss(self, was: Mapping[str, kit.Cell]) -> None:
        if "status" in was and self.man.status is Standing.KILLED:
            self.man.killed_in = self.man.killed_in or self.state.number

    @property
    def place(self) -> str | None:
        return self.man.player if self.man in self.state.flight else None

    def take_as_read(self) -> None:
        count_as_advanced(self.man, self.rulebook)

    def remarks(self) -> list[str]:
        pilot = self.man
        grade = "Veteran" if pilot.veteran else "Novice"
        if kit.makes_an_ace(pilot.kills, self.rulebook):
            grade = "Ace"
        penalty = f", Fire {pilot.fire:+}" if pilot.fire else ""
        return [grade + penalty, self.owner() if pilot.player else self.nobodys]

    def fate(self) -> str:
        return f"killed in game {self.man.killed_in}" if self.man.killed_in else super().fate()

    def facts(self) -> dict[str, kit.Cell]:
        pilot = self.man
        facts: dict[str, kit.Cell] = {
            "Games": pilot.missions,
            "Kills": self.kills(),
            "Wounds": pilot.wounds,
            "EP": pilot.ep,
            "Abilities": ", ".join(pilot.abilities) or "none",
        }
        if not pilot.status.is_gone:
            facts["Next"] = ", ".join(self._next_steps())
        return facts

    def _next_steps(self) -> Iterator[str]:
        if not self.man.veteran:
            yield f"Veteran at {self.rulebook.number('veteran-ep')} EP"
        yield f"an ability at {next_ability_at(self.man, self.rulebook)} EP"
        if (needed := self.rulebook.number("ace-kills") - self.man.kills) > 0:
            yield f"Ace with {kit.counted(needed, 'more kill')}"


def _books(war: War) -> Iterator[kit.RosterBook[Pilot]]:
    yield kit.RosterBook(
        RAF,
        TEAMS[RAF],
        war.roster,
        Pilot,
        kills=sum(result.down.get(LUFTWAFFE, 0) for result in war.results),
        losses=sum(result.down.get(RAF, 0) for result in war.results),
        flying=[pilot.id for pilot in war.flight if war.game and war.game.briefed],
        also_called=["British"],
        has_own_boards=True,
        places=PLAYERS[RAF],
    )
    yield kit.RosterBook(
        LUFTWAFFE, TEAMS[LUFTWAFFE], war.luftwaffe, has_records=False, places=PLAYERS[LUFTWAFFE]
    )


ROSTERS = kit.Rosters(_books, PilotSheet, are_raised=lambda war: war.number > 0, briefed=line_ups)
