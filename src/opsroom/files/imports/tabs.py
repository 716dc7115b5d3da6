"""A file as tabs of text, whatever its format."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from opsroom.engine.errors import BadRoster
from opsroom.files.delimited import rows_in
from opsroom.files.imports import workbooks
from opsroom.files.imports.vocabulary import is_a_heading
from opsroom.files.imports.workbooks import MOST_COLUMNS
from opsroom.files.reading import as_text, within_the_limit

MOST_ROWS = 5000
ROWS_ABOVE_THE_HEADER = 30
_MOST_READ = MOST_ROWS + 2 * ROWS_ABOVE_THE_HEADER
_MOST_IN_A_TAB, _MOST_IN_A_WORKBOOK, _LEAST_A_CELL = 8_000_000, 20_000_000, 20
"""Sizes in characters. A tiny workbook can repeat one cell a million times."""


@dataclass(frozen=True)
class Tab:
    name: str
    rows: dict[int, list[str]]
    """The rows that are not blank, by the numbers that their author sees."""
    is_too_large: bool
    """There are more rows or columns, which have not been read."""
    size: int


def pasted_rows(text: str) -> list[list[str]]:
    """The rows of cells that were copied from a spreadsheet, or typed with commas between them."""
    delimiter = "\t" if "\t" in within_the_limit(text) else max(",;", key=text.count)
    if (tab := _tab("", rows_in(text.removeprefix("\ufeff"), delimiter))).is_too_large:
        raise too_large()
    return list(tab.rows.values())


def tabs_in(source: bytes | str) -> list[Tab]:
    """A workbook's tabs that are neither hidden nor empty. Text is one tab, with no name."""
    if isinstance(source, bytes) and workbooks.is_a_workbook(within_the_limit(source)):
        tabs = list(_within_bounds(_tab(*each) for each in workbooks.visible_sheets(source)))
    else:
        text = as_text(source) if isinstance(source, bytes) else source.removeprefix("\ufeff")
        within_the_limit(text)
        delimiter = max(",;\t", key=lambda each: _fit(each, text))
        tabs = [_tab("", rows_in(text, delimiter))]
    if any(tab.is_too_large and not tab.rows for tab in tabs):
        raise too_large()
    return [tab for tab in tabs if tab.rows]


def too_large() -> BadRoster:
    return BadRoster(
        f"That roster has over {MOST_ROWS:,} rows or {MOST_COLUMNS} columns, or far more in them"
        " than any roster has. That is the most that Opsroom reads."
    )


def _within_bounds(tabs: Iterable[Tab]) -> Iterator[Tab]:
    size = 0
    for tab in tabs:
        if (size := size + tab.size) > _MOST_IN_A_WORKBOOK:
            raise BadRoster("That workbook holds too much. Copy the roster into one of its own.")
        yield tab


def _fit(delimiter: str, text: str) -> tuple[int, int, int]:
    """The best finds most headings. With one column, it is the one that splits fewest names."""
    rows = []
    with suppress(BadRoster):
        for _, row in islice(rows_in(text, delimiter), ROWS_ABOVE_THE_HEADER):
            rows.append(row)
    known, width = max(((sum(map(is_a_heading, row)), len(row)) for row in rows), default=(0, 0))
    return known, width, -sum(len(row) > width for row in rows)


def _tab(name: str, rows: Iterable[tuple[int, Sequence[object]]]) -> Tab:
    filled: dict[int, list[str]] = {}
    size, is_too_wide = 0, False
    for number, whole in rows:
        # A table that runs on past the last column is too wide. A cell further off is a stray.
        is_too_wide |= any(map(_text, whole[MOST_COLUMNS : MOST_COLUMNS + 1]))
        row = whole[:MOST_COLUMNS]
        size += sum(max(len(str(cell)), _LEAST_A_CELL) for cell in row if cell not in (None, ""))
        if size > _MOST_IN_A_TAB or len(filled) > _MOST_READ:
            return Tab(name, filled, is_too_large=True, size=min(size, _MOST_IN_A_TAB))
        if texts := _texts(row):
            filled[number] = texts
    return Tab(name, filled, is_too_large=is_too_wide or len(filled) > _MOST_READ, size=size)


def _texts(row: Sequence[object]) -> list[str]:
    cells = [_text(cell) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _text(cell: object) -> str:
    match cell:
        case None:
            return ""
        case bool():
            return "yes" if cell else "no"
        case float() if cell.is_integer():
            return f"{cell:.0f}"
        case datetime():
            return cell.date().isoformat()
    return unicodedata.normalize("NFC", " ".join(str(cell).split()))
