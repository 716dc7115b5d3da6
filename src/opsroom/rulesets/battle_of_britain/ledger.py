"""The books that the umpire can write in: the RAF's pilots, the score, the raid and the date."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from opsroom.airwar.people.record_sheets import DEAD, FIT, kills_box, player_box, rank_box
from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.sheets.boxes import (
    Box,
    Slot,
    count,
    one_of,
    slot,
    some_of,
    some_words,
    words,
    yes_or_no,
)
from opsroom.engine.sheets.ledger import Account, Ledger, Member, Roster
from opsroom.rulesets.battle_of_britain import pilots
from opsroom.rulesets.battle_of_britain.raids import Raid, Raider
from opsroom.rulesets.battle_of_britain.state import RAF, TEAMS, Pilot, Result, War

_ON_PAPER = "on paper"
_STANDINGS = {"serving": False, "killed": True}
_OTHER_STANDINGS = {"serving": FIT, "killed": DEAD}


class RecordSheet(Member):
    def __init__(self, pilot: Pilot, war: War, rulebook: Rulebook) -> None:
        super().__init__(pilot)
        self._pilot, self._war, self._rulebook = pilot, war, rulebook

    def boxes(self) -> Sequence[Box[Any]]:
        pilot, number = self._pilot, self._war.number
        killed_in = Slot(
            pilot.killed_in or 0, lambda game: setattr(pilot, "killed_in", game or None)
        )
        is_killed = Slot(bool(pilot.killed_in), lambda killed: killed_in.put(number * killed))
        return [
            words("Name", slot(pilot, "name")),
            rank_box(slot(pilot, "rank"), pilots.ranks(self._rulebook)),
            player_box(slot(pilot, "player"), self._war.players[RAF], nobody=pilots.IN_RESERVE),
            one_of("Status", is_killed, _STANDINGS, _OTHER_STANDINGS),
            count("Killed in game", killed_in, usual=number),
            count("Missions", slot(pilot, "games"), usual=self._war.options.games),
            kills_box(slot(pilot, "kills")),
            count("Earlier kills", slot(pilot, "earlier_kills")),
            count("Wounds", slot(pilot, "wounds"), usual=10),
            count("EP", slot(pilot, "ep"), usual=1500, most=9999),
            yes_or_no("Veteran", slot(pilot, "veteran")),
            count("Fire", slot(pilot, "fire"), usual=2, least=-9, most=9),
            some_words("Abilities", slot(pilot, "abilities")),
        ]

    @property
    def place(self) -> str | None:
        return self._pilot.player if self._pilot in self._war.flight else None

    @property
    def has_flown(self) -> bool:
        return self._pilot.games > 0

    @property
    def is_flying(self) -> bool:
        return bool(self.place and self._war.game and self._war.game.briefed)

    def remove(self) -> None:
        self._war.pilots.remove(self._pilot)

    def take_as_read(self) -> None:
        pilots.count_as_advanced(self._pilot, self._rulebook)


@dataclass
class Books(Ledger):
    war: War
    rulebook: Rulebook

    def rosters(self) -> Iterator[Roster]:
        if self.war.number:
            yield Roster(RAF, TEAMS[RAF], self._members, self._enlist, also_called=["British"])

    def _members(self) -> list[Member]:
        return [RecordSheet(pilot, self.war, self.rulebook) for pilot in self.war.pilots]

    def _enlist(self, id_: str, name: str, instead_of: Member | None) -> Member:
        player = str(instead_of.place) if instead_of else ""
        self.war.pilots.append(Pilot(id_, name, player, "Pilot Officer", veteran=False))
        return RecordSheet(self.war.pilots[-1], self.war, self.rulebook)

    def accounts(self) -> Iterator[Account]:
        for team, name in TEAMS.items() if self.war.number else ():
            yield Account(team, f"{name} team", partial(self._team_boxes, team))
        for raider in self.war.game.raiders if self.war.game else ():
            yield Account(raider.id, raider.name, partial(self._raider_boxes, raider))

    def _team_boxes(self, team: str) -> list[Box[Any]]:
        war = self.war

        def put(points: int) -> None:
            war.carried[team] = war.carried.get(team, 0) + points - war.points(team)

        squadron = [words("Squadron", slot(war, "squadron"))] if team == RAF else []
        return [*squadron, count("Victory points", Slot(war.points(team), put), usual=300)]

    def _raider_boxes(self, raider: Raider) -> list[Box[Any]]:
        raids = self.rulebook.catalogue("raids", Raid)
        alike = [
            each for raid in raids for each in raid.order_of_battle() if each.role is raider.role
        ]
        return [
            one_of("Type", slot(raider, "type"), [each.type for each in alike]),
            one_of("Crew", slot(raider, "crew"), [each.crew for each in alike]),
        ]

    def date(self) -> Sequence[Box[Any]]:
        war = self.war
        played = [result.raid for result in war.results if result.raid != _ON_PAPER]
        raids = [raid.name for raid in self.rulebook.catalogue("raids", Raid)]
        game = Slot(war.number, lambda number: self._go_to(number, played))
        return [
            count("Game", game, least=1, most=war.options.games),
            some_of("Raids played", Slot(played, self._played), raids),
        ]

    def _played(self, raids: list[str]) -> None:
        if len(raids) >= self.war.options.games:
            raise BadAnswer(f"That leaves none of the {self.war.options.games} games to play.")
        self._go_to(max(self.war.number, len(raids) + 1), raids)

    def _go_to(self, number: int, raids: list[str]) -> None:
        self.war.number = number
        self.war.results = [
            Result(raid, []) for raid in (raids + [_ON_PAPER] * number)[: number - 1]
        ]

    def tidy(self, umpire: Umpire) -> None:
        """Once a game's result is in, play finds the replacements."""
        if self.war.games_played() < self.war.number:
            pilots.fill_the_flight(self.war, umpire)
