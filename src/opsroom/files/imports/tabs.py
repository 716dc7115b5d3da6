"""A file as tabs of text, whatever its format."""

import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from opsroom.engine.errors import BadRoster
from opsroom.files.delimited import rows_in
from opsroom.files.imports import workbooks
from opsroom.files.imports.vocabulary import is_a_heading
from opsroom.files.reading import as_text, within_the_limit

MOST_ROWS = 5000
ROWS_ABOVE_THE_HEADER = 30
_MOST_READ = MOST_ROWS + 2 * ROWS_ABOVE_THE_HEADER


@dataclass(frozen=True)
class Tab:
    name: str
    rows: dict[int, list[str]]
    """The rows that are not blank, by the numbers that their author sees."""
    is_too_long: bool
    """There are more rows, which have not been read."""


def tabs_in(source: bytes | str) -> list[Tab]:
    """A workbook's tabs that are neither hidden nor empty. Text is one tab, with no name."""
    if isinstance(source, bytes) and workbooks.is_a_workbook(within_the_limit(source)):
        tabs = [_tab(name, rows) for name, rows in workbooks.visible_sheets(source)]
    else:
        text = as_text(source) if isinstance(source, bytes) else source.removeprefix("\ufeff")
        within_the_limit(text)
        delimiter = max(",;\t", key=lambda each: _fit(each, text))
        tabs = [_tab("", rows_in(text, delimiter))]
    return [tab for tab in tabs if tab.rows]


def too_many_rows() -> BadRoster:
    return BadRoster(f"That roster has over {MOST_ROWS:,} rows, the most that Opsroom reads.")


def _fit(delimiter: str, text: str) -> tuple[int, int, int]:
    """The best finds most headings. With one column, it is the one that splits fewest names."""
    rows = []
    with suppress(BadRoster):
        for _, row in islice(rows_in(text, delimiter), ROWS_ABOVE_THE_HEADER):
            rows.append(row)
    known, width = max(((sum(map(is_a_heading, row)), len(row)) for row in rows), default=(0, 0))
    return known, width, -sum(len(row) > width for row in rows)


def _tab(name: str, rows: Iterable[tuple[int, Sequence[object]]]) -> Tab:
    texts = ((number, _texts(row[: workbooks.MOST_COLUMNS])) for number, row in rows if row)
    filled = dict(islice((each for each in texts if each[1]), _MOST_READ + 1))
    return Tab(name, filled, is_too_long=len(filled) > _MOST_READ)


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
