"""The price list as sheets, so that a club's own can be imported."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from opsroom import kit

from .actions import price_list
from .state import Kind, Side, Type, War

_OTHER_WORDS = {
    Kind.GROUND_ATTACK: ["attack", "fighter-bomber"],
    Kind.LOW_BOMBER: ["low-level bomber"],
    Kind.HIGH_BOMBER: ["high-level bomber"],
    Kind.OWN: ["own"],
}


class TypeSheet(kit.Member):
    def __init__(self, priced: Type, war: War) -> None:
        super().__init__(priced)
        self._war = war

    @property
    def _type(self) -> Type:
        return next(each for each in self._war.types if each.id == self.id)

    def boxes(self) -> Sequence[kit.Box[Any]]:
        priced, least, most = self._type, price_list.LEAST_PRICE, price_list.MOST_PRICE
        name = kit.Slot(priced.name, _refuse_a_name)
        kind = kit.Slot(priced.kind, lambda kind: self._change(kind=kind))
        return [
            kit.Box("Name", priced.name, name, price_list.TYPE_NAME.read),
            kit.Box.one_of("Class", kind, Kind, _OTHER_WORDS),
            kit.Box.count("Price", kit.Slot(priced.price, self._reprice), least=least, most=most),
            kit.Box.yes_or_no("Jet", kit.Slot(priced.jet, lambda jet: self._change(jet=jet))),
        ]

    def _change(self, **changes: Any) -> None:
        _expect_the_list_open(self._war)
        self._war.types[self._war.types.index(self._type)] = replace(self._type, **changes)

    def _reprice(self, price: int) -> None:
        _expect_the_list_open(self._war)
        price_list.reprice_aircraft(self.id, price, self._war)

    def remove(self) -> None:
        self._war.types.remove(self._type)


def _refuse_a_name(name: str) -> None:
    raise kit.BadAnswer("A type keeps its name. Add another instead.")


def _expect_the_list_open(war: War) -> None:
    if not price_list.is_open(war):
        raise kit.BadAnswer("The price list cannot change during a game, or after the last.")


def price_lists(war: War, rulebook: kit.Rulebook) -> dict[str, list[kit.Listing]]:
    def members(side: Side) -> list[kit.Member]:
        return [TypeSheet(each, war) for each in war.types_of(side)]

    def enlist(side: Side, _id: str, name: str, _instead_of: object) -> kit.Member:
        # No price is that low, so entering the row's own is always a change, and is checked.
        price_list.add_to_the_list(added := Type(name, side, Kind.OWN, price=0), war)
        return TypeSheet(added, war)

    listings = [
        kit.Listing(
            side,
            side.adjective,
            partial(members, side),
            partial(enlist, side),
            needs=("class", "price"),
            example=f"Any {side.adjective} type",
        )
        for side in Side
    ]
    return {"price list": listings}
