"""The books that the umpire can write in: rosters, reputation, machines, models and the date."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.sheets.boxes import Box, Slot, count, one_of, slot, words, yes_or_no
from opsroom.engine.sheets.ledger import Account, Ledger, Member, Roster
from opsroom.rulesets.wings_of_war import crews
from opsroom.rulesets.wings_of_war.airmen import Airman, Model, Post
from opsroom.rulesets.wings_of_war.record_sheet import RecordSheet
from opsroom.rulesets.wings_of_war.squadron import Machine, Squadron
from opsroom.rulesets.wings_of_war.state import ENEMY, War
from opsroom.rulesets.wings_of_war.tasks import RESERVE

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
            yield Roster(seat, squadron.called, members, enlist, squadron.confidants, names)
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
        airman = Airman(id_, name, Post.PILOT, self.war.collection[side][0])
        sheet = RecordSheet(airman, squadron, self.war)
        sheet.file()
        if instead_of:
            sheet.take_over_from(instead_of)
        return sheet

    def accounts(self) -> Iterator[Account]:
        for squadron in self.war.squadrons if self.war.day else ():
            yield Account(squadron.seat, squadron.name, partial(_squadron_boxes, squadron))
            for machine in squadron.machines.values():
                boxes = partial(self._machine_boxes, machine, squadron)
                yield Account(machine.id, machine.name, boxes, squadron.confidants)

    def _machine_boxes(self, machine: Machine, squadron: Squadron) -> list[Box[Any]]:
        day = self.war.day
        models = {each.name: each for each in self.war.collection[squadron.side]}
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
        day = self.war.day
        for squadron in self.war.squadrons:
            for machine in squadron.machines.values():
                for unfit in [man for man in machine.crew if not man.can_fly(day)]:
                    squadron.ground(unfit)
            for displaced in crews.give_places_back(squadron, day):
                umpire.say("{airman} has no machine now.", airman=displaced)
            flown = {each for done in squadron.today if done.result for each in done.machines}
            ready = {machine.id: machine for machine in squadron.ready_machines(day)}
            for machine in (ready[each] for each in ready if each not in flown):
                crews.fill_places(squadron, machine, day, umpire)
            if reserve := squadron.flights.get(RESERVE):
                squadron.flights[RESERVE] = [each for each in reserve if each in ready]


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
    for man in [each for each in squadron.airmen if each.machine == machine.id]:
        if man.post in model.posts:
            man.model = model
        else:
            squadron.make_a_spare(man)
