"""What house rules may put in the tables, and what may change once a game has begun."""

from collections.abc import Iterator
from dataclasses import replace

from opsroom import kit

from .actions.price_list import LEAST_PRICE, take_up_new_prices
from .rules.buying import Extra
from .rules.prepaid import airfields
from .sequence import Next, next_game
from .state import Load, Type, War

_EXTRAS = ["observer", *(load.value for load in Load if load is not Load.NONE)]


CHAPTERS = {
    "Buying": [
        "aircraft",
        "extras",
        "pilot-price",
        "rounds-a-plane",
        "least-*",
        "time-bought",
        "airfields",
    ],
    "Calling aircraft": ["arrival", "unobserved-*"],
    "Meeting in the air": ["interception*", "roll-off*"],
    "Attacks": ["anti-aircraft", "fate", "airfield-raid"],
    "Pilots": ["*-sorties", "failed-sortie"],
    "Opsroom's own staff": ["staff-*"],
}
"""The headings of the Rules page, in the order of play."""


def allowed_values(rulebook: kit.Rulebook) -> dict[str, kit.AllowedValues]:
    return {
        "arrival": range(1, 100),
        "roll-off-price": range(1, 1000),
        "rounds-a-plane": range(1, 100),
        "pilot-price": range(3),
        "failed-sortie": range(2),
    }


def table_faults(rulebook: kit.Rulebook) -> Iterator[str]:
    if sorted(each.name for each in rulebook.catalogue("extras", Extra)) != sorted(_EXTRAS):
        yield f"In extras: the rules need a price for each of {', '.join(_EXTRAS)}, and no other."
    for each in (each for each in rulebook.catalogue("aircraft", Type) if each.price < LEAST_PRICE):
        yield f"In aircraft: the {each.name} must cost at least {LEAST_PRICE}."
    if not rulebook.catalogues["airfields"].rows:
        yield "In airfields: there must be at least one row."


def adapt(war: War, umpire: kit.Umpire, earlier: kit.Terms) -> Next:
    """More games reopen a finished campaign, and house rules change the price list."""
    if war.game:
        take_up_new_prices(war, earlier.rulebook, umpire.rulebook)
    _leave_closed_airfields(war, umpire)
    games, rounds = war.options.games, war.options.rounds
    if rounds != earlier.options.rounds and rounds < war.round:
        raise kit.BadAnswer(f"Play has reached round {war.round}, so rounds cannot be {rounds}.")
    if war.options.is_campaign != earlier.options.is_campaign:
        raise kit.BadAnswer(
            "A one-off battle and a campaign pay for planes in different ways, so games cannot go"
            " to or from 1. Start a new campaign with these survivors instead."
        )
    if games < war.game:
        raise kit.BadAnswer(f"Play has reached game {war.game}, so games cannot be {games}.")
    return next_game(war, umpire) if earlier.was_over and war.has_a_game_to_come else None


def _leave_closed_airfields(war: War, umpire: kit.Umpire) -> None:
    open_ = airfields(umpire.rulebook)
    for side, force in war.forces.items():
        for plane in force.planes:
            if plane.airfield not in ("", *open_):
                plane.airfield = kit.pick(umpire.chance("airfield", plane), open_)
                umpire.say("{plane} moves to {plane.airfield}.", to=(side,), plane=plane)
            if plane.plan.airfield not in ("", *open_):
                plane.plan = replace(plane.plan, airfield="")
