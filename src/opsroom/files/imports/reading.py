"""What a spreadsheet was taken for, in the shape of the spreadsheet itself."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from opsroom.engine.sheets.importing import NEW, Rows
from opsroom.engine.wording import listed
from opsroom.files.imports.columns import Column
from opsroom.files.imports.decisions import OUT, Decision, Matter
from opsroom.files.imports.layout import Line
from opsroom.files.imports.sides import NO_SIDE
from opsroom.files.imports.values import Cell

HEADER = "header"
_MOST_ASKED, _MOST_PLACES, _MOST_OPTIONS = 40, 6, 12

Argument = Callable[[str, str, str], str]
"""How one of Opsroom's interfaces writes an argument, from its name, any key and any value."""


@dataclass
class RowRead:
    where: str
    line: Line
    decision: Decision
    side: str | None = None
    """None if the row is out, or while its side is an open question."""
    name: str = ""
    match: Decision | None = None

    @property
    def is_the_header(self) -> bool:
        return self.decision.taken == HEADER

    @property
    def why_it_is_out(self) -> str:
        """Opsroom's own reason, if it was sure of one."""
        return "" if self.decision.is_in_doubt or self.decision.given else self.decision.why

    @property
    def is_in(self) -> bool:
        return self.decision.taken not in (OUT, HEADER) and not (
            self.match and self.match.taken == OUT
        )


@dataclass(frozen=True)
class TableRead:
    tab: str
    columns: list[Column]
    rows: list[RowRead]


@dataclass(frozen=True)
class Reading:
    rows: Rows
    """What would be entered, with the suggestion for each open question."""
    sides: dict[str, str]
    tables: list[TableRead]
    decisions: list[Decision]
    cells: Mapping[str, Sequence[Cell]]
    """The cells in which a value comes, by the key of its decision."""
    faults: list[str] = field(default_factory=list)
    """What must be put right, besides the open questions."""
    refused_answers: list[str] = field(default_factory=list)
    needless_answers: list[str] = field(default_factory=list)

    @property
    def bad_answers(self) -> list[str]:
        return self.refused_answers + self.needless_answers

    def part(self, first: int, count: int) -> Iterator[tuple[TableRead, list[RowRead]]]:
        """Some of the rows, counted through all the tables, with the tables that they are in."""
        for table in self.tables:
            if rows := table.rows[max(first, 0) : max(first + count, 0)]:
                yield table, rows
            first -= len(table.rows)

    def of(self, matter: Matter) -> list[Decision]:
        return [each for each in self.decisions if each.matter == matter]

    @property
    def questions(self) -> list[Decision]:
        return [each for each in self.decisions if each.is_open]

    @property
    def can_be_entered(self) -> bool:
        """Whether it is complete, once the suggestions have been accepted."""
        return not self.faults and all(each.guess for each in self.questions)

    def asks(self, question: Decision) -> str:
        """A question's words, with the cells that it bears on."""
        if question.matter is not Matter.VALUE or not (cells := self.cells.get(question.key)):
            return question.why
        rows = list(dict.fromkeys(each.row.removeprefix("Row ") for each in cells))
        more = [f"{len(rows) - _MOST_PLACES} more"] if rows[_MOST_PLACES:] else []
        where = f"{'Rows' if rows[1:] else 'Row'} {listed([*rows[:_MOST_PLACES], *more])}"
        return f"{where}, column {cells[0].column}: {question.why}"

    def fate_of(self, row: RowRead) -> str:
        """What a row was taken for, in a few words."""
        if not row.is_in:
            return f"Out, as {row.why_it_is_out}" if row.why_it_is_out else "Out"
        if not (row.side and row.match):
            return "In, once its side is known"
        who = f"{row.name}, who is new" if row.match.taken == NEW else row.match.label
        return f"{self.sides[row.side]}: {who}"

    def advice(self, argument: Argument) -> list[str]:
        """A line for each open question, which says what to add to answer it."""
        asked = (f"{self.asks(each)} Add {self._how(each, argument)}." for each in self.questions)
        lines = list(dict.fromkeys(asked))
        lines[_MOST_ASKED:] = (
            [f"And {len(lines) - _MOST_ASKED} more."] if lines[_MOST_ASKED:] else []
        )
        at_fault = (
            self.cells.get(each.key) for each in self.questions if each.matter is Matter.VALUE
        )
        if columns := [
            argument(Matter.COLUMN, cells[0].column, OUT) for cells in at_fault if cells
        ]:
            lines.append(f"To leave out a whole column, add {' or '.join(dict.fromkeys(columns))}.")
        return lines

    def _how(self, question: Decision, argument: Argument) -> str:
        has_no_sides = not any(row.side for table in self.tables for row in table.rows)
        if question.keys[-1] == NO_SIDE and has_no_sides:
            return " or ".join(argument("side", "", side) for side in self.sides)
        first = str(question.guess or next(iter(question.options)))
        others = [each for each in question.options if each != first]
        if question.takes_any_text or others[_MOST_OPTIONS:]:
            others = ["anything that fits", *([OUT] if first != OUT else [])]
        answer = argument(question.matter, question.keys[-1], first)
        if question.matter is Matter.NAME:
            whom = {
                each: f" for {label}"
                for each, label in question.options.items()
                if each not in (NEW, OUT)
            }
            answer, others = (
                answer + whom.get(first, ""),
                [each + whom.get(each, "") for each in others],
            )
        return f"{answer} (or else {', '.join(others)})" if others else answer

    def remarks(self) -> Iterator[str]:
        """Sentences on all that was not simply taken as it stood."""
        for tab in (each for each in self.of(Matter.TAB) if each.taken == OUT):
            yield f"Ignored the tab {tab.key}."
        yield from dict.fromkeys(_account_for(table.columns) for table in self.tables)
        yield from self.left_out()
        for value in (
            each for each in self.of(Matter.VALUE) if each.taken and each.key in self.cells
        ):
            cell = self.cells[value.key][0]
            what = f"{cell.text[:80]!r}, in the column {cell.column},"
            yield (
                f"{what} is left out."
                if value.taken == OUT
                else f"{what} is read as {value.taken}."
            )

    def left_out(self) -> Iterator[str]:
        for row in (row for table in self.tables for row in table.rows):
            if not (row.is_in or row.is_the_header):
                why = f", as {row.why_it_is_out}" if row.why_it_is_out else ""
                yield f"{row.where} is left out{why}: {row.line.text[:200]}"


def _account_for(columns: Sequence[Column]) -> str:
    read = []
    for column in (each for each in columns if each.meaning != OUT):
        title = column.decision.options[column.meaning]
        is_plain = title.casefold().startswith(column.called.casefold())
        read.append(column.called if is_plain else f"{column.called} as {title}")
    ignored = [each.called for each in columns if each.meaning == OUT]
    return f"Read {listed(read) or 'nothing'}" + (
        f"; ignored {listed(ignored)}." if ignored else "."
    )
