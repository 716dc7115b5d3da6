"""Whether the rules can read every row of a club's catalogue, and will ever come to it."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadTable, unknown
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import Catalogue
from opsroom.engine.wording import listed

_LARGEST = 10_000
_UNSHOWABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_Row = dict[str, Json]


def check_catalogue(name: str, shipped: Catalogue, book: Rulebook) -> None:
    rows = book.catalogues[name].rows
    if shipped.single and len(rows) != 1:
        raise BadTable(f"In {name}: there must be one row, not {len(rows)}.")
    for number, row in enumerate(rows, start=1):
        faults = (
            *_misshapen(row, shipped),
            *_repeated(row, rows[: number - 1], shipped.key),
            *_unreached(row, shipped, book),
        )
        if faults:
            raise BadTable(f"In {name}, row {number}: {faults[0]}")
    keys = [[row.get(column) for column in shipped.key] for row in rows]
    for row in shipped.rows if shipped.complete else ():
        if [row.get(column) for column in shipped.key] not in keys:
            wanted = listed([f"{column} {row[column]!r}" for column in shipped.key])
            raise BadTable(f"In {name}: the rules need a row with {wanted}.")


def _misshapen(row: _Row, shipped: Catalogue) -> Iterator[str]:
    for column, value in row.items():
        kinds = shipped.columns.get(column)
        too_large = isinstance(value, int | float) and not abs(value) <= _LARGEST
        if not kinds:
            yield unknown("column", column, shipped.columns)
        elif too_large or type(value) not in (kinds | {int} if float in kinds else kinds):
            yield f"{column} cannot be {value!r}."
        elif isinstance(value, str) and _UNSHOWABLE.search(value):
            yield f"{value!r} holds a character that cannot be shown."
        elif value not in shipped.choices.get(column, [value]):
            yield unknown(column, value, shipped.choices[column])
    for column in shipped.columns:
        if column not in row and shipped.needs(column):
            yield f"its {column} is missing."


def _repeated(row: _Row, earlier: list[_Row], key: list[str]) -> Iterator[str]:
    for number, other in enumerate(earlier, start=1):
        if key and all(row.get(column) == other.get(column) for column in key):
            yield f"it has the same {listed(key)} as row {number}, so only one would count."


def _unreached(row: _Row, shipped: Catalogue, book: Rulebook) -> Iterator[str]:
    """A printed value is let be, so that a club can drop a roll and leave the row behind it."""
    for column, places in shipped.refers.items():
        value = row.get(column)
        is_printed = any(each.get(column) == value for each in shipped.rows)
        if value and not is_printed and value not in list(_values_at(places, book)):
            wanted = " or ".join(map(_in_words, places))
            yield f"the rules would never come to {value!r}. It needs {wanted}."


def _values_at(places: list[str], book: Rulebook) -> Iterator[Json]:
    for pattern, _, column in (place.partition(".") for place in places):
        for name in (each for each in book.entries if fnmatchcase(each, pattern)):
            if column and name in book.catalogues:
                yield from (row.get(column) for row in book.catalogues[name].rows)
            elif name in book.tables:
                yield from book.tables[name].outcomes


def _in_words(place: str) -> str:
    name, _, column = place.partition(".")
    return f"to be a {column} in [catalogues.{name}]" if column else f"a row in [tables.{name}]"
