"""Reading tabs of text against a campaign's listings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from opsroom.engine.errors import BadRoster, unknown
from opsroom.engine.play.imports import Books
from opsroom.engine.sheets.boxes import plain
from opsroom.engine.sheets.importing import Rows
from opsroom.files.imports import columns, layout
from opsroom.files.imports.columns import Meanings
from opsroom.files.imports.decisions import IN, OUT, Answers, Decider, Decision, Matter
from opsroom.files.imports.entries import Entries
from opsroom.files.imports.layout import Table
from opsroom.files.imports.reading import HEADER, Reading, TableRead
from opsroom.files.imports.rows import RowReader, keys_of
from opsroom.files.imports.sides import Sides
from opsroom.files.imports.tabs import MOST_ROWS, ROWS_ABOVE_THE_HEADER, Tab, too_large
from opsroom.files.imports.targets import Target


def read(
    tabs: Sequence[Tab],
    books: Books,
    answers: Answers,
    *,
    side: str | None = None,
    into: str | None = None,
    seat: str | None = None,
) -> Reading:
    if not tabs:
        raise BadRoster("That is empty. No column is headed Name or Pilot.")
    lists = {
        name: [Target(each, is_unseen=books.are_unseen) for each in listings]
        for name, listings in books.lists.items()
    }
    into = into or max(lists, key=lambda name: _fit(tabs, Meanings(lists[name])))
    if into not in lists:
        raise BadRoster(unknown("list", into, lists))
    return _Reader(lists[into], Decider(answers), side).read(tabs, Rows([], seat, into))


def _fit(tabs: Sequence[Tab], meanings: Meanings) -> int:
    """The most headings that any row near the top has."""
    tops = (row for tab in tabs for row in list(tab.rows.values())[:ROWS_ABOVE_THE_HEADER])
    return max(map(meanings.headings.count_in, tops))


class _Reader:
    def __init__(self, targets: Sequence[Target], decider: Decider, side: str | None) -> None:
        self._decider, self._meanings = decider, Meanings(targets)
        self._sides = Sides(targets, side, decider)
        self._entries = Entries(targets, decider)

    def read(self, tabs: Sequence[Tab], rows: Rows) -> Reading:
        tabs = self._chosen(tabs)
        if any(tab.is_too_large for tab in tabs):
            raise too_large()
        names_tabs = len(tabs) > 1
        tables = [table for tab in tabs for table in self._tables_in(tab, names_tabs)]
        reader = RowReader(self._sides, self._entries, self._decider, names_tabs=names_tabs)
        read: list[TableRead] = []
        faults: list[str] = []
        for table, heading in zip(tables, self._side_headings(tables), strict=True):
            its_columns = self._meanings.columns_of(table, self._decider)
            faults += columns.faults_in(its_columns) if table.lines else []
            read.append(TableRead(table.tab, its_columns, reader.read(table, its_columns, heading)))
        if len(self._entries) > MOST_ROWS:
            raise too_large()
        entered = self._entries.settle()
        reading = Reading(
            replace(rows, rows=entered),
            self._sides.names,
            read,
            list(self._decider.made.values()),
            self._entries.values.cells,
            [*dict.fromkeys(faults), *self._entries.faults],
            list(dict.fromkeys(self._decider.refusals)),
            list(self._decider.answers_to_nothing()),
        )
        if not entered and reading.can_be_entered:
            reading.faults.extend(["There is nobody to import.", *islice(reading.left_out(), 5)])
        return reading

    def _chosen(self, tabs: Sequence[Tab]) -> list[Tab]:
        """The tabs that are named for a side or as the roster, or else the one that fits best."""
        if len(tabs) == 1:
            return list(tabs)
        fits = {tab.name: self._fit_of(tab) for tab in tabs}
        headed = [tab for tab in tabs if fits[tab.name] > (0, 0)]
        named = [e for e in headed if plain(e.name) == "roster" or self._sides.mentioned(e.name)]
        best = [each for each in tabs if fits[each.name] == max(fits.values())]
        chosen = []
        for tab in tabs:
            # A tab that fits as well as a side's own may be the other side's.
            is_in_doubt = (
                tab not in named and tab in best and len({e.name for e in named + best}) > 1
            )
            guess = IN if tab in (named or best) and not (is_in_doubt and not headed) else OUT
            is_in_doubt |= tab not in named and bool(self._sides.called(tab.name))
            why = f"Is the tab {tab.name} a part of the roster?" if is_in_doubt else ""
            options = {IN: "Read it", OUT: "Leave out"}
            decision = Decision(Matter.TAB, [tab.name], why, options, guess, is_in_doubt)
            chosen += [tab] if self._decider.decide(decision).taken == IN else []
        return chosen

    def _fit_of(self, tab: Tab) -> tuple[int, int]:
        """Best is a name and another heading. A log, in which names come again, is poor."""
        headings = self._meanings.headings
        if not (headers := layout.headers_of(tab, headings)):
            return 0, 0
        header = tab.rows[headers[0]]
        column = headings.names_in(header)[0]
        names = [row[column] for n, row in tab.rows.items() if n > headers[0] and row[column:]]
        is_a_log = len(set(names)) * 2 < len(names)
        return (0, 1) if tab.is_too_large or is_a_log else (1, int(headings.count_in(header) > 1))

    def _tables_in(self, tab: Tab, names_tabs: bool) -> Iterator[Table]:
        headings = self._meanings.headings
        said = {
            n: self._decider.answer_to(Matter.ROW, keys_of(tab.name, str(n), names_tabs))
            for n in tab.rows
        }
        given = [number for number in tab.rows if said[number] == HEADER]
        found = layout.headers_of(tab, headings) or ([] if given else layout.header_by_shape(tab))
        headers = {*given, *(number for number in found if not said[number])}
        return layout.tables_in(
            tab, headers, headings, lambda text: bool(self._sides.mentioned(text))
        )

    def _side_headings(self, tables: Sequence[Table]) -> Iterator[str]:
        """For each table, the title or tab that stands for its side, if any does."""
        mentioned = self._sides.mentioned
        nearest = [table.titles[-1].text if table.titles else "" for table in tables]
        tabs = {table.tab for table in tables}
        above: dict[str, str] = {}
        for table, title in zip(tables, nearest, strict=True):
            headed = (table.headings[n] for n in self._meanings.headings.names_in(table.headings))
            titles = (*headed, *(line.text for line in reversed(table.titles)))
            heading = next(filter(mentioned, titles), "")
            # Where one table is titled for a side, another's title is for a side as well.
            if not heading and title and any(map(mentioned, nearest)):
                heading = title
            heading = heading or ("" if table.has_a_neighbour else above.get(table.tab, ""))
            if not heading and any(map(mentioned, tabs)) and plain(table.tab) != "roster":
                heading = table.tab
            above[table.tab] = heading
            yield heading
