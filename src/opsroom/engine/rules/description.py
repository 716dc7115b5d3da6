"""A rule set as people look it up: its options, its tables and our rulings."""

from dataclasses import dataclass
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
    house: str
    """The text of the house rules that are among the tables."""
    in_force: dict[str, Json]
    """The value of each option, by its name."""
    changeable: list[str]
    """The options that can be changed in a campaign that is under way."""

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
        [
            TableHelp(name, entry.title, entry.origin, entry.note, entry.chapter, *_laid_out(entry))
            for name, entry in book.entries.items()
        ],
        [RulingHelp(name, ruling.text, ruling.why) for name, ruling in book.rulings.items()],
        house,
        options,
        list(rules.changeable),
    )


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
            columns = list(dict.fromkeys(key for row in entry.rows for key in row))
            return None, columns, [[row.get(key, "") for key in columns] for row in entry.rows]
