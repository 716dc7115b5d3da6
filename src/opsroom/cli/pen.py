"""The commands that put things right."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from opsroom.cli import terminal
from opsroom.cli.arguments import (
    TAKES_NEGATIVE_NUMBERS,
    Answer,
    AsJson,
    DryRun,
    File,
    Seat,
    Why,
    json_in,
)
from opsroom.cli.lazily import api, printing
from opsroom.engine.errors import NotAllowed, unknown

if TYPE_CHECKING:
    from opsroom.engine.pen.correction import Correction

app = typer.Typer()


@app.command()
def undo(
    file: File,
    to: Annotated[
        str | None, typer.Option(metavar="STEP", help="Go back to the start of this step.")
    ] = None,
    why: Why = "",
    seat: Seat = None,
) -> None:
    """Take back the last answer, action or correction. The dice will come up the same."""
    with api.open_campaign(file) as campaign:
        terminal.say(campaign.undo(to=to, why=why, seat=seat))
        printing.next_up(campaign.show(seat=seat))


@app.command()
def redo(
    file: File,
    to: Annotated[
        str | None, typer.Option(metavar="STEP", help="Go on to the start of this step.")
    ] = None,
    all_the_way: Annotated[bool, typer.Option("--all", help="Redo all that is undone.")] = False,
    why: Why = "",
) -> None:
    """Reverse the last undo."""
    with api.open_campaign(file) as campaign:
        terminal.say(campaign.redo(to=to, all_the_way=all_the_way, why=why))
        printing.next_up(campaign.show())


@app.command(context_settings=TAKES_NEGATIVE_NUMBERS)
def correct(
    file: File,
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="Its id, from `log --ids`.")],
    given: Answer,
    why: Why = "",
    dry_run: DryRun = False,
    seat: Seat = None,
) -> None:
    """Change an old answer, and run what followed again."""
    with api.open_campaign(file) as campaign:
        _confirmed(partial(campaign.correct, question, json_in(given), seat=seat), why, dry_run)


@app.command(context_settings=TAKES_NEGATIVE_NUMBERS)
def overrule(
    file: File,
    roll: Annotated[str, typer.Argument(metavar="ROLL", help="Its id, from `log --ids`.")],
    outcome: Annotated[str, typer.Argument(metavar="OUTCOME")],
    why: Why = "",
    dry_run: DryRun = False,
    seat: Seat = None,
) -> None:
    """Give a roll another outcome, and run what followed again."""
    with api.open_campaign(file) as campaign:
        _confirmed(partial(campaign.overrule, roll, outcome, seat=seat), why, dry_run)


@app.command()
def sheets(
    file: File,
    who: Annotated[
        str | None, typer.Argument(metavar="[WHO]", help="An id, or part of a name.")
    ] = None,
    seat: Seat = None,
    as_json: AsJson = False,
) -> None:
    """List the record sheets that the action `amend` can change, or show some."""
    with api.open_campaign(file) as campaign:
        pages = campaign.sheets(seat=seat)
    wanted = [p for p in pages if not who or who == p.id or who.casefold() in p.name.casefold()]
    if who and not wanted:
        raise NotAllowed(unknown("sheet", who, (page.name for page in pages)))
    if as_json:
        printing.as_json([page.to_json() for page in wanted])
    else:
        printing.sheets(wanted, in_full=bool(who))


def _confirmed(change: Callable[..., "Correction"], why: str, dry_run: bool) -> None:
    """Somebody at a keyboard is shown the changes and asked. A script is not."""
    asks = not dry_run and sys.stdin.isatty()
    printing.correction(change(why=why, dry_run=dry_run or asks))
    if dry_run or (asks and not typer.confirm("\nMake these changes?")):
        terminal.say("\nNothing has been changed.")
        return
    if asks:
        change(why=why.strip() or typer.prompt("Why, for the journal"), dry_run=False)
    terminal.say("\nThat stands. Undo takes it back.")
