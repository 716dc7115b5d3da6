"""How often each value came up. More runs do not make it larger, and their order is lost."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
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
    words: str = ""
    is_a_count: bool = False


@dataclass
class Tally:
    runs: int = 0
    measures: defaultdict[Heading, Counter[float]] = field(
        default_factory=partial(defaultdict, Counter)
    )
    course: Counter[Standing] = field(default_factory=Counter)
    final: Counter[Standing] = field(default_factory=Counter)
    """Where the runs ended."""
    margins: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Each side's place in the score, with its margin at the end."""

    def count(self, measure: Measure) -> None:
        id_, title, value, is_a_chance, words, is_a_count, _ = measure
        values = self.measures[Heading(id_, title, is_a_chance, words, is_a_count)]
        if value is not None:
            values[round(value, _DECIMALS)] += 1

    def add(self, other: "Tally") -> None:
        self.runs += other.runs
        for heading, values in other.measures.items():
            self.measures[heading].update(values)
        self.course.update(other.course)
        self.final.update(other.final)
        self.margins.update(other.margins)


def margins_in(score: Mapping[str, int], measures: Iterable[Measure]) -> list[int]:
    """How far each side is ahead in the rule set's contest, or else in its score.

    A lone side's margin is its score.
    """
    if lead := next((each for each in measures if each.unit), None):
        return [sign * int(lead.value or 0) for sign in (1, -1)]
    figures = list(score.values())
    return [
        figure - max(figures[:place] + figures[place + 1 :], default=0)
        for place, figure in enumerate(figures)
    ]
