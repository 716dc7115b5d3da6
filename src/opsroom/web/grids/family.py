"""One grid for a family of like tables: a row for each table, and a column for each total."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadTable
from opsroom.engine.rules.tables import AllowedValues, Table
from opsroom.web.grids.grid import Grid
from opsroom.web.grids.rolled import in_runs, outcome_column, outcome_in


@dataclass(kw_only=True)
class FamilyGrid(Grid):
    kind = "family"

    tables: dict[str, Table]
    """The table of each row, by its id."""
    allowed: AllowedValues

    @staticmethod
    def of(title: str, family: Mapping[str, Table], allowed: AllowedValues) -> "FamilyGrid":
        """A table that the club has given other dice has no row, and is edited by itself."""
        ((dice, _),) = Counter(each.thrown for each in family.values()).most_common(1)
        tables = {name: each for name, each in family.items() if each.thrown == dice}
        usual = sorted({str(outcome) for each in tables.values() for outcome in each.outcomes})
        return FamilyGrid(
            id="family",
            title=title,
            note=f"Each row is a table on {dice}. A block of cells can be pasted into any cell.",
            columns=[outcome_column(str(total), allowed, usual) for total in dice.totals],
            rows=[[str(e.outcome((), total)) for total in dice.totals] for e in tables.values()],
            tables=tables,
            allowed=allowed,
        )

    def entries(self) -> dict[str, Json]:
        if len(self.rows) != len(self.tables):
            raise BadTable("These tables have been changed meanwhile. Open the grid again.")
        entries = {}
        for (name, table), cells in zip(self.tables.items(), self.rows, strict=True):
            rows = {}
            by_total = zip(table.thrown.totals, cells, strict=True)
            for text, run in groupby(by_total, key=lambda each: each[1]):
                (totals,) = in_runs([total for total, _ in run])
                rows[totals] = outcome_in(text, self.allowed, f"In {name}")
            entries[name] = {"dice": table.dice, "rows": rows}
        return entries
