"""Diagrams and charts in characters, which are about twice as tall as they are wide."""

from collections.abc import Iterator, Sequence
from math import atan2, ceil, degrees, dist

from opsroom.engine.rules.diagrams import SHEET, Label, Mark, Point, Ring, Stroke

_ROWS = 21
_COLUMNS = 2 * _ROWS + 1
_ARROW_HEADS = "^>v<"
_HEIGHTS = "_.-~^"


def sparkline(figures: Sequence[float]) -> str:
    """Figures as a row of bars from their lowest to their highest, no wider than a sketch."""
    low, span = min(figures), max(figures) - min(figures) or 1
    sampled = figures[:: -ceil(len(figures) / _COLUMNS)][::-1]
    return "".join(_HEIGHTS[int((each - low) * (len(_HEIGHTS) - 1) / span)] for each in sampled)


def sketch(marks: list[Mark]) -> str:
    """A diagram in characters. Later marks cover earlier ones."""
    page = [[" "] * _COLUMNS for _ in range(_ROWS)]
    for mark in marks:
        for point, text in _lettering(mark):
            row = round(point.y / SHEET * (_ROWS - 1))
            column = max(0, round(point.x / SHEET * (_COLUMNS - 1)) - len(text) // 2)
            page[row][column : column + len(text)] = text
    return "\n".join("".join(row).rstrip() for row in page)


def _lettering(mark: Mark) -> Iterator[tuple[Point, str]]:
    match mark:
        case Ring():
            yield from ((mark.at.towards(angle, mark.radius), ".") for angle in range(0, 360, 10))
        case Stroke():
            heading = degrees(atan2(mark.to.x - mark.at.x, mark.at.y - mark.to.y))
            for gone in range(0, int(dist(mark.at, mark.to)), 2):
                yield mark.at.towards(heading, gone), "*" if mark.arrow else "."
            if mark.arrow:
                yield mark.to, _ARROW_HEADS[round(heading / 90) % 4]
        case Label():
            yield mark.at, f"[{mark.text}]" if mark.counter else mark.text
