"""Finding the tables on a tab, which may stand one above another or side by side."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from openpyxl.utils import get_column_letter

from opsroom.engine.sheets.boxes import plain
from opsroom.files.imports.tabs import ROWS_ABOVE_THE_HEADER, Tab
from opsroom.files.imports.vocabulary import camp_mentioned

_FIGURE = re.compile(r"[+-]?\d{1,9}(?:[.,]\d+)?", re.ASCII)


@dataclass(frozen=True)
class Line:
    """One table's part of a row."""

    number: int
    cells: list[str]

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))

    @property
    def is_one_cell(self) -> bool:
        return sum(map(bool, self.cells)) == 1


@dataclass(frozen=True)
class Table:
    tab: str
    letters: list[str]
    """The spreadsheet's own letter for each column."""
    titles: list[Line]
    header: Line | None
    headings: list[str]
    lines: list[Line]
    has_a_neighbour: bool
    """Another table has the same rows."""


@dataclass(frozen=True)
class Headings:
    """The plain headings by which a header is known."""

    known: set[str]
    of_names: set[str]

    def count_in(self, row: Sequence[str]) -> int:
        return sum(plain(cell) in self.known for cell in row)

    def names_in(self, row: Sequence[str]) -> list[int]:
        """The columns of names. One may be headed by its side alone: "RAF, Kills"."""
        headed = [n for n, cell in enumerate(row) if plain(cell) in self.of_names]
        sided = [n for n, cell in enumerate(row) if cell and camp_mentioned(cell)]
        return headed or (sided if self.count_in(row) > len(sided) / 2 else [])


def figure_in(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _FIGURE.fullmatch(cell) else None


def headers_of(tab: Tab, headings: Headings) -> list[int]:
    """The numbers of the rows that look like headers which have a column of names."""
    rows = {n: row for n, row in tab.rows.items() if _is_words(row) and headings.names_in(row)}
    near_the_top = [n for n in list(tab.rows)[:ROWS_ABOVE_THE_HEADER] if n in rows]
    if not near_the_top:
        return []
    # A title may itself be "Pilots", so a row with a second heading is better.
    first = max(
        near_the_top,
        key=lambda n: (
            headings.count_in(rows[n]) > 1,
            sum(map(bool, rows[n])) > 1,
            n + 1 not in rows,
        ),
    )
    return [
        number
        for number, row in rows.items()
        if number >= first and (headings.count_in(row) > 1 or row == rows[first])
    ]


def header_by_shape(tab: Tab) -> list[int]:
    """Where no heading is known, the first full row, if it has no figures and later rows have."""
    top = list(tab.rows.items())[:ROWS_ABOVE_THE_HEADER]
    widest = max(sum(map(bool, row)) for _, row in top)
    number, row = next(each for each in top if sum(map(bool, each[1])) * 2 > widest)
    return [number] if _is_words(row) and not all(_is_words(row) for _, row in top) else []


def tables_in(
    tab: Tab, headers: Collection[int], headings: Headings, is_a_side: Callable[[str], bool]
) -> Iterator[Table]:
    """The tables under those rows. With no header, the whole tab is one table."""
    sections: list[list[Line]] = [[]]
    for number, row in tab.rows.items():
        sections += [[]] if number in headers else []
        sections[-1].append(Line(number, row))
    if not headers:
        yield from _side_by_side(tab.name, [], None, sections[0], headings)
    titles = sections[0]
    for (header, *lines), following in pairwise([*sections[1:], []]):
        next_titles = _titles_of(following[0], lines, is_a_side) if following else []
        own = lines[: len(lines) - len(next_titles)]
        yield from _side_by_side(tab.name, titles, header, own, headings)
        titles = next_titles


def _titles_of(header: Line, above: list[Line], is_a_side: Callable[[str], bool]) -> list[Line]:
    """The lines that belong to the next header: words after a gap, or else the name of a side."""
    words = list(takewhile(lambda line: _is_words(line.cells), reversed(above)))[::-1]
    for place, line in list(enumerate(words))[-3:]:
        before = above[len(above) - len(words) + place - 1]
        is_sparse = all(
            len(list(filter(None, e.cells))) * 2 <= len(header.cells) + 1 for e in words[place:]
        )
        if is_sparse and before.number < line.number - 1:
            return words[place:]
    return [line for line in words[-1:] if all(map(is_a_side, filter(None, line.cells)))]


def _side_by_side(
    tab: str, titles: list[Line], header: Line | None, lines: list[Line], headings: Headings
) -> Iterator[Table]:
    width = max(len(line.cells) for line in (*titles, *lines, header) if line)
    starts = [0, *_further_starts(header.cells if header else [], headings)]
    for start, stop in pairwise([*starts, width]):

        def parts(whole: Sequence[Line], start: int = start, stop: int = stop) -> list[Line]:
            cut = (Line(e.number, (e.cells + [""] * width)[start:stop]) for e in whole)
            return [line for line in cut if any(line.cells)]

        own_titles, own_header = parts(titles), next(iter(parts([header] if header else [])), None)
        yield Table(
            tab,
            [get_column_letter(index + 1) for index in range(start, stop)],
            own_titles,
            own_header,
            _headings(own_header, own_titles, headings) if own_header else [""] * (stop - start),
            parts(lines),
            has_a_neighbour=len(starts) > 1,
        )


def _further_starts(header: Sequence[str], headings: Headings) -> Iterator[int]:
    """Between two columns of names, a table starts after a gap or where a heading comes again."""
    start = 0
    for left, right in pairwise(headings.names_in(header)):
        between, seen = range(left + 1, right + 1), set(map(plain, header[start : left + 1]))
        again = (n for n in between if header[n] and plain(header[n]) in seen)
        after_a_gap = (n for n in reversed(between) if not header[n - 1])
        by_its_side = (n for n in [right] if camp_mentioned(header[n]))
        if found := next(after_a_gap, None) or next(again, None) or next(by_its_side, None):
            yield (start := found)


def _headings(header: Line, titles: Sequence[Line], headings: Headings) -> list[str]:
    """A header may take two rows, with some of its cells merged down from the first."""
    above = next((e.cells for e in titles if e.number == header.number - 1), header.cells)
    upper = (cell if plain(cell) in headings.known else "" for cell in above)
    return [cell or other for cell, other in zip(header.cells, upper, strict=True)]


def _is_words(row: Sequence[str]) -> bool:
    return all(figure_in(cell) is None for cell in row)
