"""A rule set as people look it up: its options, its tables and our rulings."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from opsroom.engine.codec import Json, to_json
from opsroom.engine.rules.odds import as_percentage, chances
from opsroom.engine.rules.options import OptionHelp, describe_options
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import AGAIN, Catalogue, Check, NamedNumber, Origin, Table
from opsroom.engine.ruleset import RuleSet


@dataclass(frozen=True)
class TableHelp:
    """A table, check, named number or catalogue, laid out as rows."""

    id: str
    title: str
    origin: Origin
    note: str
    chapter: str
    dice: str | None
    columns: list[str]
    rows: list[list[Json]]
    family: str
    """The title of the like tables that it is edited with, if there are any."""
    is_a_stand_in: bool
    """As printed it is our stand-in, whether or not the club has replaced it."""


@dataclass(frozen=True)
class RulingHelp:
    id: str
    text: str
    why: str


@dataclass(frozen=True)
class Description:
    id: str
    title: str
    summary: str
    credit: str
    options: list[OptionHelp]
    tables: list[TableHelp]
    """In the order of play."""
    rulings: list[RulingHelp]
    house: str
    """The text of the house rules that are among the tables."""
    in_force: dict[str, Json]
    """The value of each option, by its name."""
    changeable: list[str]
    """The options that can be changed in a campaign that is under way."""
    addable: list[str]
    """The ids of the tables and checks that the club's own rows allow it to add."""
    starters: dict[str, str]
    """The text of each ready-made set of house rules, by its name."""
    in_words: dict[str, list[str]]
    """The rules as plain sentences under headings, if the rule set has no author's text."""

    @property
    def house_tables(self) -> list[TableHelp]:
        return [table for table in self.tables if table.origin is Origin.HOUSE]

    def dropped_by(self, later: "Description") -> list[str]:
        """The titles of the club's own entries that would be as printed again under `later`."""
        kept = {table.id for table in later.house_tables}
        return [table.title for table in self.house_tables if table.id not in kept]

    def summary_json(self) -> Json:
        return {name: getattr(self, name) for name in ("id", "title", "summary", "credit")}

    def to_json(self) -> Json:
        return to_json(self)


def describe(rules: RuleSet[Any], book: Rulebook, house: str, options: Json) -> Description:
    return Description(
        rules.id,
        rules.title,
        rules.summary,
        rules.credit,
        describe_options(rules.options),
        [_help_for(name, book, rules) for name in _in_the_order_of_play(book, rules)],
        [RulingHelp(name, ruling.text, ruling.why) for name, ruling in book.rulings.items()],
        house,
        options,
        list(rules.changeable),
        [
            name
            for each in rules.may_add(book)
            if (name := each.partition(".")[2]) not in book.entries
        ],
        dict(rules.starters),
        {heading: list(sentences) for heading, sentences in rules.in_words(book).items()},
    )


def _help_for(name: str, book: Rulebook, rules: RuleSet[Any]) -> TableHelp:
    entry, printed = book.entries[name], rules.rulebook.entries.get(name)
    return TableHelp(
        name,
        entry.title,
        entry.origin,
        entry.note,
        _chapter_of(name, rules),
        *_laid_out(entry),
        next((title for title, ids in rules.families.items() if fnmatchcase(name, ids)), ""),
        is_a_stand_in=bool(printed and printed.origin is Origin.STAND_IN),
    )


def _in_the_order_of_play(book: Rulebook, rules: RuleSet[Any]) -> list[str]:
    patterns = [pattern for each in rules.chapters.values() for pattern in each]

    def place(name: str) -> tuple[int, str]:
        matching = (number for number, each in enumerate(patterns) if fnmatchcase(name, each))
        return next(matching, len(patterns)), _chapter_of(name, rules)

    unused = rules.unused(book)
    return sorted((name for name in book.entries if name not in unused), key=place)


def _chapter_of(name: str, rules: RuleSet[Any]) -> str:
    for chapter, patterns in rules.chapters.items():
        if any(fnmatchcase(name, pattern) for pattern in patterns):
            return chapter
    printed = rules.rulebook.entries.get(name)
    return printed.chapter if printed else ""


def _laid_out(
    entry: Table | Check | NamedNumber | Catalogue,
) -> tuple[str | None, list[str], list[list[Json]]]:
    match entry:
        case Table(rows=printed) if not printed:
            rows = [[total, as_percentage(chance)] for total, chance in chances(entry).items()]
            return entry.dice, ["total", "chance"], rows
        case Table() | Check():
            rows = [
                [entry.totals_for(outcome), outcome, as_percentage(chance)]
                for outcome, chance in chances(entry).items()
            ]
            if isinstance(entry, Table) and (again := entry.totals_for(AGAIN)):
                rows.append([again, AGAIN, ""])
            return entry.dice, ["total", "outcome", "chance"], rows
        case NamedNumber():
            return None, ["value"], [[entry.value]]
        case Catalogue():
            rows_in_full = [entry.if_blank | row for row in entry.rows]
            columns = [
                e
                for e in entry.columns
                if any(row.get(e, "") not in ("", []) for row in rows_in_full)
            ]
            return None, columns, [[row.get(key, "") for key in columns] for row in rows_in_full]
