"""Air points. A round costs a fifth of a price, so spending is counted in fifths."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

FIFTHS = 5


@dataclass
class Account:
    points: int
    fifths_spent: int = 0

    @property
    def spent(self) -> int:
        return ceil(self.fifths_spent / FIFTHS)

    @property
    def in_hand(self) -> int:
        return self.points - self.spent

    def shortfall(self, costs: Sequence[int]) -> str | None:
        """The sum that shows why these fifths cannot be paid, or None if they can."""
        total = ceil((self.fifths_spent + sum(costs)) / FIFTHS)
        if total <= self.points:
            return None
        terms = " + ".join(map(in_points, costs))
        return (
            f"{in_points(self.fifths_spent)} already spent + {terms} comes to {total},"
            f" which is {total - self.points} more than the {self.points} set aside."
        )


def in_points(fifths: int) -> str:
    return f"{fifths / FIFTHS:.1f}".removesuffix(".0")
