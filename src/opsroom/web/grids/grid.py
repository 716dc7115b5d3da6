"""What every grid has: columns, rows of text, and what was posted or pasted into them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, count, takewhile
from typing import ClassVar, NamedTuple

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer, BadTable
from opsroom.engine.sheets.boxes import Box, Slot, meant, plain
from opsroom.files.imports.tabs import pasted_rows
from opsroom.web.templating import digest

MOST_CELLS = 4000


@dataclass(frozen=True)
class Column:
    title: str
    choices: Sequence[str] = ()
    """All that its cells can hold, where that is a few things."""
    usual: Sequence[str] = ()
    """Texts to offer, though others will do."""
    example: str = ""
    is_a_number: bool = False
    is_long: bool = False
    is_wide: bool = False
    """Its cells have one line, which needs the width of a phone."""
    also_called: Sequence[str] = ()

    def spelt(self, text: str) -> str:
        """The choice that some text stands for, or else the text itself."""
        with suppress(BadAnswer):
            return meant("", text, self.choices) if text else ""
        return text

    def place_in(self, header: Sequence[str]) -> int | None:
        """Where a heading is one of its names, or else is made of them, as "Number owned" is."""
        names = [plain(each) for each in (self.title, *self.also_called)]
        exact = (place for name in names for place, e in enumerate(header) if plain(e) == name)
        words = ({plain(word) for word in each.split()} for each in header)
        made_of = (place for place, each in enumerate(words) if each and each <= {*names, "of"})
        return next(chain(exact, made_of), None)


class Mark(NamedTuple):
    """What is said beside a row, or under a grid, as it is typed in."""

    text: str = ""
    is_a_fault: bool = False


@dataclass(kw_only=True)
class Grid(ABC):
    kind: ClassVar[str]

    grows: bool = False
    """Rows can be added, removed and pasted."""

    id: str
    title: str
    note: str = ""
    dice: str | None = None
    columns: list[Column]
    assumed: dict[str, str] = field(default_factory=dict)
    """By a column's title, what was put in the cells that pasted rows left blank."""
    rows: list[list[str]] = field(default_factory=list)
    _opened_on: str = ""
    _stands_at: str = ""

    @property
    def opened_on(self) -> str:
        """A digest of the entry as it was when the page was opened."""
        return self._opened_on or digest((self.dice, self.rows))

    def expect_no_other_change(self) -> None:
        """Refuses once, so that saving again is a choice to replace the other change."""
        if self._opened_on != self._stands_at:
            self._opened_on = self._stands_at
            raise BadTable(
                f"Somebody changed “{self.title}” after you opened it, so yours is not saved."
                " Press Cancel to see theirs, or Save again to replace it."
            )

    @abstractmethod
    def entries(self) -> dict[str, Json]:
        """What the grid says, as house rules by id. Raises `BadTable` if it cannot be read."""

    def marks(self) -> tuple[list[Mark], Mark]:
        """One for each row, and one for the whole."""
        return [Mark() for _ in self.rows], Mark()

    def fill_in(self, posted: Mapping[str, str]) -> None:
        """Take what a form has sent. A cell is named `ID.ROW.COLUMN`."""
        self._stands_at = self.opened_on
        self._opened_on = posted.get(f"{self.id}.was", self._stands_at)
        if self.dice is not None:
            self.dice = posted.get(f"{self.id}.dice", "").strip()
        numbers = takewhile(lambda row: f"{self.id}.{row}.0" in posted, count())
        self.rows = [
            [
                " ".join(posted.get(f"{self.id}.{row}.{n}", "").split())
                for n in range(len(self.columns))
            ]
            for row in numbers
        ]

    def tidy(self) -> None:
        """Drop blank rows, so that a message's row numbers are those on the page."""
        self.rows = [row for row in self.rows if any(row) or not self.grows]

    def paste(self, text: str) -> None:
        """Take a spreadsheet's rows in place of these. Any header says which column is which."""
        rows = pasted_rows(text)
        if sum(map(len, rows)) > MOST_CELLS:
            raise BadTable(f"A grid takes at most {MOST_CELLS:,} cells.")
        # A title may stand above the header.
        while rows[1:] and len(rows[0]) == 1 < len(rows[1]) and self._places_in(rows[1]):
            del rows[0]
        if places := rows and self._places_in(rows[0]):
            del rows[0]
        elif any(row[len(self.columns) :] for row in rows):
            titles = ", ".join(each.title for each in self.columns)
            raise BadTable(f"That has too many columns. Paste these, or head them: {titles}.")
        else:
            places = self._places_without_a_header(rows)
        self.rows = [
            [
                column.spelt(row[place]) if place is not None and place < len(row) else ""
                for column, place in zip(self.columns, places, strict=True)
            ]
            for row in rows
        ]

    def _places_without_a_header(self, rows: Sequence[Sequence[str]]) -> Sequence[int | None]:
        return range(len(self.columns))

    def _places_in(self, header: Sequence[str]) -> Sequence[int | None] | None:
        """For each column, its place under a header; or None if the row is no header."""
        places = [each.place_in(header) for each in self.columns]
        found = len(set(places) - {None})
        return places if found * 2 > min(len(self.columns), len(header)) else None


def whole_number(text: str, where: str) -> int:
    try:
        return Box.count("", Slot(0, int), least=-99_999).read(text)
    except BadAnswer:
        raise BadTable(f"{where}: give a whole number, not {text!r}.") from None
