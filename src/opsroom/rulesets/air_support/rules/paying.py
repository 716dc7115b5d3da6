"""Paying for rounds: in points in a one-off battle, and from a prepaid plane in a campaign."""

from collections.abc import Sequence
from math import ceil
from typing import TypeAlias

from opsroom import kit

from ..state import FIFTHS, Plane, Purse, War, in_points

Booking: TypeAlias = Sequence[tuple[Plane, int]]
"""Planes of one side, each with a number of rounds."""


def fifths_a_round(plane: Plane, rulebook: kit.Rulebook) -> int:
    return plane.type.price + FIFTHS * rulebook.number("pilot-price") * plane.pilot.steps


def numbers_for(war: War) -> tuple[str, ...]:
    """The entries of the rulebook that the cost of a round rests on."""
    return ("rounds-a-plane",) if war.options.is_campaign else ("aircraft", "pilot-price")


def shortfall(booking: Booking, war: War, rulebook: kit.Rulebook) -> str | None:
    """Why a booking cannot be paid for, or None if it can."""
    if not war.options.is_campaign:
        return _short_of_points(war.forces[booking[0][0].side].account, _costs(booking, rulebook))
    supplied = rulebook.number("rounds-a-plane")
    for plane, rounds in booking:
        if rounds > plane.rounds_left:
            used = supplied - plane.rounds_left
            return (
                f"{plane.name} has used {kit.counted(used, 'round')}, and {used} + {rounds} ="
                f" {used + rounds} is more than the {supplied} that a plane supplies in a game."
            )
    return None


def _short_of_points(purse: Purse, costs: list[int]) -> str | None:
    """The sum that shows why these fifths cannot be paid, or None if they can."""
    total = ceil((purse.fifths_spent + sum(costs)) / FIFTHS)
    if total <= purse.points:
        return None
    terms = " + ".join(map(in_points, costs))
    return (
        f"{in_points(purse.fifths_spent)} already spent + {terms} comes to {total},"
        f" which is {total - purse.points} more than the {purse.points} set aside."
    )


def expect_to_afford(booking: Booking, war: War, rulebook: kit.Rulebook) -> None:
    if why := shortfall(booking, war, rulebook):
        raise kit.BadAnswer(f"That cannot be paid for. {why}")


def pay(booking: Booking, war: War, rulebook: kit.Rulebook) -> None:
    for plane, rounds in booking:
        if war.options.is_campaign:
            plane.rounds_left -= rounds
        else:
            war.forces[plane.side].account.fifths_spent += rounds * fifths_a_round(plane, rulebook)


def refund(booking: Booking, war: War, rulebook: kit.Rulebook) -> None:
    pay([(plane, -rounds) for plane, rounds in booking], war, rulebook)


def price_of(booking: Booking, war: War, rulebook: kit.Rulebook) -> str:
    if war.options.is_campaign:
        return kit.counted(sum(rounds for _, rounds in booking), "round")
    fifths = sum(_costs(booking, rulebook))
    return "1 point" if fifths == FIFTHS else f"{in_points(fifths)} points"


def _costs(booking: Booking, rulebook: kit.Rulebook) -> list[int]:
    return [rounds * fifths_a_round(plane, rulebook) for plane, rounds in booking]
