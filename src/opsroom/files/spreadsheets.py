"""The roster, the victories and the missions, as tables."""

import io
from collections.abc import Callable
from itertools import groupby

from xlsxwriter import Workbook

from opsroom.engine.rules.boards import Cell
from opsroom.engine.wording import title_of
from opsroom.files.export_data import ExportData
from opsroom.rendering.news import headlines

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
    """Both sides' claims, whether or not the victor is on a roster."""
    table: Table = [
        ["Mission", "When", "Victor", "Victim", "Report", "Victor's side", "Victim's type"]
    ]
    for account in data.accounts:
        when: list[Cell] = [account.number, title_of(account.moment)]
        table += [[*when, e.victor, e.victim, e.report, e.side, e.type] for e in account.claims]
    return table


def missions(data: ExportData) -> Table:
    sides = list(data.score.lines) if data.score else []
    scores = [f"{data.score.title}: {side}" for side in sides] if data.score else []
    table: Table = [["Mission", "When", *scores, "News", "Account"]]
    for number, together in groupby(data.accounts, key=lambda each: each.number):
        accounts = list(together)
        score: list[Cell] = [data.score_after(number).get(side, "") for side in sides]
        news = " ".join(
            each.text for each in headlines(data.lines_of(accounts)) if not each.is_note
        )
        told = " ".join(paragraph for each in accounts for paragraph in each.paragraphs)
        table.append([number, title_of(accounts[-1].moment), *score, news, told])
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
