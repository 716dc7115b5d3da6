"""Writing and reading CSV and its kin, in a way that keeps every cell text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from opsroom.engine.errors import BadRoster

_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def as_csv(rows: Iterable[Iterable[str | int]]) -> str:
    written = io.StringIO()
    cells = ([_guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(written).writerows(cells)
    return written.getvalue()


def rows_in(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with the number that a spreadsheet would give it."""
    lines = io.StringIO(text, newline=None)
    # No program writes "Sailor" Cole without quoting it, but that is how a person types it.
    nickname = re.compile(
        rf'(?:^|(?<={delimiter})) *("[^"{delimiter}]+" *[^\s"{delimiter}][^{delimiter}\n]*)'
    )
    for number, line in enumerate(lines, start=1):
        if not line.strip(f"{delimiter} \n"):
            continue
        first = nickname.sub(lambda found: '"{}"'.format(found[1].replace('"', '""')), line)
        first = re.sub(rf'(?<=[^"{delimiter}]") +(?={delimiter}|$)', "", first)
        # A quoted cell may go on to further lines, which the reader then takes from `lines`.
        reader = csv.reader(
            chain([first], lines), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        try:
            yield number, [_unguarded(cell) for cell in next(reader)]
        except csv.Error as error:
            raise BadRoster(
                f"Row {number} has a quotation mark that is not closed: {line.strip()[:60]}"
            ) from error


def _guarded(text: str) -> str:
    """A cell, with an apostrophe before it if a spreadsheet would otherwise run it."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def _unguarded(text: str) -> str:
    return text.removeprefix("'") if _LIKE_A_FORMULA.match(text) else text
