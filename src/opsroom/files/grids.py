"""From a file's bytes to rows of text: CSV, TSV, xlsx or ods."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook

from opsroom.engine.errors import BadRoster
from opsroom.files.headings import is_known
from opsroom.files.reading import as_text, within_the_limit

Grid = list[list[str]]

MOST_ROWS = 5000
ROWS_ABOVE_THE_HEADER = 30

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_UNZIPPED = 50 * 1024 * 1024
_MOST_COLUMNS = 200
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def grids_in(content: bytes) -> dict[str, Grid]:
    """A file's grids by the names of their worksheets. A text file has one, with no name."""
    if within_the_limit(content).startswith(_WORKBOOKS):
        return _worksheets(content)
    text = as_text(content)
    try:
        delimiter = max(",;\t", key=lambda each: _fit(each, text))
        rows = _reader(text, delimiter, strict=True)
        return {"": _tidied([_unguarded(cell) for cell in row] for row in rows)}
    except csv.Error as error:
        raise BadRoster(f"That is not a table; is a quotation mark left open? ({error})") from error


def guarded(text: str) -> str:
    """A cell, with an apostrophe before it if a spreadsheet would otherwise run it."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def as_csv(rows: Iterable[Iterable[str | int]], delimiter: str = ",") -> str:
    written = io.StringIO()
    cells = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(written, delimiter=delimiter).writerows(cells)
    return written.getvalue()


def _unguarded(text: str) -> str:
    return text.removeprefix("'") if _LIKE_A_FORMULA.match(text) else text


def _reader(text: str, delimiter: str, *, strict: bool = False) -> Iterable[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _fit(delimiter: str, text: str) -> tuple[int, int, int]:
    """The best finds most headings. With one column, it is the one that splits fewest names."""
    rows = list(islice(_reader(text, delimiter), ROWS_ABOVE_THE_HEADER))
    known, width = max(((sum(map(is_known, row)), len(row)) for row in rows), default=(0, 0))
    return known, width, -sum(len(row) > width for row in rows)


def _worksheets(content: bytes) -> dict[str, Grid]:
    try:
        if content.startswith(b"PK") and _unzipped_size(content) > _MOST_UNZIPPED:
            raise BadRoster("That workbook is far too large. Save the roster by itself.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = (book.get_sheet_by_name(name) for name in book.sheet_names)
        return {each.name: _tidied(each.to_python(skip_empty_area=False)) for each in sheets}
    except (CalamineError, BadZipFile) as error:
        raise BadRoster(f"That is not a workbook that can be read ({error}).") from error


def _unzipped_size(content: bytes) -> int:
    with ZipFile(io.BytesIO(content)) as zipped:
        return sum(each.file_size for each in zipped.infolist())


def _tidied(rows: Iterable[Iterable[object]]) -> Grid:
    """Blank rows stay, so that a message can give a row the number that its author sees."""
    grid: Grid = []
    filled = 0
    for row in rows:
        cells = [_text(cell) for cell in islice(row, _MOST_COLUMNS)]
        grid.append(cells if any(cells) else [])
        if (filled := filled + any(cells)) > MOST_ROWS + ROWS_ABOVE_THE_HEADER:
            raise too_many_rows()
    return grid


def too_many_rows() -> BadRoster:
    return BadRoster(f"That roster has over {MOST_ROWS:,} rows, the most that Opsroom reads.")


def _text(cell: object) -> str:
    whole = isinstance(cell, float) and cell.is_integer()
    return f"{cell:.0f}" if whole else unicodedata.normalize("NFC", " ".join(str(cell).split()))
