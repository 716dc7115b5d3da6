"""The roster, the victories and the missions, as tables."""

import io
from collections.abc import Callable

from xlsxwriter import Workbook

from opsroom.engine.rules.boards import Cell
from opsroom.engine.wording import title_of
from opsroom.files.export_data import ExportData

Table = list[list[Cell]]
"""Rows of cells, of which the first is the header."""

_WIDEST_COLUMN_IN_PIXELS = 600


def roster(data: ExportData) -> Table:
    """The dead and the departed too. It can be imported again, and its ids tell namesakes apart."""
    rows = [page.values | {"Side": page.side, "Id": page.id} for page in data.sheets if page.side]
    titles = (title for row in rows for title in row if title != "Id")
    columns = list(dict.fromkeys(["Name", "Side", *titles, "Id"]))
    return [[*columns], *([row.get(column, "") for column in columns] for row in rows)]


def victories(data: ExportData) -> Table:
    table: Table = [["Mission", "When", "Victor", "Victim", "Report"]]
    for mission in data.missions:
        for kill in (entry for entry in mission.entries if entry.tone.is_a_kill):
            victor, victim, *_ = [*kill.mentions.values(), "", ""]
            table.append([mission.number, title_of(kill.moment), victor, victim, kill.text])
    return table


def missions(data: ExportData) -> Table:
    sides = list(data.score.lines) if data.score else []
    measure = data.score.title if data.score else ""
    table: Table = [["Mission", "When", *(f"{measure}: {side}" for side in sides), "News"]]
    for each in data.flown:
        score: list[Cell] = [data.score_after(each).get(side, "") for side in sides]
        news = " ".join(entry.text for entry in each.news)
        table.append([each.number, title_of(each.moment), *score, news])
    return table


TABLES: dict[str, Callable[[ExportData], Table]] = {
    each.__name__: each for each in (roster, victories, missions)
}


def workbook(data: ExportData, names: list[str]) -> bytes:
    written = io.BytesIO()
    with Workbook(written, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for name in names:
            sheet = book.add_worksheet(name.capitalize())
            for down, row in enumerate(TABLES[name](data)):
                for across, cell in enumerate(row):
                    # The plain `write` would take "=1+1" for a formula.
                    write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                    write(down, across, cell, None if down else bold)
            sheet.freeze_panes(1, 1)
            sheet.autofit(_WIDEST_COLUMN_IN_PIXELS)
    return written.getvalue()
