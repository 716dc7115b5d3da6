"""Each format that a campaign can be written out in."""

import json
from dataclasses import dataclass

from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import NotAllowed, unknown
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.files import reports, spreadsheets
from opsroom.files.delimited import as_csv
from opsroom.files.export_data import ExportData
from opsroom.files.markup import BBCode, Markdown
from opsroom.files.site import Site


@dataclass(frozen=True)
class Format:
    suffix: str
    has_tables: bool = False
    is_a_report: bool = False


FORMATS = {
    "csv": Format(".csv", has_tables=True),
    "xlsx": Format(".xlsx", has_tables=True),
    "markdown": Format(".md", is_a_report=True),
    "bbcode": Format(".txt", is_a_report=True),
    "html": Format(".html", is_a_report=True),
    "json": Format(".json"),
    "site": Format(".zip"),
}


def export(
    campaign: Campaign,
    kind: str,
    seat: str | None,
    title: str | None,
    table: str | None,
    mission: int | None,
) -> bytes:
    _expect_a_fit(kind, table, mission)
    data = ExportData(campaign, SPECTATOR if kind == "site" else seat, title)
    match kind:
        case "site":
            return Site(data).zipped()
        case "csv":
            # Without the byte order mark, Excel garbles accents.
            return as_csv(spreadsheets.TABLES[table or "roster"](data)).encode("utf-8-sig")
        case "xlsx":
            return spreadsheets.workbook(data, [table] if table else list(spreadsheets.TABLES))
        case "html":
            return reports.war_diary(data, mission).encode()
        case "json":
            log, sheets = (
                [each.to_json() for each in part] for part in (data.journal, data.sheets)
            )
            story = [each.to_json() for each in data.accounts]
            everything = data.view.to_json() | {"log": log, "sheets": sheets, "story": story}
            return f"{json.dumps(everything, indent=2)}\n".encode()
        case _:
            markup = Markdown() if kind == "markdown" else BBCode()
            return reports.in_markup(data, mission, markup).encode()


def _expect_a_fit(kind: str, table: str | None, mission: int | None) -> None:
    if kind not in FORMATS:
        raise NotAllowed(unknown("format", kind, FORMATS))
    if table is not None and not FORMATS[kind].has_tables:
        raise NotAllowed("A table can be chosen only for csv and xlsx.")
    if table not in (None, *spreadsheets.TABLES):
        raise NotAllowed(unknown("table", table, spreadsheets.TABLES))
    if mission is not None and not FORMATS[kind].is_a_report:
        raise NotAllowed("A mission can be chosen only for markdown, bbcode and html.")
