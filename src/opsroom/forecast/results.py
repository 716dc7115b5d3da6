"""A finished forecast."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from opsroom.engine.codec import Json, to_json
from opsroom.forecast.estimates import Difference, Estimate, mean_of, usual_range
from opsroom.forecast.tally import Standing, Tally


class Point(NamedTuple):
    missions: int
    mean: float
    low: int
    high: int
    """Eight campaigns in ten stand between `low` and `high`."""


@dataclass(frozen=True)
class Variant:
    """The same forecast with something changed."""

    name: str
    measures: dict[str, Estimate]
    course: dict[str, list[Point]]
    differences: dict[str, Difference]

    @property
    def verdict(self) -> str:
        real = [
            self.measures[n].title for n, each in self.differences.items() if each.beyond_chance
        ]
        if not real:
            return f"With {self.name}, no difference is beyond chance. More runs might show one."
        rest = " The rest could be chance." * (len(real) < len(self.differences))
        return f"With {self.name}, these differ beyond chance: {'; '.join(real)}.{rest}"


@dataclass(frozen=True)
class Forecast:
    title: str
    runs: int
    seed: int
    assumptions: list[str]
    measures: dict[str, Estimate]
    score: str
    """What `course` follows."""
    course: dict[str, list[Point]]
    versus: list[Variant]

    def to_json(self) -> Json:
        return to_json(self)

    def to_html(self) -> str:
        """The forecast as one page that needs no other file."""
        # Imported here, because workers have no use for templates.
        from opsroom.rendering.environment import templates_of

        return (
            templates_of(__package__).get_template("standalone_forecast.html").render(forecast=self)
        )


def estimates_in(tally: Tally) -> dict[str, Estimate]:
    return {
        heading.id: Estimate.of(heading, counts)
        for heading, counts in tally.measures.items()
        if counts.total() > 1
    }


def course_of(tally: Tally) -> dict[str, list[Point]]:
    """A campaign that has ended keeps its last score, or the line would follow only the lucky."""
    under_way, final = _by_side(tally.course), _by_side(tally.final)
    course: dict[str, list[Point]] = {side: [] for side in under_way}
    for side, points in course.items():
        ended: Counter[int] = Counter()
        for missions in sorted(under_way[side]):
            scores = ended + under_way[side][missions]
            points.append(Point(missions, mean_of(scores), *usual_range(scores)))
            ended += final[side][missions]
    return course


def _by_side(standings: Counter[Standing]) -> dict[str, dict[int, Counter[int]]]:
    """How often each score came up, by side and then by the number of missions."""
    scores: dict[str, dict[int, Counter[int]]] = defaultdict(lambda: defaultdict(Counter))
    for (missions, (side, score)), runs in standings.items():
        scores[side][missions][score] = runs
    return scores


def variants_of(base: Mapping[str, Estimate], tallies: Mapping[str, Tally]) -> list[Variant]:
    measured = {name: estimates_in(tally) for name, tally in tallies.items()}
    among = sum(len(base.keys() & each.keys()) for each in measured.values())
    return [
        Variant(
            name,
            measures,
            course_of(tallies[name]),
            {n: Difference.between(base[n], measures[n], among) for n in base if n in measures},
        )
        for name, measures in measured.items()
    ]
