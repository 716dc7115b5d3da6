"""The grids of tables and checks, with their odds, gaps and overlaps."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadTable
from opsroom.engine.rules.dice import Dice
from opsroom.engine.rules.odds import as_percentage, chances, ways_to_throw
from opsroom.engine.rules.tables import (
    AGAIN,
    AllowedValues,
    Check,
    Origin,
    Result,
    Table,
    totals_of,
)
from opsroom.web.grids.grid import Column, Grid, Mark, whole_number

_OPEN_ENDED = re.compile(r"(\d{1,3}) ?(?:(\+|or more|and up)|or less)")
_MOST_IN_A_LIST = 20
_CONDITIONS = {"at least": "at_least", "at most": "at_most", "doubles": "doubles"}


def outcome_column(title: str, allowed: AllowedValues, usual: Sequence[str] = ()) -> Column:
    names = "result", "outcome", "effect"
    if isinstance(allowed, type) or (len(allowed) > _MOST_IN_A_LIST and isinstance(allowed, range)):
        return Column(title, usual=[*usual, AGAIN], also_called=names)
    return Column(title, [*map(str, allowed), AGAIN], also_called=names)


def outcome_in(text: str, allowed: AllowedValues, where: str) -> Result:
    takes_numbers = not isinstance(allowed, type) and isinstance(allowed[0], int)
    return whole_number(text, where) if takes_numbers and text.casefold() != AGAIN else text


def in_runs(totals: Collection[int]) -> list[str]:
    """Totals as a table's rows give them: "2-4" and "7"."""
    runs = groupby(enumerate(sorted(totals)), key=lambda each: each[1] - each[0])
    lists = ([total for _, total in run] for _, run in runs)
    return [f"{each[0]}-{each[-1]}" if each[1:] else str(each[0]) for each in lists]


def _totals_in(text: str, dice: Dice) -> Iterator[int]:
    """Read "2-4", "2 to 4", "2, 3", "11+" or "3 or less". On a D10, 0 is 10."""
    for part in re.sub(r" ?(?:\N{EN DASH}|\N{EM DASH}|to) ?", "-", text.casefold()).split(","):
        if dice in (Dice(1, 10), Dice(1, 100)):
            part = re.sub(r"(?<=\d-)0+$|^ ?0+$", str(dice.sides), part)
        if found := _OPEN_ENDED.fullmatch(part.strip()):
            ends = int(found[1]), dice.totals[-1 if found[2] else 0]
            far = max(ends) if found[2] else min(ends)
            part = "{}-{}".format(*sorted([ends[0], far]))
        yield from totals_of(part)


@dataclass(kw_only=True)
class TableGrid(Grid):
    kind = "table"
    grows: bool = True
    allowed: AllowedValues

    @staticmethod
    def of(name: str, table: Table | None, title: str, allowed: AllowedValues) -> "TableGrid":
        rows = [[totals, str(outcome)] for totals, outcome in table.rows.items()] if table else []
        roll = Column("Roll", example="2-3", also_called=["total", "dice", "die", "score"])
        usual = [str(each) for each in table.outcomes] if table and table.rows else []
        return TableGrid(
            id=name,
            title=title,
            note=table.note if table else "",
            dice=table.dice if table else "",
            columns=[roll, outcome_column("Outcome", allowed, usual)],
            rows=rows,
            allowed=allowed,
        )

    def _places_in(self, header: Sequence[str]) -> Sequence[int | None] | None:
        """A table's own header may be its dice and its subject: "2D6, Mission"."""
        with suppress(ValueError):
            self.dice = str(Dice.parse(header[0]))
            return [0, 1]
        return super()._places_in(header) or (None if re.search(r"\d", header[0]) else [0, 1])

    def entries(self) -> dict[str, Json]:
        rows: dict[str, Result] = {}
        try:
            dice = Dice.parse(str(self.dice))
            for number, (roll, outcome) in enumerate(self.rows, start=1):
                where = f"In {self.id}, row {number}"
                for totals in in_runs(set(_totals_in(roll, dice))):
                    if totals in rows:
                        raise ValueError(f"two rows cover a total of {totals}")
                    rows[totals] = outcome_in(outcome, self.allowed, where)
        except ValueError as error:
            raise BadTable(f"In {self.id}: {error}.") from error
        return {self.id: {"dice": str(dice), "rows": rows}}

    def marks(self) -> tuple[list[Mark], Mark]:
        marks = [Mark() for _ in self.rows]
        try:
            dice = Dice.parse(str(self.dice))
        except ValueError:
            return marks, Mark("Write the dice like D10, 2D6+1 or D4+2D6.", is_a_fault=True)
        covers: dict[int, set[int]] = {}
        for place, row in enumerate(self.rows):
            try:
                covers |= {place: set(_totals_in(row[0], dice))} if any(row) else {}
            except ValueError:
                marks[place] = Mark("Write a roll like 7 or 2-3.", is_a_fault=True)
        if not covers:
            return marks, Mark("With no rows, the total itself is the result.")
        covered = set().union(*covers.values())
        reach = range(min(*covered, dice.totals[0]), max(*covered, dice.totals[-1]) + 1)
        for place, mark in self._of_each_row(covers, dice, set(reach) - covered):
            marks[place] = mark
        if gaps := in_runs(set(reach) - covered):
            return marks, Mark(f"No row covers {', '.join(gaps)}.", is_a_fault=True)
        return marks, Mark()

    def _of_each_row(
        self, covers: dict[int, set[int]], dice: Dice, gaps: set[int]
    ) -> Iterator[tuple[int, Mark]]:
        ways, rows_on = ways_to_throw(dice), defaultdict(list)
        for place, totals in covers.items():
            for total in totals:
                rows_on[total].append(place)
        again = {e for place in covers if self.rows[place][1] == AGAIN for e in covers[place]}
        counted = sum(count for total, count in ways.items() if total not in again)
        for place, totals in covers.items():
            share = Fraction(sum(ways.get(total, 0) for total in totals), counted or 1)
            odds = "" if totals & again else as_percentage(share)
            if twice := in_runs([total for total in totals if rows_on[total][1:]]):
                yield place, Mark(f"Another row also has {', '.join(twice)}.", is_a_fault=True)
            elif beside := {min(totals) - 1, max(totals) + 1} & gaps:
                yield place, Mark(f"{odds} · no row has {min(beside)}".strip(" ·"), is_a_fault=True)
            else:
                yield place, Mark(odds if share else "beyond the dice")


@dataclass(kw_only=True)
class CheckGrid(Grid):
    kind = "check"

    success: str

    @staticmethod
    def of(name: str, check: Check | None, title: str) -> "CheckGrid":
        row = ["at least", ""]
        for words, key in _CONDITIONS.items():
            if (needed := getattr(check, key, None)) is not None and needed is not False:
                row = [words, "" if needed is True else str(needed)]
        return CheckGrid(
            id=name,
            title=title,
            note=check.note if check else "",
            dice=check.dice if check else "",
            columns=[Column("It needs", list(_CONDITIONS)), Column("Total", is_a_number=True)],
            rows=[row],
            success=check.success if check else "success",
        )

    def entries(self) -> dict[str, Json]:
        words, total = self.rows[0] if self.rows else ("", "")
        key = _CONDITIONS.get(words, "at_least")
        needed = True if key == "doubles" else whole_number(total, f"In {self.id}")
        return {self.id: {"dice": self.dice, key: needed}}

    def marks(self) -> tuple[list[Mark], Mark]:
        try:
            check = Check(title="", origin=Origin.HOUSE, **self.entries()[self.id])
            mark = Mark(
                f"{self.success.capitalize()}: {as_percentage(chances(check)[check.success])}"
            )
        except (BadTable, ValueError):
            mark = Mark("Give dice such as 2D6, and the total that they need.", is_a_fault=True)
        return [Mark() for _ in self.rows], mark
