"""The roster, the victories and the missions, as tables."""

import io
from collections.abc import Callable

from xlsxwriter import Workbook

from opsroom.engine.boards import Cell
from opsroom.engine.journal import Tone
from opsroom.engine.wording import title_of
from opsroom.paperwork.dossier import Dossier

Table = list[list[Cell]]
"""Its first row is the header."""

_WIDEST_COLUMN_IN_PIXELS = 600


def roster(dossier: Dossier) -> Table:
    """The dead and the departed too. It can be imported again."""
    rows = [page.values | {"Side": page.side} for page in dossier.sheets if page.side]
    columns = list(dict.fromkeys(["Name", "Side", *(title for row in rows for title in row)]))
    return [[*columns], *([row.get(column, "") for column in columns] for row in rows)]


def victories(dossier: Dossier) -> Table:
    table: Table = [["Mission", "When", "Victor", "Victim", "Report"]]
    for mission in dossier.missions:
        for kill in (entry for entry in mission.entries if entry.tone is Tone.KILL):
            victor, victim, *_ = [*kill.mentions.values(), "", ""]
            table.append([mission.number, title_of(kill.moment), victor, victim, kill.text])
    return table


def missions(dossier: Dossier) -> Table:
    sides = list(dossier.score.lines) if dossier.score else []
    measure = dossier.score.title if dossier.score else ""
    table: Table = [["Mission", "When", *(f"{measure}: {side}" for side in sides), "News"]]
    for each in dossier.flown:
        score: list[Cell] = [dossier.score_after(each).get(side, "") for side in sides]
        news = " ".join(entry.text for entry in each.news)
        table.append([each.number, title_of(each.moment), *score, news])
    return table


TABLES: dict[str, Callable[[Dossier], Table]] = {
    each.__name__: each for each in (roster, victories, missions)
}


def workbook(dossier: Dossier, names: list[str]) -> bytes:
    written = io.BytesIO()
    with Workbook(written, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for name in names:
            sheet = book.add_worksheet(name.capitalize())
            for down, row in enumerate(TABLES[name](dossier)):
                for across, cell in enumerate(row):
                    # The plain `write` would take "=1+1" for a formula.
                    write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                    write(down, across, cell, None if down else bold)
            sheet.freeze_panes(1, 1)
            sheet.autofit(_WIDEST_COLUMN_IN_PIXELS)
    return written.getvalue()
