"""The books that the umpire can write in: rosters, scores, squadron histories and the date."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.sheets.boxes import Box, Slot, count, slot, words
from opsroom.engine.sheets.ledger import Account, Ledger, Member, Roster
from opsroom.rulesets.over_the_lines import recruiting
from opsroom.rulesets.over_the_lines.crews import Crewman, Nation, Post, ladder
from opsroom.rulesets.over_the_lines.history import Entry, Issue
from opsroom.rulesets.over_the_lines.record_sheet import RecordSheet
from opsroom.rulesets.over_the_lines.state import Side, Team, War

_MOST_MISSIONS = 9999
_HERITAGE = {Nation.BRITISH: "English", Nation.FRENCH: "French", Nation.GERMAN: "Prussian"}


@dataclass
class Books(Ledger):
    war: War
    rulebook: Rulebook

    def rosters(self) -> Iterator[Roster]:
        for team in self.war.teams.values() if self.war.number else ():
            members, enlist = partial(self._members, team), partial(self._enlist, team)
            yield Roster(team.id, team.name, members, enlist)

    def _members(self, team: Team) -> list[Member]:
        """The Entente's include any from before a change of nationality."""
        return [
            RecordSheet(man, team.side, self.war, self.rulebook)
            for man in self.war.crewmen.values()
            if (man.nation is Nation.GERMAN) == (team.side is Side.GERMAN)
        ]

    def _enlist(self, team: Team, id_: str, name: str, instead_of: Member | None) -> Member:
        war, nation = self.war, team.nation
        pilots = Counter(man.player for man in war.serving(team, Post.PILOT))
        fewest = min(war.present(team.side), key=lambda player: pilots[player.id])
        player = str(instead_of.place) if instead_of else fewest.id
        rank = next(each.name for each in ladder(nation, self.rulebook) if each.officer)
        war.crewmen[id_] = Crewman(id_, name, nation, Post.PILOT, player, _HERITAGE[nation], rank)
        return RecordSheet(war.crewmen[id_], team.side, war, self.rulebook)

    def accounts(self) -> Iterator[Account]:
        for team in self.war.teams.values() if self.war.number else ():
            yield Account(team.id, f"{team.name} team", partial(_team_boxes, team))
            yield from self._aircraft(team)
            for entry in team.history.entries:
                name = f"{team.name} {entry.role}s, {entry.season.called}"
                id_ = f"{team.id}-{entry.role}-{entry.season.called}".lower().replace(" ", "-")
                yield Account(id_, name, partial(_history_boxes, entry))

    def _aircraft(self, team: Team) -> Iterator[Account]:
        mission = self.war.mission
        sorties = mission.forces[team.side].sorties if mission and mission.is_equipped else []
        for number, sortie in enumerate(sorties, start=1):
            yield Account(
                f"{team.id}-aircraft-{number}",
                f"{self.war.pilot(sortie).name}'s aircraft",
                partial(lambda flown: [words("Type", slot(flown, "type"))], sortie),
            )

    def date(self) -> Sequence[Box[Any]]:
        last = self.war.options.missions or _MOST_MISSIONS
        return [count("Mission", Slot(self.war.number, self._go_to), least=1, most=last)]

    def _go_to(self, mission: int) -> None:
        self.war.number, self.war.flown = mission, mission - 1

    def tidy(self, umpire: Umpire) -> None:
        """Between missions, play finds the replacements."""
        if self.war.mission and not self.war.mission.sorties:
            for player in self.war.flying():
                recruiting.replace_the_lost(player, self.war, umpire)


def _team_boxes(team: Team) -> list[Box[Any]]:
    return [count("Kills", slot(team, "kills")), count("Losses", slot(team, "losses"))]


def _history_boxes(entry: Entry) -> list[Box[Any]]:
    def put(half: int, flown: str) -> None:
        entry.halves[half] = Issue(flown, "by the umpire")

    titles = ["First half", "Second half"] if entry.is_mixed else ["Type"]
    return [
        words(title, Slot(entry.halves[half].type, partial(put, half)))
        for half, title in enumerate(titles)
    ]
