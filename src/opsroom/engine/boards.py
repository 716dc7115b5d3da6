"""Boards are plain values, so one template and one printer serve every rule set."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeAlias

from opsroom.engine.journal import EVERYONE, Audience

Cell: TypeAlias = str | int


class Place(StrEnum):
    """Where a board hangs in relation to the open question."""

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
    kind: Literal["grid"] = "grid"


Board: TypeAlias = Facts | Grid
