"""The aircraft and extras on offer. The list is open to both sides, and either may change it."""

from dataclasses import asdict, dataclass
from typing import Any

from opsroom.engine.errors import BadAnswer
from opsroom.engine.journal import Tone
from opsroom.engine.questions import Choice, Flag, Form, Number, Sheet, Text
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.ruleset import Action
from opsroom.engine.umpire import Umpire
from opsroom.rulesets.air_support.aircraft import Kind, Side, Type
from opsroom.rulesets.air_support.buying import usual_types
from opsroom.rulesets.air_support.force import Interceptor
from opsroom.rulesets.air_support.state import War

_LEAST_PRICE = 15
"""Any lower, and a poor pilot's round could cost nothing."""
_MOST_PRICE = 9999


@dataclass(frozen=True)
class Extra:
    name: str
    price: int


def copy_from(rulebook: Rulebook, war: War) -> None:
    war.types = list(rulebook.catalogue("aircraft", Type))
    war.extras = {each.name: each.price for each in rulebook.catalogue("extras", Extra)}
    for side, force in war.forces.items():
        fighters = (each for each in usual_types(side.enemy, war, rulebook) if each.is_fighter)
        force.expects = next(map(Interceptor, fighters), None)


def _form(war: War, rulebook: Rulebook, seat: str | None) -> Form | None:
    row: dict[str, Any] = {
        "name": Text("Type", longest=30),
        "side": Choice("Side", list(Side)),
        "kind": Choice("Class", list(Kind)),
        "price": Number("Price", _LEAST_PRICE, _MOST_PRICE, rulebook.number("least-plane")),
        "jet": Flag("Jet"),
    }
    rows = [asdict(each) for each in war.types]
    fields: dict[str, Any] = {"aircraft": Sheet("Aircraft", Form("Aircraft", row), rows, most=100)}
    for name, price in war.extras.items():
        fields[name] = Number(name.capitalize(), 0, _MOST_PRICE, price)
    return None if war.over else Form("Change the price list", fields)


def _change(war: War, umpire: Umpire, given: dict[str, Any]) -> None:
    types = [Type(**row) for row in given["aircraft"]]
    for each in types:
        if each.id in war.extras:
            raise BadAnswer(f"An aircraft cannot be called {each.name}, which has its own price.")
    extras = {name: given[name] for name in war.extras}
    names = [each.name for each in types]
    changes = [f"{each.as_seen} ({each.note})" for each in types if each not in war.types]
    changes += [f"no {each.name}" for each in war.types if each.name not in names]
    changes += [f"{name} at {price}" for name, price in extras.items() if price != war.extras[name]]
    war.types, war.extras = types, extras
    umpire.say("The price list now has {changes}.", tone=Tone.NEWS, changes=changes or "no change")


CHANGE = Action("price-list", "Add an aircraft, or change a price", _form, _change)
