"""Boards are plain values, so one template and one printer serve every rule set."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeAlias

from opsroom.engine.diagrams import Mark
from opsroom.engine.journal import EVERYONE, Audience

Cell: TypeAlias = str | int


class Place(StrEnum):
    """Where a board hangs in relation to the open question."""

    PINNED = "pinned"
    """A few facts that are always in sight."""
    BEFORE = "before"
    """It is needed in order to answer."""
    BESIDE = "beside"
    APART = "apart"


@dataclass(frozen=True)
class Facts:
    """Labelled values."""

    id: str
    title: str
    facts: dict[str, Cell]
    audience: Audience = EVERYONE
    place: Place = Place.APART
    text: str = ""
    """A paragraph to go before them."""
    kind: Literal["facts"] = "facts"


@dataclass(frozen=True)
class Grid:
    """Rows under column headings. The first column names the row."""

    id: str
    title: str
    columns: list[str]
    rows: list[list[Cell]]
    audience: Audience = EVERYONE
    place: Place = Place.APART
    marked: int | None = None
    """The index of the row that stands out, such as today's in a calendar."""
    kind: Literal["grid"] = "grid"


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    note: str
    facts: dict[str, Cell]


@dataclass(frozen=True)
class Cards:
    """A card each for things that have too much to say for a row."""

    id: str
    title: str
    cards: list[Card]
    audience: Audience = EVERYONE
    place: Place = Place.APART
    kind: Literal["cards"] = "cards"


@dataclass(frozen=True)
class Diagram:
    id: str
    title: str
    text: str
    """Says in words all that the marks show."""
    marks: list[Mark]
    audience: Audience = EVERYONE
    place: Place = Place.APART
    kind: Literal["diagram"] = "diagram"


Board: TypeAlias = Facts | Grid | Cards | Diagram
