"""Lays a series out on a sheet, for a template to draw."""

from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from opsroom.engine.boards import Series

_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 310, 10, 150
_MOST_INTERVALS = 5


class Tick(NamedTuple):
    at: float
    figure: int


@dataclass(frozen=True)
class Plot:
    across: list[Tick]
    up: list[Tick]
    lines: dict[str, str]
    """The points of each, as SVG takes them."""


def plot(series: Series) -> Plot:
    figures = [0, *(figure for line in series.lines.values() for figure in line)]
    xs, ys = _round_figures(0, series.missions[-1]), _round_figures(min(figures), max(figures))

    def x(mission: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * mission / xs[-1], 1)

    def y(figure: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (figure - ys[0]) / (ys[-1] - ys[0]), 1)

    lines = {
        name: " ".join(
            f"{x(m)},{y(figure)}" for m, figure in zip(series.missions, line, strict=True)
        )
        for name, line in series.lines.items()
    }
    return Plot([Tick(x(each), each) for each in xs], [Tick(y(each), each) for each in ys], lines)


def _round_figures(low: int, high: int) -> range:
    """At least two, that take in both ends, at steps of 1, 2, 5, 10, 20 and so on."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if high - low <= each * _MOST_INTERVALS)
    return range(low // step * step, max(high, low + 1) + step, step)
