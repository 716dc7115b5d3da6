"""A medal, and the bars that stand for winning it again."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

Decorations: TypeAlias = dict[str, int]
"""How many times a man has won each medal, by its id."""


@dataclass(frozen=True, kw_only=True)
class Medal:
    """A rule set's catalogue adds what it takes to win one."""

    id: str
    name: str
    after: str = ""
    """The id of a medal that must be held first."""
    bars: bool = False

    def is_open_to(self, held: Mapping[str, int]) -> bool:
        return (not self.after or self.after in held) and (self.bars or self.id not in held)

    def next_award(self, held: Mapping[str, int]) -> str:
        return f"a bar to his {self.name}" if self.id in held else f"the {self.name}"

    def as_worn(self, held: Mapping[str, int]) -> str:
        bars = held[self.id] - 1
        return self.name + ("" if not bars else " and bar" if bars == 1 else f" and {bars} bars")
