"""What a diagram is drawn with. Its sheet is 100 units square, with y running down the page."""

from dataclasses import dataclass
from math import cos, radians, sin
from typing import Literal, NamedTuple, TypeAlias

SHEET = 100


class Point(NamedTuple):
    x: float
    y: float

    def towards(self, degrees: float, distance: float) -> "Point":
        """Degrees run clockwise from the top of the page."""
        x, y = sin(radians(degrees)) * distance, -cos(radians(degrees)) * distance
        return Point(round(self.x + x, 1), round(self.y + y, 1))


CENTRE = Point(SHEET / 2, SHEET / 2)


@dataclass(frozen=True)
class Ring:
    at: Point
    radius: float
    kind: Literal["ring"] = "ring"


@dataclass(frozen=True)
class Stroke:
    at: Point
    to: Point
    arrow: bool = False
    """The stroke has a head, and stands out. Otherwise it is a faint guide."""
    kind: Literal["stroke"] = "stroke"


@dataclass(frozen=True)
class Label:
    at: Point
    text: str
    counter: bool = False
    """The label stands for something on the table."""
    kind: Literal["label"] = "label"


Mark: TypeAlias = Ring | Stroke | Label


def blank_margin(marks: list[Mark]) -> float:
    """How much can be cut from both the top and the bottom of the sheet."""
    room_for_a_label = 5
    return max(0, CENTRE.y - max(map(_reach, marks), default=0) - room_for_a_label)


def _reach(mark: Mark) -> float:
    ends = (mark.at, mark.to) if isinstance(mark, Stroke) else (mark.at,)
    radius = mark.radius if isinstance(mark, Ring) else 0
    return max(abs(end.y - CENTRE.y) for end in ends) + radius
