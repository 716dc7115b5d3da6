"""The aircraft and extras on offer. The list is open to both sides, and either may change it."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from opsroom import kit

from ..rules.buying import Extra
from ..state import Kind, Side, Type, War

LEAST_PRICE = 15
"""The least price of an aircraft. Any lower, and a poor pilot's round could cost nothing."""
MOST_PRICE = 9999
TYPE_NAME = kit.Text("Type", longest=30)


def is_open(war: War) -> bool:
    return not (war.round or war.over)


def _aircraft_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    fields: dict[str, Any] = {
        "name": TYPE_NAME,
        "side": kit.Choice("Side", list(Side), Side(seat) if seat else None),
        "kind": kit.Choice("Class", list(Kind)),
        "price": kit.Number("Price", LEAST_PRICE, MOST_PRICE, rulebook.number("least-plane")),
        "jet": kit.Flag("Jet"),
    }
    return kit.Form("Add an aircraft", fields) if is_open(war) else None


def _add_aircraft(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    added = Type(**given)
    add_to_the_list(added, war)
    template = "The price list now has the {added.as_seen} ({added.note})."
    umpire.say(template, tone=kit.Tone.NEWS, added=added)


def add_to_the_list(added: Type, war: War) -> None:
    if added.name.casefold() in (each.name.casefold() for each in _priced(war)):
        raise kit.BadAnswer(f"{added.name} is on the list already. Change its price instead.")
    war.types.append(added)


def _priced(war: War) -> list[kit.Option]:
    extras = (kit.Option(name, name.capitalize(), str(price)) for name, price in war.extras.items())
    return [*extras, *(kit.Option(each.id, each.name, str(each.price)) for each in war.types)]


def _price_form(war: War, rulebook: kit.Rulebook, seat: str | None) -> kit.Form | None:
    fields: dict[str, Any] = {
        "of": kit.Choice("Of", _priced(war)),
        "price": kit.Number("New price", 0, MOST_PRICE, rulebook.number("least-plane")),
    }
    return kit.Form("Change a price", fields) if is_open(war) else None


def _change_price(war: War, umpire: kit.Umpire, given: dict[str, Any]) -> None:
    priced, price = given["of"], given["price"]
    if priced.id in war.extras:
        war.extras[priced.id] = price
    else:
        reprice_aircraft(priced.id, price, war)
    umpire.say("{of.name}: the price is now {price}.", tone=kit.Tone.NEWS, of=priced, price=price)


def reprice_aircraft(type_id: str, price: int, war: War) -> None:
    """Changes a type's price. A campaign's planes are paid for already, so they keep theirs."""
    if price < LEAST_PRICE:
        raise kit.BadAnswer(f"An aircraft costs at least {LEAST_PRICE}, not {price}.")
    war.types = [replace(each, price=price) if each.id == type_id else each for each in war.types]
    for force in war.forces.values():
        if (screen := force.expects) and screen.type.id == type_id:
            force.expects = replace(screen, type=replace(screen.type, price=price))
        for plane in force.planes:
            if plane.type.id == type_id and not war.options.is_campaign:
                plane.type = replace(plane.type, price=price)


def take_up_new_prices(war: War, earlier: kit.Rulebook, rulebook: kit.Rulebook) -> None:
    """Makes on the list whatever changes house rules have made. The players' own changes stand."""
    were, are = (book.catalogue("aircraft", Type) for book in (earlier, rulebook))
    changed = {each.name: each for each in are if each not in were}
    gone = {each.name for each in were} - {each.name for each in are}
    listed = {each.name: each for each in war.types if each.name not in gone}
    war.types = list((listed | changed).values())
    for each in changed.values():
        reprice_aircraft(each.id, each.price, war)
    extras = (
        e
        for e in rulebook.catalogue("extras", Extra)
        if e not in earlier.catalogue("extras", Extra)
    )
    war.extras |= {each.name: each.price for each in extras}


def to_this_list(war: War, rulebook: kit.Rulebook) -> Iterator[tuple[str, Any]]:
    """The actions that would take a new campaign's price list to this one."""
    printed = {each.name: each.price for each in rulebook.catalogue("aircraft", Type)}
    printed |= {each.name: each.price for each in rulebook.catalogue("extras", Extra)}
    for each in (each for each in war.types if each.name not in printed):
        yield "add-aircraft", asdict(each) | {"side": each.side.value, "kind": each.kind.value}
    for name, price in ({each.name: each.price for each in war.types} | war.extras).items():
        if price != printed.get(name, price):
            yield "change-price", {"of": name, "price": price}


ACTIONS: list[kit.Action[War]] = [
    kit.Action("add-aircraft", "Add an aircraft", _aircraft_form, _add_aircraft),
    kit.Action("change-price", "Change a price", _price_form, _change_price),
]
