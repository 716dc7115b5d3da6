"""Boards are plain values, so one template and one printer serve every rule set."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, TypeAlias

from opsroom.engine.rules.diagrams import Mark
from opsroom.engine.rules.journal import EVERYONE, Audience

Cell: TypeAlias = str | int


class Place(StrEnum):
    """Where a board hangs in relation to the open question."""

    PINNED = "pinned"
    """A few facts that are always in sight."""
    NEEDED = "needed"
    """The board is needed in order to answer."""
    BESIDE = "beside"
    APART = "apart"


@dataclass(frozen=True)
class Stripe:
    colour: str
    width: int


@dataclass(frozen=True)
class Ribbon:
    name: str
    stripes: list[Stripe]
    slanted: bool = False
    rosettes: int = 0


@dataclass(frozen=True)
class Card:
    """Somebody with a page of his own. His id is the one that the journal mentions him by."""

    id: str
    name: str
    note: str
    facts: dict[str, Cell]
    ribbons: list[Ribbon] = field(default_factory=list)
    portrait: str = ""
    """The digest of his picture, if he has one."""
    initials: str = ""
    """The letters on the badge that is drawn for him if he has no picture."""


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
    roster_of: tuple[str, ...] = ()
    """The seats on whose printed roster sheets it goes."""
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
    cards: list[Card] | None = None
    """A card for each row, where the rows are people."""
    ranked: bool = False
    """The grid is a leader board, with the best first."""
    roster_of: tuple[str, ...] = ()
    kind: Literal["grid"] = "grid"


@dataclass(frozen=True)
class Cards:
    """A card each for people who have too much to say for a row."""

    id: str
    title: str
    cards: list[Card]
    audience: Audience = EVERYONE
    place: Place = Place.APART
    roster_of: tuple[str, ...] = ()
    if_none: str = ""
    """What to say when there are no cards, if there is something better than "None yet"."""
    kind: Literal["cards"] = "cards"


@dataclass(frozen=True)
class Diagram:
    """A drawing. Its text and facts say in words all that its marks show."""

    id: str
    title: str
    text: str
    marks: list[Mark]
    facts: dict[str, Cell] = field(default_factory=dict)
    audience: Audience = EVERYONE
    place: Place = Place.APART
    kind: Literal["diagram"] = "diagram"


@dataclass(frozen=True)
class Series:
    """How some figures have gone. Each line has one for each number of `missions`."""

    id: str
    title: str
    missions: list[int]
    lines: dict[str, list[int]]
    audience: Audience = EVERYONE
    place: Place = Place.APART
    kind: Literal["series"] = "series"


Board: TypeAlias = Facts | Grid | Cards | Diagram | Series


def cards_on(board: Board) -> list[Card] | None:
    """The cards on a board, or None if it is not a board of people."""
    return board.cards if isinstance(board, Grid | Cards) else None
