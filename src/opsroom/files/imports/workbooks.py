"""The sheets of an xlsx, ods or xls workbook, a row at a time.

No sheet is ever laid out as a whole rectangle, which one stray cell in a far corner would make
too large for memory. An error cell comes as its text, such as "#REF!".
"""

import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from typing import TypeAlias
from zipfile import ZipFile

import openpyxl
import xlrd

from opsroom.engine.errors import BadRoster
from opsroom.files.imports import ods

Rows: TypeAlias = Iterable[tuple[int, Sequence[object]]]

MOST_COLUMNS = 200
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LAST_ROW = 2**20
_MOST_UNZIPPED, _MOST_HELD_WHOLE = 100 * 1024 * 1024, 20 * 1024 * 1024

# It warns of the styles and extensions that it skips, and none of those holds a value.
warnings.filterwarnings("ignore", module="openpyxl")


def is_a_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLE))


def visible_sheets(content: bytes) -> Iterator[tuple[str, Rows]]:
    """Each sheet's name and rows. Take the rows that you want before going on to the next."""
    with _readable():
        for name, rows in _xls(content) if content.startswith(_OLE) else _zipped(content):
            yield name, _each_readable(rows)


def _zipped(content: bytes) -> Iterator[tuple[str, Rows]]:
    with ZipFile(io.BytesIO(content)) as zipped:
        sizes = {each.filename: each.file_size for each in zipped.infolist()}
        streamed = ("xl/worksheets/", "xl/media/", "Pictures/", ods.CONTENT)
        held_whole = sum(size for name, size in sizes.items() if not name.startswith(streamed))
        if sum(sizes.values()) > _MOST_UNZIPPED or held_whole > _MOST_HELD_WHOLE:
            raise BadRoster("That workbook is far too large. Save the roster by itself.")
        if ods.CONTENT not in sizes:
            yield from _xlsx(content)
            return
        with zipped.open(ods.CONTENT) as xml:
            yield from ods.visible_sheets(xml, MOST_COLUMNS + 1)


def _xlsx(content: bytes) -> Iterator[tuple[str, Rows]]:
    book = openpyxl.load_workbook(
        io.BytesIO(content), read_only=True, data_only=True, keep_links=False
    )
    with closing(book):
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            # Otherwise every row is padded out to the size that the sheet claims to have.
            sheet.reset_dimensions()
            yield sheet.title, enumerate(islice(sheet.iter_rows(values_only=True), _LAST_ROW), 1)


def _xls(content: bytes) -> Iterator[tuple[str, Rows]]:
    with xlrd.open_workbook(file_contents=content, ragged_rows=True, logfile=io.StringIO()) as book:

        def value_of(cell: xlrd.sheet.Cell) -> object:
            if cell.ctype == xlrd.XL_CELL_DATE:
                return xlrd.xldate_as_datetime(cell.value, book.datemode)
            is_an_error = cell.ctype == xlrd.XL_CELL_ERROR
            return xlrd.error_text_from_code[cell.value] if is_an_error else cell.value

        for sheet in (each for each in book.sheets() if not each.visibility):
            yield sheet.name, enumerate((list(map(value_of, row)) for row in sheet.get_rows()), 1)


def _each_readable(rows: Rows) -> Rows:
    with _readable():
        yield from rows


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except BadRoster:
        raise
    # The libraries have no error of their own for a damaged file, and may fail in any way.
    except Exception as error:
        raise BadRoster(
            "That is not a workbook that can be read. Take off any password, and save it again as"
            " xlsx, ods or CSV."
        ) from error
