"""A finished forecast."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from opsroom.engine.codec import Json, to_json
from opsroom.forecast.estimates import Difference, Estimate, mean_of, usual_range
from opsroom.forecast.par import Par
from opsroom.forecast.tally import Standing, Tally
from opsroom.forecast.verdicts import Compared, verdict_on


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
    title: str
    """What is changed, in words."""
    verdict: str
    """What the change does, in a sentence."""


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
    par: list[Par]
    """For each side, where the runs are to be set against a finished campaign."""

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


def variants_of(
    base: Tally, tallies: Mapping[str, Tally], titles: Mapping[str, str]
) -> list[Variant]:
    was, measured = estimates_in(base), {n: estimates_in(tally) for n, tally in tallies.items()}
    among, variants = sum(len(was.keys() & each.keys()) for each in measured.values()), []
    for name, now in measured.items():
        differences = {n: Difference.between(was[n], now[n], among) for n in was if n in now}
        compared = [
            Compared(each, was[each.id], now[each.id], differences[each.id].beyond_chance)
            for each in base.measures
            if each.id in differences
        ]
        verdict = verdict_on(titles[name], compared)
        course = course_of(tallies[name])
        variants.append(Variant(name, now, course, differences, titles[name], verdict))
    return variants
