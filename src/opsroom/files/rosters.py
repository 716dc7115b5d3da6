"""Finding the roster in a grid: its header, its rows, and what is neither."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from xlsxwriter.utility import xl_col_to_name

from opsroom.engine.errors import BadRoster
from opsroom.engine.sheets.boxes import plain
from opsroom.engine.sheets.importing import NAME, Row, Rows
from opsroom.engine.wording import listed
from opsroom.files.grids import MOST_ROWS, ROWS_ABOVE_THE_HEADER, Grid, grids_in, too_many_rows
from opsroom.files.headings import is_known, meaning_of

_NO_ENTRY = ("-", "\N{EN DASH}", "\N{EM DASH}", "n/a", "N/A")
_NO_PILOT = re.compile(
    r"\W*|sum|(.+ )?totals?:?|\w+ (flight|section|staffel|schwarm):?", re.IGNORECASE
)
"""A rule across the page, a row of totals, or the heading of a flight."""


@dataclass(frozen=True)
class Reading:
    rows: Rows
    passed_over: list[str]
    """A sentence for each part of the file that is no part of the roster."""


def roster_grid(content: bytes, side: str | None) -> tuple[Grid, list[str]]:
    """The grid that holds the roster, and the names of any other worksheets."""
    grids = grids_in(content)
    headed = {name: grid for name, grid in grids.items() if _header_of(grid) is not None}
    named = [name for name in headed if plain(name) in (plain(side or "roster"), "roster")]
    match named or list(headed):
        case [name]:
            return headed[name], [each for each in grids if each != name and any(grids[each])]
        case []:
            raise BadRoster("No column is headed Name or Pilot. A roster needs that one at least.")
        case several:
            raise BadRoster(
                f"The worksheets {listed(several)} could each be the roster. Call one Roster, or"
                " name each for its side and give the side."
            )


def read_roster(content: bytes, side: str | None, seat: str | None) -> Reading:
    grid, other_sheets = roster_grid(content, side)
    top = _header_of(grid) or 0
    passed_over = [f"Ignored the worksheet {name}." for name in other_sheets]
    passed_over += [_ignored(n, row, "above the header") for n, row in enumerate(grid[:top]) if row]
    headings = list(_headings(grid, top))
    meanings = {heading: meaning_of(heading) for heading in headings if heading}
    names = [heading for heading in meanings if meanings[heading] == NAME]

    rows = []
    for index, row in enumerate(grid[top + 1 :], start=top + 1):
        cells = {h: cell for h, cell in zip(headings, row, strict=False) if cell}
        first = cells.get(names[0]) or next(iter(cells.values()), "")
        if row == grid[top] or (first and _NO_PILOT.fullmatch(first)):
            passed_over.append(_ignored(index, row, "which is no pilot"))
        elif cells:
            entries = {h: cell for h, cell in cells.items() if cell not in _NO_ENTRY or h in names}
            rows.append(Row(f"Row {index + 1}", entries))
    if len(rows) > MOST_ROWS:
        raise too_many_rows()
    if not rows:
        raise BadRoster(f"There is nobody under the header in row {top + 1}.")
    return Reading(Rows(meanings, rows, side, seat), passed_over)


def _header_of(grid: Grid) -> int | None:
    """A title may itself be "Pilots", so it is the row with most headings that we know."""
    near_the_top = enumerate(grid[:ROWS_ABOVE_THE_HEADER])
    headers = {index: row for index, row in near_the_top if NAME in map(meaning_of, row)}
    widths = {n: (sum(map(is_known, row)), sum(map(bool, row))) for n, row in headers.items()}
    return max(widths, key=widths.__getitem__, default=None)


def _headings(grid: Grid, top: int) -> Iterator[str]:
    """One for each column. That of a column which has none, or has another's, gives its letter."""
    seen = set()
    for index, (heading, *cells) in enumerate(zip_longest(*grid[top:], fillvalue="")):
        letter = xl_col_to_name(index)
        if heading and plain(heading) in seen and is_known(heading):
            raise BadRoster(f"Row {top + 1}, column {letter}: {heading} heads two columns.")
        if not heading:
            yield f"column {letter}" if any(cells) else ""
        else:
            yield f"{heading} (column {letter})" if plain(heading) in seen else heading
            seen.add(plain(heading))


def _ignored(index: int, row: list[str], why: str) -> str:
    return f"Ignored row {index + 1}, {why}: {' '.join(filter(None, row))}"
