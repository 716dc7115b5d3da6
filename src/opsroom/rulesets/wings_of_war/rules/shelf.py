"""Ours: keeping every fight within the models that the club owns, with the odds as they were."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from fractions import Fraction
from typing import Any, TypeAlias

from opsroom import kit

from ..state import Flyer, Model, Side, War
from . import debriefs

Flights: TypeAlias = dict[str, list[Flyer]]
"""The pilots of each flight, by its id. People know a machine by its pilot."""

ENEMYS_LEAN = 1.5
"""The enemy's rounding, which offsets what a squadron gains by having machines to spare."""


def table_scale(war: War, rulebook: kit.Rulebook) -> Fraction | int:
    """The share of their usual size at which both sides fly, so that the shelf caps neither."""
    if not rulebook.number("scale-to-the-shelf"):
        return 1
    largest = {e.side: min(war.options.flight_limit, len(e.machines)) for e in war.squadrons}
    if not war.rival:
        largest[war.squadron.side.opposite] = _largest_enemy(rulebook)
    owned = ((_owned(war.collection[side]), most) for side, most in largest.items())
    return min((Fraction(models, most) for models, most in owned if models < most), default=1)


@kit.cached
def _largest_enemy(rulebook: kit.Rulebook) -> int:
    return max(map(int, rulebook.tables["enemy-strength"].outcomes))


def _owned(models: Sequence[Model]) -> int:
    return sum(model.count for model in models)


def scaled(
    size: int, scale: Fraction | int, about: str, umpire: kit.Umpire, *, lean: float = 1
) -> int:
    """A flight's size at some scale. Luck settles a fraction, so that on average it is exact.

    The chance of rounding up is the fraction times `lean`, and so may be a certainty.
    """
    if scale == 1 or not size:
        return size
    whole, fraction = divmod(size * scale, 1)
    return max(1, int(whole) + (umpire.chance("scale", about)() >= 1 - fraction * lean))


def shortages(pilots: Sequence[Flyer], models: Sequence[Model]) -> list[str]:
    """What a flight needs and the shelf lacks. A type that is not there at all takes any model."""
    flown = Counter(pilot.model.name for pilot in pilots)
    short = [
        f"{flown[each.name]} x {each.name} (the shelf has {each.count})"
        for each in models
        if flown[each.name] > each.count
    ]
    if not short and len(pilots) > _owned(models):
        return [f"{len(pilots)} models (the shelf has {_owned(models)})"]
    return short


def fitted(sizes: dict[str, int], queue: list[Flyer], models: Sequence[Model]) -> Flights:
    """Flights of up to those sizes. A pilot who would have no model gives way to the next."""
    free = list(queue)
    # Each gets one first, so that none is left empty.
    flights = {flight: [free.pop(0)] if size else [] for flight, size in sizes.items()}
    for flight, pilots in flights.items():
        for pilot in list(free):
            if len(pilots) < sizes[flight] and not shortages([*pilots, pilot], models):
                pilots.append(pilot)
                free.remove(pilot)
    return flights


def line_ups(war: War, rulebook: kit.Rulebook) -> Iterator[kit.LineUp]:
    if war.contact and war.contact.entry:
        sides = war.squadron.side, war.squadron.side.opposite
        for party, side in zip(debriefs.line_up(war.contact, war, rulebook), sides, strict=True):
            yield kit.LineUp(party.flight, side)


def shelf_rows(war: War) -> list[dict[str, Any]]:
    """The collection as it stands, which the set-up's form may have changed from its catalogue."""
    return [
        {"side": str(side), **asdict(model), "role": str(model.role)}
        for side in Side
        for model in war.collection.get(side, [])
    ]
