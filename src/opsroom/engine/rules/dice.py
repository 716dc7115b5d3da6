"""Dice, and the luck that they are thrown with."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from math import floor
from random import Random
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Chance: TypeAlias = Callable[[], float]
"""A stream of numbers from 0 up to, but not including, 1."""

Luck: TypeAlias = Callable[[str], Chance]
"""Gives the stream for a roll's key."""

_ALIKE = r"([1-9]\d?)?D([1-9]\d|100|[2-9])(?!\d)"
_NOTATION = re.compile(rf"{_ALIKE}(?:\+{_ALIKE}){{0,3}}(?P<bonus>[+-]\d{{1,3}})?", re.ASCII)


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
    more: tuple[int, ...] = ()
    """The sides of each further die, where the dice are of several kinds."""

    @staticmethod
    @cache
    def parse(notation: str) -> "Dice":
        if not (match := _NOTATION.fullmatch(notation.replace(" ", "").upper())):
            raise ValueError(f"{notation!r} is not dice; write them like D10, 2D6+1 or D4+2D6")
        first, *others = [(int(n or 1), int(sides)) for n, sides in re.findall(_ALIKE, match[0])]
        more = tuple(sides for count, sides in others for _ in range(count))
        return Dice(*first, int(match["bonus"] or 0), more)

    @cached_property
    def each(self) -> tuple[int, ...]:
        """The sides of every die, in the order in which they are thrown."""
        return (self.sides,) * self.count + self.more

    @property
    def totals(self) -> range:
        return range(len(self.each) + self.bonus, sum(self.each) + self.bonus + 1)

    def throw(self, chance: Chance) -> list[int]:
        return [floor(chance() * sides) + 1 for sides in self.each]

    def __str__(self) -> str:
        runs = ((len(list(run)), sides) for sides, run in groupby(self.each))
        dice = "+".join(f"{count if count > 1 else ''}D{sides}" for count, sides in runs)
        return f"{dice}{self.bonus:+}" if self.bonus else dice
