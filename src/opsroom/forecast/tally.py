"""How often each value came up. More runs do not make it larger, and their order is lost."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from opsroom.engine.measures import Measure

_DECIMALS = 3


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
    course: defaultdict[tuple[str, int], Counter[int]] = field(
        default_factory=partial(defaultdict, Counter)
    )
    """A side's score, by its name and the number of missions."""
    final: defaultdict[tuple[str, int], Counter[int]] = field(
        default_factory=partial(defaultdict, Counter)
    )
    """The same, for the runs that ended there."""

    def count(self, measure: Measure) -> None:
        values = self.measures[Heading(measure.id, measure.title, measure.is_a_chance)]
        if measure.value is not None:
            values[round(measure.value, _DECIMALS)] += 1

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        for heading, values in other.measures.items():
            self.measures[heading].update(values)
        for ours, theirs in [(self.course, other.course), (self.final, other.final)]:
            for point, scores in theirs.items():
                ours[point].update(scores)
