"""How often each value came up. More runs do not make it larger, and their order is lost."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeAlias

from opsroom.engine.rules.measures import Measure

_DECIMALS = 3

Standing: TypeAlias = tuple[int, tuple[str, int]]
"""A number of missions, and a side's name and score after them."""


class Heading(NamedTuple):
    id: str
    title: str
    is_a_chance: bool


@dataclass
class Tally:
    runs: int = 0
    measures: defaultdict[Heading, Counter[float]] = field(
        default_factory=partial(defaultdict, Counter)
    )
    course: Counter[Standing] = field(default_factory=Counter)
    final: Counter[Standing] = field(default_factory=Counter)
    """Where the runs ended."""

    def count(self, measure: Measure) -> None:
        values = self.measures[Heading(measure.id, measure.title, measure.is_a_chance)]
        if measure.value is not None:
            values[round(measure.value, _DECIMALS)] += 1

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        for heading, values in other.measures.items():
            self.measures[heading].update(values)
        self.course.update(other.course)
        self.final.update(other.final)
