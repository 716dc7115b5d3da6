"""The commands that put things right."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from opsroom.cli import printing, terminal
from opsroom.cli.arguments import (
    NOTHING_CHANGED,
    TAKES_NEGATIVE_NUMBERS,
    Answer,
    AsJson,
    DryRun,
    File,
    Seat,
    Why,
    is_confirmed,
    json_in,
    opened,
    options_in,
)
from opsroom.engine.errors import NotAllowed, unknown
from opsroom.engine.history.correction import Correction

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
    with opened(file) as campaign:
        terminal.say(campaign.undo(to=to, why=why, seat=seat))
        printing.next_up(campaign.show(seat=seat))


@app.command()
def redo(
    file: File,
    to: Annotated[
        str | None, typer.Option(metavar="STEP", help="Go on to the start of this step.")
    ] = None,
    all_the_way: Annotated[bool, typer.Option("--all", help="Redo all that is undone.")] = False,
    line: Annotated[
        int | None, typer.Option(metavar="N", help="Return to this line of play, from `lines`.")
    ] = None,
    why: Why = "",
) -> None:
    """Reverse the last undo, or return to any line of play that was left."""
    with opened(file) as campaign:
        terminal.say(campaign.redo(to=to, all_the_way=all_the_way, line=line, why=why))
        printing.next_up(campaign.show())


@app.command()
def lines(file: File, as_json: AsJson = False) -> None:
    """List the lines of play that were left by an undo or a correction."""
    with opened(file) as campaign:
        left = campaign.lines()
    if as_json:
        printing.as_json([line.to_json() for line in left])
    else:
        printing.lines_of_play(left)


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
    with opened(file) as campaign:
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
    with opened(file) as campaign:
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
    with opened(file) as campaign:
        pages = campaign.sheets(seat=seat)
    wanted = [p for p in pages if not who or who == p.id or who.casefold() in p.name.casefold()]
    if who and not wanted:
        raise NotAllowed(unknown("sheet", who, (page.name for page in pages)))
    if as_json:
        printing.as_json([page.to_json() for page in wanted])
    else:
        printing.sheets(wanted, in_full=bool(who))


@app.command("set")
def set_options(
    file: File,
    settings: Annotated[list[str], typer.Argument(metavar="KEY=VALUE...")],
    why: Why = "",
) -> None:
    """Change options from now on. More days, missions or games reopen a finished campaign."""
    with opened(file) as campaign, printing.what_follows(campaign, None):
        if not campaign.set_options(options_in(settings), why=why):
            terminal.say(printing.WAITS)


def _confirmed(change: Callable[..., Correction], why: str, dry_run: bool) -> None:
    """Somebody at a keyboard is shown the changes and asked. A script is not."""
    asks = not dry_run and sys.stdin.isatty()
    printing.correction(change(why=why, dry_run=dry_run or asks))
    if dry_run:
        terminal.say(f"\n{NOTHING_CHANGED}")
    if dry_run or (asks and not is_confirmed("Make these changes?")):
        return
    if asks:
        change(why=why.strip() or typer.prompt("Why, for the journal"), dry_run=False)
    terminal.say("\nThat stands. Undo takes it back.")
