"""The books that the umpire can write in: each side's planes, its points and the date."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from opsroom.engine.errors import BadAnswer
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.sheets.boxes import (
    Box,
    Slot,
    count,
    item,
    meant,
    one_of,
    slot,
    words,
    yes_or_no,
)
from opsroom.engine.sheets.ledger import Account, Ledger, Member, Roster
from opsroom.rulesets.air_support import prepaid
from opsroom.rulesets.air_support.aircraft import Load, Pilot, Type
from opsroom.rulesets.air_support.force import Force, Plan, Plane
from opsroom.rulesets.air_support.state import War

_NUMBERED = re.compile(r"No\.? ?(\d{1,4}) (.+)", re.IGNORECASE | re.ASCII)


class PlaneSheet(Member):
    """A plane's name is its number and its type, so it has no placeholders and is not renamed."""

    place = None
    has_flown = True

    def __init__(self, plane: Plane, war: War, rulebook: Rulebook) -> None:
        super().__init__(plane)
        self._plane, self._war, self._rulebook = plane, war, rulebook
        self._force = war.forces[plane.side]

    def boxes(self) -> Sequence[Box[Any]]:
        plane, rulebook = self._plane, self._rulebook
        types = {each.name: each for each in self._war.types_of(plane.side)}
        boxes: list[Box[Any]] = [
            words("Name", Slot(plane.name, _refuse_a_name)),
            one_of("Type", Slot(plane.type, self._re_equip), types),
            one_of("Quality", slot(plane, "pilot"), Pilot, {Pilot.POOR: ["raw"]}),
        ]
        if self._war.options.is_campaign:
            is_lost = Slot(plane in self._force.to_replace, self._set_lost)
            boxes += [
                one_of("Status", is_lost, {"serving": False, "lost": True}),
                count("Prepaid", slot(plane, "prepaid"), usual=300),
                one_of("Airfield", slot(plane, "airfield"), prepaid.airfields(rulebook)),
                count("Rounds left", slot(plane, "rounds_left"), rulebook.number("rounds-a-plane")),
                count("Sorties", slot(plane, "sorties")),
            ]
        return boxes

    def _re_equip(self, flown: Type) -> None:
        self._expect_it_idle()
        self._plane.type, self._plane.plan = flown, Plan.usual(flown)
        if self._war.options.is_campaign:
            prepaid.book(self._plane, self._war, self._rulebook)

    def _set_lost(self, is_lost: bool) -> None:
        self._expect_it_idle()
        self.remove()
        (self._force.to_replace if is_lost else self._force.planes).append(self._plane)

    def _expect_it_idle(self) -> None:
        if self.is_flying:
            raise BadAnswer(f"{self.name} has been called, or is the screen.")

    @property
    def is_flying(self) -> bool:
        return self._plane in self._force.planes and self._plane not in self._force.idle

    def remove(self) -> None:
        force = self._force
        (force.planes if self._plane in force.planes else force.to_replace).remove(self._plane)


def _refuse_a_name(name: str) -> None:
    raise BadAnswer("A plane is named by its number and its type. Amend the type instead.")


@dataclass
class Books(Ledger):
    war: War
    rulebook: Rulebook

    def rosters(self) -> Iterator[Roster]:
        for side, force in self.war.forces.items():
            members, enlist = partial(self._members, force), partial(self._enlist, force)
            yield Roster(side, side.called, members, enlist, (side,), [side.adjective])

    def _members(self, force: Force) -> list[Member]:
        planes = sorted(force.planes + force.to_replace, key=lambda plane: plane.number)
        return [PlaneSheet(plane, self.war, self.rulebook) for plane in planes]

    def _enlist(self, force: Force, id_: str, name: str, instead_of: Member | None) -> Member:
        """The name is a type, which may have a number before it. The plane is not paid for."""
        war, numbered = self.war, _NUMBERED.fullmatch(name)
        types = {each.name: each for each in war.types_of(force.side)}
        flown = types[meant("type", numbered[2] if numbered else name, types)]
        if numbered and int(numbered[1]) > force.numbered:
            force.numbered = int(numbered[1]) - 1
        plane = force.enlist(flown, Pilot.POOR if war.options.is_campaign else Pilot.REGULAR)
        if war.options.is_campaign:
            prepaid.book(plane, war, self.rulebook)
            plane.airfield = prepaid.airfields(self.rulebook)[0]
            plane.rounds_left = self.rulebook.number("rounds-a-plane")
        return PlaneSheet(plane, war, self.rulebook)

    def accounts(self) -> Iterator[Account]:
        for side, force in self.war.forces.items():
            name = f"{side.adjective} air forces"
            yield Account(side, name, partial(_force_boxes, force), (side,))

    def date(self) -> Sequence[Box[Any]]:
        return [
            count("Game", slot(self.war, "game"), least=1, most=self.war.options.games),
            count("Sorties flown", slot(self.war, "sorties")),
        ]


def _force_boxes(force: Force) -> list[Box[Any]]:
    account, tally = force.account, force.tally
    in_hand = Slot(account.in_hand, lambda left: setattr(account, "points", account.spent + left))
    loads = (load for load in Load if load is not Load.NONE)
    return [
        count("Points in hand", in_hand, usual=2000, most=999_999),
        yes_or_no("Observer", slot(force, "observer")),
        *(count(load.capitalize(), item(force.loads, load, 0), usual=20) for load in loads),
        count("Attacks made", slot(tally, "attacks")),
        count("Driven off", slot(tally, "driven_off")),
        count("Lost", slot(tally, "lost")),
    ]
