"""Tables, checks, named numbers and catalogues. Each says where it came from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import TypeAlias

from opsroom.engine.codec import NO_EXTRAS, Json
from opsroom.engine.rules.dice import Dice

Result: TypeAlias = int | str

AGAIN = "roll again"
"""The outcome of a row that the umpire rolls past."""

AllowedValues: TypeAlias = Sequence[Result] | type[str]
"""The outcomes or values that a rule can work with: some of them, a `range`, or `str` for any."""

_TOTALS = re.compile(r"(-?\d{1,4})(?:-(-?\d{1,4}))?", re.ASCII)


class Origin(StrEnum):
    SOURCE = "source"
    RULING = "ruling"
    STAND_IN = "stand-in"
    HOUSE = "house"


@dataclass(frozen=True, kw_only=True)
class Printed:
    """What every entry of a rulebook has."""

    __pydantic_config__ = NO_EXTRAS

    title: str
    origin: Origin
    note: str = ""
    chapter: str = ""
    """Its heading on the Rules page, unless the rule set's `chapters` give it one."""
    set_up_only: bool = False
    """No rule uses the entry after set-up, so house rules for it are refused from then on."""


@dataclass(frozen=True, kw_only=True)
class Rolled(Printed):
    dice: str

    @cached_property
    def thrown(self) -> Dice:
        return Dice.parse(self.dice)


@dataclass(frozen=True, kw_only=True)
class Table(Rolled):
    """Maps totals such as `"2-3"` to outcomes. With no rows, the total is the outcome."""

    rows: dict[str, Result] = field(default_factory=dict)
    modified: bool = False
    """Modifiers can carry a roll beyond the dice. A printed row out there says as much."""

    def __post_init__(self) -> None:
        totals = self.thrown.totals
        if not self.rows:
            return
        covered = self._by_total
        for total in range(min(totals[0], *covered), max(totals[-1], *covered) + 1):
            if total not in covered:
                raise ValueError(f"no row covers a total of {total}")
        if all(covered[total] == AGAIN for total in totals):
            raise ValueError("every row says to roll again")

    @cached_property
    def _by_total(self) -> dict[int, Result]:
        by_total: dict[int, Result] = {}
        for row, outcome in self.rows.items():
            for total in totals_of(row):
                if total in by_total:
                    raise ValueError(f"two rows cover a total of {total}")
                by_total[total] = outcome
        return by_total

    @cached_property
    def outcomes(self) -> list[Result]:
        """What an unmodified or modified roll can come to, in row order, each once."""
        found = self.rows.values() if self.rows else self.thrown.totals
        return [outcome for outcome in dict.fromkeys(found) if outcome != AGAIN]

    @property
    def rows_beyond_the_dice(self) -> list[str]:
        return [row for row in self.rows if set(totals_of(row)).isdisjoint(self.thrown.totals)]

    @property
    def takes_modifiers(self) -> bool:
        return self.modified or any(total not in self.thrown.totals for total in self._by_total)

    def totals_for(self, outcome: Result) -> str:
        return ", ".join(totals for totals, each in self.rows.items() if each == outcome)

    def with_dice(self, dice: str) -> "Table":
        """The table as it is for other dice. Its end rows reach as far as they do."""
        rows, totals = dict(self.rows), Dice.parse(dice).totals
        if rows and totals[0] < (lowest := min(self._by_total)):
            rows = {f"{totals[0]}-{lowest - 1}": self._by_total[lowest], **rows}
        if rows and totals[-1] > (highest := max(self._by_total)):
            rows[f"{highest + 1}-{totals[-1]}"] = self._by_total[highest]
        return replace(self, dice=dice, rows=rows)

    def outcome(self, faces: Sequence[int], total: int) -> Result:
        """A total beyond either end uses the end row."""
        if not self.rows:
            return total
        rows = self._by_total
        return rows[total if total in rows else min(max(total, min(rows)), max(rows))]


@dataclass(frozen=True, kw_only=True)
class Check(Rolled):
    """Succeeds on a total of at least or at most something, or on doubles."""

    at_least: int | None = None
    at_most: int | None = None
    doubles: bool = False
    success: str = "success"
    failure: str = "failure"

    def __post_init__(self) -> None:
        if [self.at_least is not None, self.at_most is not None, self.doubles].count(True) != 1:
            raise ValueError("give exactly one of at_least, at_most and doubles")
        if self.doubles and self.thrown.each != (self.thrown.sides,) * 2:
            raise ValueError("doubles need two dice")
        if self.success == self.failure:
            raise ValueError("success and failure need different words")

    @property
    def needs(self) -> str:
        if self.doubles:
            return "doubles"
        return f"{self.at_most} or less" if self.at_least is None else f"{self.at_least} or more"

    @property
    def outcomes(self) -> list[Result]:
        return [self.success, self.failure]

    def totals_for(self, outcome: Result) -> str:
        return self.needs if outcome == self.success else "otherwise"

    def outcome(self, faces: Sequence[int], total: int) -> Result:
        if self.at_least is not None:
            passed = total >= self.at_least
        elif self.at_most is not None:
            passed = total <= self.at_most
        else:
            passed = faces[0] == faces[1]
        return self.success if passed else self.failure


@dataclass(frozen=True, kw_only=True)
class NamedNumber(Printed):
    value: int


@dataclass(frozen=True, kw_only=True)
class Catalogue(Printed):
    """Rows that are looked up and not rolled, such as a list of aircraft."""

    rows: list[dict[str, Json]]
    key: list[str] = field(default_factory=list)
    """The columns by which the rules look a row up, so that no two rows may agree in them all."""
    complete: bool = False
    """The rules may look up any of the printed keys, so a club can drop none of those rows."""
    refers: dict[str, list[str]] = field(default_factory=dict)
    """By column, where a club's value must also stand if the rules are ever to come to it.

    Each place is a pattern for the ids of tables, or for `catalogue.column`. Any one will do.
    """
    example: dict[str, Json] = field(default_factory=dict)
    """A row that shows the columns of a catalogue which is printed empty."""
    choices: dict[str, list[str]] = field(default_factory=dict)
    """By column, all that it may hold, where that is a few words."""
    if_blank: dict[str, Json] = field(default_factory=dict)
    """By column, what a cell holds if it is left blank or left out."""
    single: bool = False
    """The catalogue always has one row, whose cells are settings."""

    @cached_property
    def columns(self) -> dict[str, set[type]]:
        """The types that each column holds."""
        columns: dict[str, set[type]] = {}
        rows = self.example, *self.rows, self.if_blank
        for column, value in (cell for row in rows for cell in row.items()):
            columns.setdefault(column, set()).add(type(value))
        return columns

    def needs(self, column: str) -> bool:
        """Whether no row can do without a column."""
        rows = self.rows or [self.example]
        return column not in self.if_blank and all(column in row for row in rows)


def totals_of(row: str) -> range:
    match = _TOTALS.fullmatch(row.replace(" ", ""))
    totals = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
    if not totals:
        raise ValueError(f"{row!r} is not a total such as 7 or a rising range such as 2-3")
    return totals
