"""The command that imports a spreadsheet."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from opsroom.cli import printing, terminal
from opsroom.cli.arguments import NOTHING_CHANGED, DryRun, File, is_confirmed, opened

if TYPE_CHECKING:
    from opsroom.files.imports.importing import Preview


def _answers(name: str, metavar: str, help_: str) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=help_)


def import_(
    file: File,
    roster: Annotated[Path, typer.Argument(metavar="ROSTER", help="CSV, TSV, xlsx or ods.")],
    side: Annotated[
        str | None, typer.Option("--side", metavar="SIDE", help="Take this side's rows alone.")
    ] = None,
    column: Annotated[
        list[str] | None, _answers("column", "HEADING=FIELD|out", "What a column means.")
    ] = None,
    row: Annotated[
        list[str] | None, _answers("row", "ROW=in|out|header|SIDE", "What a row is.")
    ] = None,
    name: Annotated[
        list[str] | None, _answers("name", "ROW=NAME|new", "Who a row's name is.")
    ] = None,
    value: Annotated[
        list[str] | None, _answers("value", "TEXT=VALUE|out", "What a value stands for.")
    ] = None,
    tab: Annotated[
        list[str] | None, _answers("tab", "TAB=in|out", "Whether a tab is read.")
    ] = None,
    into: Annotated[
        str | None, typer.Option(metavar="LIST", help="In air support, roster or 'price list'.")
    ] = None,
    suggested: Annotated[
        bool, typer.Option("--suggested", help="Let every doubt take its suggestion.")
    ] = False,
    dry_run: DryRun = False,
) -> None:
    """Read a roster from a spreadsheet. It needs only a column of names."""
    # Imported here, because the readers of workbooks would slow the start of every command.
    from opsroom.files.imports.decisions import Matter, answers_typed
    from opsroom.files.imports.importing import Job
    from opsroom.files.imports.tabs import tabs_in
    from opsroom.files.reading import content_of

    given = {
        Matter.COLUMN: column,
        Matter.ROW: row,
        Matter.NAME: name,
        Matter.VALUE: value,
        Matter.TAB: tab,
    }
    job = Job(tabs_in(content_of(roster)), answers_typed(given), side, into)
    asks = not dry_run and sys.stdin.isatty()
    with opened(file) as campaign:
        if dry_run or asks:
            _show(preview := job.preview(campaign))
            reading = preview.reading
            is_in_doubt = bool(reading.questions) and not suggested
            if reading.bad_answers or not reading.can_be_entered or (is_in_doubt and dry_run):
                raise preview.refusal(_as_an_option, suggested=suggested)
            if dry_run:
                terminal.say(NOTHING_CHANGED)
                return
            for line in reading.advice(_as_an_option):
                terminal.say(line, fg="yellow")
            if not is_confirmed(
                "Import this, with the first answer to each?" if is_in_doubt else "Import this?"
            ):
                return
        done = job.run(campaign, _as_an_option, suggested=suggested or asks, dry_run=False)
    for line in [] if asks else done.lines:
        terminal.say(line)
    if done.waits:
        terminal.say(printing.WAITS)


def _show(preview: "Preview") -> None:
    reading = preview.reading
    for table in reading.tables:
        headings = [f"{each.called}\n{each.decision.label}" for each in table.columns]
        rows = [
            [
                each.line.number,
                *(each.line.cells[e.index] for e in table.columns),
                reading.fate_of(each),
            ]
            for each in table.rows
            if not each.is_the_header
        ]
        terminal.table(table.tab or "As it was read", ["Row", *headings, "Taken for"], rows)
    terminal.say()
    for line in preview.outcome.lines:
        terminal.say(line)


def _as_an_option(name: str, key: str, value: str) -> str:
    argument = f"{key}={value}" if key else value
    return f"--{name} {shlex.quote(argument)}" if argument else f"--{name}"
