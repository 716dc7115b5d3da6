"""The aircraft and extras on offer. The list is open to both sides, and either may change it."""

from dataclasses import replace
from typing import Any

from opsroom import kit

from ..state import Kind, Side, Type, War

_LEAST_PRICE = 15
"""The least price of an aircraft. Any lower, and a poor pilot's round could cost nothing."""
_MOST_PRICE = 9999


def _is_open(war: War) -> bool:
    return not (war.round or war.over)


def _aircraft_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    fields: dict[str, Any] = {
        "name": kit.Text("Type", longest=30),
        "side": kit.Choice("Side", list(Side), Side(seat) if seat else None),
        "kind": kit.Choice("Class", list(Kind)),
        "price": kit.Number("Price", _LEAST_PRICE, _MOST_PRICE, rulebook.number("least-plane")),
        "jet": kit.Flag("Jet"),
    }
    return kit.Form("Add an aircraft", fields) if _is_open(war) else None


def _add_aircraft(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    added = Type(**given)
    if added.name.casefold() in (each.name.casefold() for each in _priced(war)):
        raise kit.BadAnswer(f"{added.name} is on the list already. Change its price instead.")
    war.types.append(added)
    template = "The price list now has the {added.as_seen} ({added.note})."
    umpire.say(template, tone=kit.Tone.NEWS, added=added)


def _priced(war: War) -> list[kit.Option]:
    extras = (kit.Option(name, name.capitalize(), str(price)) for name, price in war.extras.items())
    return [*extras, *(kit.Option(each.id, each.name, str(each.price)) for each in war.types)]


def _price_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    fields: dict[str, Any] = {
        "of": kit.Choice("Of", _priced(war)),
        "price": kit.Number("New price", 0, _MOST_PRICE, rulebook.number("least-plane")),
    }
    return kit.Form("Change a price", fields) if _is_open(war) else None


def _change_price(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    priced, price = given["of"], given["price"]
    if priced.id in war.extras:
        war.extras[priced.id] = price
    else:
        _reprice_aircraft(priced.id, price, war)
    umpire.say("{of.name}: the price is now {price}.", tone=kit.Tone.NEWS, of=priced, price=price)


def _reprice_aircraft(type_id: str, price: int, war: War) -> None:
    """Changes a type's price. A campaign's planes are paid for already, so they keep theirs."""
    if price < _LEAST_PRICE:
        raise kit.BadAnswer(f"An aircraft costs at least {_LEAST_PRICE}, not {price}.")
    war.types = [replace(each, price=price) if each.id == type_id else each for each in war.types]
    for force in war.forces.values():
        if (screen := force.expects) and screen.type.id == type_id:
            force.expects = replace(screen, type=replace(screen.type, price=price))
        for plane in force.planes:
            if plane.type.id == type_id and not war.options.is_campaign:
                plane.type = replace(plane.type, price=price)


ACTIONS: list[kit.Action[War]] = [
    kit.Action("add-aircraft", "Add an aircraft", _aircraft_form, _add_aircraft),
    kit.Action("change-price", "Change a price", _price_form, _change_price),
]
