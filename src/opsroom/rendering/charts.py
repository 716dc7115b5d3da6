"""Lays figures out on a sheet, for a template to draw."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from math import ceil, floor
from typing import NamedTuple

from opsroom.engine.rules.boards import Series

_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 304, 10, 150
_MOST_INTERVALS = 5
_MOST_BARS = 16

_Line = Sequence[tuple[int, float]]
"""Missions, and the figure after them."""
_Points = Sequence[tuple[int, float, int, int]]
"""Missions, the mean, and the lower and upper edge of a band."""
_Course = Mapping[str, _Points]


class Tick(NamedTuple):
    at: float
    figure: int


@dataclass(frozen=True)
class Plot:
    across: list[Tick]
    up: list[Tick]
    lines: list[str]
    """The points of each, as SVG takes them."""
    bands: list[str]


def plot(series: Series) -> Plot:
    return _plot([list(zip(series.missions, each, strict=True)) for each in series.lines.values()])


def plot_course(course: _Course, beside: Iterable[_Course] = ()) -> Plot:
    """Its axes also take in the courses `beside` it, so that all can be compared by eye."""
    others = [each for other in beside for each in other.values()]
    lines, bands = list(map(_mean, course.values())), list(map(_band, course.values()))
    return _plot(lines, bands, [*map(_mean, others), *map(_band, others)])


def _mean(points: _Points) -> _Line:
    return [(missions, mean) for missions, mean, _, _ in points]


def _band(points: _Points) -> _Line:
    there = [(missions, low) for missions, _, low, _ in points]
    return there + [(missions, high) for missions, _, _, high in reversed(points)]


def _plot(
    lines: Sequence[_Line], bands: Sequence[_Line] = (), unseen: Sequence[_Line] = ()
) -> Plot:
    spanned = (point for each in (*lines, *bands, *unseen) for point in each)
    missions, figures = zip((0, 0), *spanned, strict=True)
    xs, ys = (
        _round_figures(0, max(missions)),
        _round_figures(floor(min(figures)), ceil(max(figures))),
    )

    def x(mission: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * mission / xs[-1], 1)

    def y(figure: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (figure - ys[0]) / (ys[-1] - ys[0]), 1)

    def points(line: _Line) -> str:
        return " ".join(f"{x(mission)},{y(figure)}" for mission, figure in line)

    across, up = [Tick(x(each), each) for each in xs], [Tick(y(each), each) for each in ys]
    return Plot(across, up, list(map(points, lines)), list(map(points, bands)))


def _round_figures(low: int, high: int) -> range:
    """Two or more figures for an axis, taking in both ends, at steps of 1, 2, 5, 10 and so on."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if high - low <= each * _MOST_INTERVALS)
    return range(low // step * step, max(high, low + 1) + step, step)


def bars(distribution: Sequence[tuple[float, int]]) -> list[float]:
    """A histogram's heights, from 0 to 1. Every bar spans the same number of possible values."""
    values = [value for value, _ in distribution]
    grain = min((b - a for a, b in pairwise(values)), default=1)
    places = [round((value - values[0]) / grain) for value in values]
    span = ceil((places[-1] + 1) / _MOST_BARS)
    heights = [0] * (places[-1] // span + 1)
    for place, (_, runs) in zip(places, distribution, strict=True):
        heights[place // span] += runs
    return [height / max(heights) for height in heights]
