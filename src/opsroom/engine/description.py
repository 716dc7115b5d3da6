"""A rule set as people look it up: its options, its tables and our rulings."""

from dataclasses import dataclass
from typing import Any

from opsroom.engine.codec import Json, to_json
from opsroom.engine.options import OptionHelp, describe_options
from opsroom.engine.ruleset import RuleSet
from opsroom.engine.tables import Catalogue, Check, NamedNumber, Origin, Table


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
    rulings: list[RulingHelp]

    def summary_json(self) -> Json:
        return {name: getattr(self, name) for name in ("id", "title", "summary", "credit")}

    def to_json(self) -> Json:
        return to_json(self)


def describe(rules: RuleSet[Any]) -> Description:
    book = rules.rulebook
    entries = book.tables | book.checks | book.numbers | book.catalogues
    return Description(
        rules.id,
        rules.title,
        rules.summary,
        rules.credit,
        describe_options(rules.options),
        [
            TableHelp(name, entry.title, entry.origin, entry.note, entry.chapter, *_laid_out(entry))
            for name, entry in entries.items()
        ],
        [RulingHelp(name, ruling.text, ruling.why) for name, ruling in book.rulings.items()],
    )


def _laid_out(
    entry: Table | Check | NamedNumber | Catalogue,
) -> tuple[str | None, list[str], list[list[Json]]]:
    match entry:
        case Table():
            return entry.dice, ["total", "outcome"], [list(row) for row in entry.rows.items()]
        case Check():
            rows = [[entry.needs, entry.success], ["otherwise", entry.failure]]
            return entry.dice, ["total", "outcome"], rows
        case NamedNumber():
            return None, ["value"], [[entry.value]]
        case Catalogue():
            columns = list(dict.fromkeys(key for row in entry.rows for key in row))
            return None, columns, [[row.get(key, "") for key in columns] for row in entry.rows]
