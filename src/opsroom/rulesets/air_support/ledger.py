"""What the umpire can amend: planes, points and the date; and what can never be true."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any

from opsroom import kit

from .price_sheets import price_lists
from .rules import prepaid
from .state import Force, Load, Pilot, Plan, Plane, Type, War

_NUMBERED = re.compile(r"No\.? ?(\d{1,4}) (.+)", re.IGNORECASE | re.ASCII)


class PlaneSheet(kit.Member):
    """A plane's sheet. Planes are named by number and type, so none is renamed or a placeholder."""

    def __init__(self, plane: Plane, war: War, rulebook: kit.Rulebook) -> None:
        super().__init__(plane)
        self._plane, self._war, self._rulebook = plane, war, rulebook
        self._force = war.forces[plane.side]

    def boxes(self) -> Sequence[kit.Box[Any]]:
        plane, rulebook = self._plane, self._rulebook
        types = {each.name: each for each in (*self._war.types_of(plane.side), plane.type)}
        boxes: list[kit.Box[Any]] = [
            _name_box(plane, types),
            kit.Box.one_of("Type", kit.Slot(plane.type, self._re_equip), types),
            kit.Box.one_of("Quality", kit.Slot.of(plane, "pilot"), Pilot, {Pilot.POOR: ["raw"]}),
        ]
        if self._war.options.is_campaign:
            is_lost = kit.Slot(plane in self._force.to_replace, self._set_lost)
            airfields, rounds = prepaid.airfields(rulebook), rulebook.number("rounds-a-plane")
            boxes += [
                kit.Box.one_of("Status", is_lost, {"serving": False, "lost": True}),
                kit.Box.count("Prepaid", kit.Slot.of(plane, "prepaid"), usual=300),
                kit.Box.one_of("Airfield", kit.Slot.of(plane, "airfield"), airfields),
                kit.Box.count("Rounds left", kit.Slot.of(plane, "rounds_left"), usual=rounds),
                kit.Box.count("Sorties", kit.Slot.of(plane, "sorties")),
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
            raise kit.BadAnswer(f"{self.name} has been called, or is the screen.")

    @property
    def is_flying(self) -> bool:
        return self._plane in self._force.planes and self._plane not in self._force.idle

    def carried_over(self) -> dict[str, kit.Cell] | None:
        plane = self._plane
        if plane in self._force.to_replace or plane.type.name not in (
            e.name for e in self._war.types
        ):
            return None
        boxes = {"name": plane.name, "quality": plane.pilot, "airfield": plane.airfield}
        return {**boxes, "sorties": plane.sorties}

    def remove(self) -> None:
        force = self._force
        (force.planes if self._plane in force.planes else force.to_replace).remove(self._plane)


def _name_box(plane: Plane, types: Collection[str]) -> kit.Box[str]:
    """A name is a type, which may have a number before it. A plane's own cannot be changed."""

    def read(name: str) -> str:
        number, flown = _in_parts(name)
        return f"No. {number} {kit.meant('type', flown, types)}"

    def refuse(name: str) -> None:
        raise kit.BadAnswer("A plane is named by its number and its type. Amend the type instead.")

    nearest = kit.Box.one_of("Type", kit.Slot("", refuse), types).nearest
    return kit.Box("Name", plane.name, kit.Slot(plane.name, refuse), read, nearest=nearest)


def _in_parts(name: str) -> tuple[int, str]:
    numbered = _NUMBERED.fullmatch(name)
    return (int(numbered[1]), numbered[2]) if numbered else (0, name)


def _listings(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Listing]:
    for side, force in war.forces.items():
        members = partial(_members, force, war, rulebook)
        enlist = partial(_enlist, force, war, rulebook)
        example = next((each.name for each in war.types_of(side)), "")
        yield kit.Listing(
            side,
            side.called,
            members,
            enlist,
            (side,),
            [side.adjective],
            may_repeat=True,
            example=example,
        )


def _members(force: Force, war: War, rulebook: kit.Rulebook) -> list[kit.Member]:
    planes = sorted(force.planes + force.to_replace, key=lambda plane: plane.number)
    return [PlaneSheet(plane, war, rulebook) for plane in planes]


def _enlist(
    force: Force, war: War, rulebook: kit.Rulebook, _id: str, name: str, _instead_of: object
) -> kit.Member:
    """Adds a plane without paying for it. `name` is a type, which may have a number before it."""
    number, name = _in_parts(name)
    types = {each.name: each for each in war.types_of(force.side)}
    flown = types[kit.meant("type", name, types)]
    force.numbered = max(force.numbered, number - 1)
    plane = force.enlist(flown, Pilot.POOR if war.options.is_campaign else Pilot.REGULAR)
    if war.options.is_campaign:
        prepaid.book(plane, war, rulebook)
        plane.airfield = prepaid.airfields(rulebook)[0]
        plane.rounds_left = rulebook.number("rounds-a-plane")
    return PlaneSheet(plane, war, rulebook)


def _accounts(war: War, rulebook: kit.Rulebook) -> Iterator[kit.Account]:
    for side, force in war.forces.items():
        name = f"{side.adjective} air forces"
        yield kit.Account(side, name, partial(_force_boxes, force), (side,))


def _date(war: War, rulebook: kit.Rulebook) -> list[kit.Box[Any]]:
    return [
        kit.Box.count("Game", kit.Slot.of(war, "game"), least=1, most=war.options.games),
        kit.Box.count("Sorties flown", kit.Slot.of(war, "sorties")),
    ]


def _force_boxes(force: Force) -> list[kit.Box[Any]]:
    def in_store(load: Load) -> kit.Box[int]:
        kept = kit.Slot(force.loads.get(load, 0), lambda count: force.loads.update({load: count}))
        return kit.Box.count(load.capitalize(), kept, usual=20)

    purse = force.account
    in_hand = kit.Slot(purse.in_hand, lambda left: setattr(purse, "points", purse.spent + left))
    return [
        kit.Box.count("Points in hand", in_hand, usual=2000, most=999_999),
        *kit.OnSheet.boxes(force),
        *(in_store(load) for load in Load if load is not Load.NONE),
        *kit.OnSheet.boxes(force.tally),
    ]


LEDGER: kit.Ledger[War] = kit.Ledger(
    listings=_listings, other_lists=price_lists, accounts=_accounts, date=_date
)


def faults(war: War) -> Iterator[str]:
    for side, force in war.forces.items():
        if force.account.in_hand < 0 or any(count < 0 for count in force.loads.values()):
            yield f"The {side} have used more than they paid for."
        planes = {plane.id: plane for plane in force.planes}
        leading = [raid.plane for raid in force.raids]
        leading += [force.screen.plane] if force.screen else []
        yield from (f"{each} is lost, but has a job." for each in leading if each not in planes)
        jobs = Counter([*leading, *(each for raid in force.raids for each in raid.plan.escorts)])
        yield from (f"{each} has {count} jobs." for each, count in jobs.items() if count > 1)
        for plane in force.planes:
            overdrawn = plane.rounds_left < 0 or plane.type.price > plane.prepaid
            if overdrawn and war.options.is_campaign:
                yield f"{plane.name} is flying more than was prepaid."
