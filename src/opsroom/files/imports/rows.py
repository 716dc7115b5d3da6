"""Whether each row of a table is in, and for which side."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from opsroom.files.imports.columns import ID, NATIONALITY, OF_NAMES, SIDE, Column
from opsroom.files.imports.decisions import IN, OUT, Decider, Decision, Matter
from opsroom.files.imports.entries import Entries, Entry
from opsroom.files.imports.layout import Line, Table, figure_in
from opsroom.files.imports.names import Name, is_a_fate, name_in
from opsroom.files.imports.reading import HEADER, RowRead
from opsroom.files.imports.shapes import Form, Judge, Shape, Verdict, form_of
from opsroom.files.imports.sides import Clues, Sides
from opsroom.files.imports.values import NO_ENTRY, is_an_error
from opsroom.files.imports.vocabulary import says_total

_ONE_OF_OUR_IDS = re.compile(r"[a-z]+(?:-[a-z0-9]+)+")


class _Parsed(NamedTuple):
    line: Line
    name: Name
    id: str
    cells: dict[str, list[str]]
    """The cells that say something, by the meanings of their columns."""

    def text_of(self, meaning: str) -> str:
        return " ".join(self.cells.get(meaning, ()))


def keys_of(tab: str, address: str, names_tabs: bool, name: str = "") -> list[str]:
    """A row goes by its name or by its address, which has its tab if there are several."""
    in_full = f"{tab}!{address}"
    return [in_full, *filter(None, [name]), in_full if names_tabs else address]


class RowReader:
    def __init__(
        self, sides: Sides, entries: Entries, decider: Decider, *, names_tabs: bool
    ) -> None:
        self._sides, self._entries, self._decider = sides, entries, decider
        self._names_tabs = names_tabs
        by_side = {side: f"In, for {name}" for side, name in sides.names.items()}
        self._options = {IN: "In", **(by_side if len(by_side) > 1 else {}), OUT: "Out"}

    def read(self, table: Table, columns: Sequence[Column], heading: str) -> list[RowRead]:
        """Every row of the table. Those that are in are added to the entries."""
        read = [self._at_the_top(table, line, OUT) for line in table.titles]
        read += [self._at_the_top(table, table.header, HEADER)] if table.header else []
        parsed = [self._parsed(line, columns) for line in table.lines]
        shapes = [self._shape_of(each, columns) for each in parsed]
        said_above, titles = "", [table.tab, *(line.text for line in table.titles[-1:])]
        fate = next(filter(is_a_fate, titles), "")
        for row, shape, verdict in zip(parsed, shapes, Judge(shapes).verdicts(), strict=True):
            clues = Clues(
                row.text_of(SIDE),
                heading,
                self._entries.knowing(row.name),
                row.text_of(NATIONALITY),
                row.text_of("rank") or row.name.rank,
                row.name.bare,
                said_above,
            )
            read.append(decided := self._decided(table, row, verdict, clues))
            if decided.is_in:
                name = replace(row.name, status=row.name.status or fate)
                self._entries.add(Entry(decided, name, row.id, columns, row.cells))
            elif row.line.is_one_cell:
                heading = row.line.text if shape.is_a_side else heading
                fate = row.line.text if is_a_fate(row.line.text) else ""
            said_above = clues.said or said_above
        return read

    def _parsed(self, line: Line, columns: Sequence[Column]) -> _Parsed:
        cells = defaultdict(list)
        for column in columns:
            if (cell := line.cells[column.index]) and cell not in NO_ENTRY:
                cells[column.meaning].append(cell)
        id_ = "".join(filter(_ONE_OF_OUR_IDS.fullmatch, cells.get(ID, ())))
        name = name_in(cells, is_literal=bool(id_) or not self._entries.are_people)
        return _Parsed(line, name, id_, dict(cells))

    def _shape_of(self, row: _Parsed, columns: Sequence[Column]) -> Shape:
        line, name = row.line, row.name
        # What stands to the left of the name and means nothing is only the row's number.
        first = min((each.index for each in columns if each.meaning in OF_NAMES), default=0)
        filled = {
            each.index
            for each in columns
            if line.cells[each.index] and each.meaning not in (*OF_NAMES, ID)
            if each.index > first or each.meaning != OUT
        }
        figures = {index: figure for index in filled if (figure := figure_in(line.cells[index]))}
        form = form_of(name.bare)
        # A rank may also stand before "(vacant)" or "TBA".
        is_an_officer = (
            name.is_dressed
            and form is not Form.NO_NAME
            and (bool(figures) or not name.bare.isupper())
        )
        is_known = bool(name.typed) and bool(
            row.id
            or is_an_officer
            or is_an_error(name.typed)
            or self._entries.knowing(name)
            or (self._entries.takes_any_name(has_more=bool(filled)) and not says_total(name.bare))
        )
        opening = line.text.partition(" ")[0]
        is_a_side = line.is_one_cell and bool(
            self._sides.called(line.text)
            or self._sides.called(opening)
            or (form is Form.PROSE and self._sides.mentioned(line.text))
        )
        return Shape(line.number, name.bare, filled, figures, is_known and not is_a_side, is_a_side)

    def _at_the_top(self, table: Table, line: Line, guess: str) -> RowRead:
        keys, where = self._place_of(table, line, "")
        why = "it gives the side" if self._sides.mentioned(line.text) else "it is above the header"
        options = {OUT: "Out", HEADER: "The header"} | ({IN: "In"} if guess == HEADER else {})
        options = {guess: options[guess]} if table.has_a_neighbour else options
        return RowRead(
            where,
            line,
            self._decider.decide(
                Decision(Matter.ROW, keys, why if guess == OUT else "", options, guess)
            ),
        )

    def _decided(self, table: Table, row: _Parsed, verdict: Verdict, clues: Clues) -> RowRead:
        keys, where = self._place_of(table, row.line, row.name.typed)
        wanted = self._decider.answer_to(Matter.ROW, keys) or (IN if verdict.is_in else OUT)
        side, only = self._sides.of(clues) if wanted == IN else None, self._sides.only
        if side == OUT:
            verdict, side = (
                Verdict(False, "its side is not being imported"),
                self._sides.only_or_first,
            )
        elif side and only not in (None, side):
            verdict = Verdict(False, f"it is for the {self._sides.names[side]} side")
        why = verdict.why
        if not verdict.is_sure:
            why = f"{where}: is {row.line.text[:80]!r} in or out? {why.capitalize()}."
        options = self._options | ({} if table.has_a_neighbour else {HEADER: "A header"})
        decision = Decision(
            Matter.ROW, keys, why, options, IN if verdict.is_in else OUT, not verdict.is_sure
        )
        decision = self._decider.decide(decision)
        side = decision.taken if decision.taken in self._sides.names else side
        return RowRead(where, row.line, decision, side, row.name.bare)

    def _place_of(self, table: Table, line: Line, name: str) -> tuple[list[str], str]:
        """A row's keys, and what messages call it."""
        address = f"{table.letters[0] if table.has_a_neighbour else ''}{line.number}"
        keys = keys_of(table.tab, address, self._names_tabs, name)
        return keys, f"Row {keys[-1]}"
