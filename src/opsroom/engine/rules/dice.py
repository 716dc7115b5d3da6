"""Dice, and the luck that they are thrown with."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import floor
from random import Random
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Chance: TypeAlias = Callable[[], float]
"""A stream of numbers from 0 up to, but not including, 1."""

Luck: TypeAlias = Callable[[str], Chance]
"""Gives the stream for a roll's key."""

_NOTATION = re.compile(r"([1-9]\d?)?D([2-9]|[1-9]\d|100)([+-]\d{1,3})?", re.IGNORECASE | re.ASCII)


def seeded_luck(seed: int | str) -> Luck:
    """The same seed and key give the same stream, whatever was rolled before.

    Python promises a stable sequence for `random()` alone, so no other method is handed out.
    """
    return lambda key: Random(f"{seed}/{key}").random


def pick(chance: Chance, items: Sequence[T]) -> T:
    return items[floor(chance() * len(items))]


def draw(chance: Chance, items: Sequence[T], count: int) -> list[T]:
    """Take `count` items without putting any back, or all of them if there are fewer."""
    pool = [*items]
    drawn: list[T] = []
    while pool and len(drawn) < count:
        drawn.append(pool.pop(floor(chance() * len(pool))))
    return drawn


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    bonus: int = 0

    @staticmethod
    @cache
    def parse(notation: str) -> "Dice":
        match = _NOTATION.fullmatch(notation.replace(" ", ""))
        if not match:
            raise ValueError(f"{notation!r} is not dice; write them like D10, 2D6 or 2D6+1")
        count, sides, bonus = match.groups()
        return Dice(int(count or 1), int(sides), int(bonus or 0))

    @property
    def totals(self) -> range:
        return range(self.count + self.bonus, self.count * self.sides + self.bonus + 1)

    def throw(self, chance: Chance) -> list[int]:
        return [floor(chance() * self.sides) + 1 for _ in range(self.count)]

    def __str__(self) -> str:
        count = self.count if self.count > 1 else ""
        return f"{count}D{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"
