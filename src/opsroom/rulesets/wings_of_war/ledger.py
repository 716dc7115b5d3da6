"""The books that the umpire can write in: rosters, reputation, machines, models and the date."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from opsroom.engine.ledger.boxes import Box, Slot, count, one_of, slot, words, yes_or_no
from opsroom.engine.ledger.sheets import Account, Ledger, Member, Roster
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.umpire import Umpire
from opsroom.rulesets.wings_of_war import crews
from opsroom.rulesets.wings_of_war.record_sheet import RecordSheet
from opsroom.rulesets.wings_of_war.squadron import Airman, Machine, Model, Post, Squadron
from opsroom.rulesets.wings_of_war.state import ENEMY, War

_MOST_DAYS = 1000


@dataclass
class Books(Ledger):
    war: War
    rulebook: Rulebook

    def rosters(self) -> Iterator[Roster]:
        war = self.war
        for squadron in war.squadrons if war.day else ():
            members, enlist = partial(self._members, squadron), partial(self._enlist, squadron)
            names = [squadron.side, squadron.side.nation, squadron.name]
            seat = squadron.seat
            yield Roster(seat, war.seats()[seat], members, enlist, squadron.confidants, names)
        if war.day and not war.rival:
            members, enlist = partial(self._members, None), partial(self._enlist, None)
            yield Roster(ENEMY, "Enemy", members, enlist, by_default=False)

    def _members(self, squadron: Squadron | None) -> list[Member]:
        men = squadron.everyone if squadron else self.war.known_enemies()
        return [RecordSheet(man, squadron, self.war) for man in men]

    def _enlist(
        self, squadron: Squadron | None, id_: str, name: str, instead_of: Member | None
    ) -> Member:
        side = squadron.side if squadron else self.war.squadron.side.opposite
        model = next(each for each in self.war.collection if each.side is side)
        men = squadron.airmen if squadron else self.war.enemy_pilots
        men[id_] = Airman(id_, name, Post.PILOT, model)
        sheet = RecordSheet(men[id_], squadron, self.war)
        if instead_of:
            sheet.take_up(Post.PILOT)
        return sheet

    def accounts(self) -> Iterator[Account]:
        for squadron in self.war.squadrons if self.war.day else ():
            yield Account(squadron.seat, squadron.name, partial(_squadron_boxes, squadron))
            for machine in squadron.machines:
                boxes = partial(self._machine_boxes, machine, squadron)
                yield Account(machine.id, machine.name, boxes, squadron.confidants)

    def _machine_boxes(self, machine: Machine, squadron: Squadron) -> list[Box[Any]]:
        day = self.war.day
        models = {each.name: each for each in self.war.collection if each.side is squadron.side}
        ready_on = slot(machine, "ready_on")
        lost = Slot(machine.lost, lambda is_lost: ready_on.put(None if is_lost else 0))
        return [
            one_of("Type", Slot(machine.model, partial(_re_equip, machine, squadron)), models),
            yes_or_no("Lost", lost),
            count("Ready on day", Slot(machine.ready_on or 0, ready_on.put), usual=day + 10),
        ]

    def date(self) -> Sequence[Box[Any]]:
        last = self.war.options.days or _MOST_DAYS
        return [
            count("Day", slot(self.war, "day"), least=1, most=last),
            count("Missions flown", slot(self.war, "missions")),
        ]

    def tidy(self, umpire: Umpire) -> None:
        """Today's casualties are replaced in the morning, as they are in play."""
        for squadron in self.war.squadrons:
            due = {machine for mission in squadron.unflown for machine in mission.machines}
            for machine in squadron.ready_machines(self.war.day):
                if machine.id in due or not self.war.flights_locked or _is_unmanned(machine):
                    crews.fill_places(squadron, machine, self.war.day, umpire)


def _is_unmanned(machine: Machine) -> bool:
    return not all(machine.crews.values())


def _squadron_boxes(squadron: Squadron) -> list[Box[Any]]:
    reputation = squadron.reputation
    return [
        words("Name", slot(squadron, "name")),
        count("Kills", slot(squadron, "kills")),
        count("Losses", slot(squadron, "losses")),
        count("Reputation earned", slot(reputation, "earned"), least=-99_999),
        count("Reputation spent", slot(reputation, "spent")),
        count("Written off", slot(reputation, "written_off")),
        yes_or_no("Had the grant", slot(squadron, "had_grant")),
    ]


def _re_equip(machine: Machine, squadron: Squadron, model: Model) -> None:
    """An observer who has no seat in the new type becomes a spare."""
    machine.model = model
    machine.crews = {post: machine.crews.get(post, []) for post in model.posts}
    for man in (man for men in machine.crews.values() for man in men):
        squadron.airmen[man].model = model
