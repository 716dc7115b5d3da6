"""The commands and their options. Each is a call to the Python API and a way to print it."""

import sys
from contextlib import nullcontext
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from opsroom import api
from opsroom.cli import corrections, file_commands, forecasts, printing, terminal
from opsroom.cli.arguments import (
    TAKES_NEGATIVE_NUMBERS,
    Answer,
    AsJson,
    File,
    House,
    RuleSetId,
    Seat,
    Settings,
    json_in,
    opened,
    options_in,
    text_in,
)
from opsroom.cli.terminal_play import play_in_terminal
from opsroom.engine.errors import BadOption, CannotCorrect, NotAllowed, OpsroomError
from opsroom.engine.sheets.boxes import meant

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A terminal that lacks a letter of somebody's name shows a question mark.
        sys.stdout.reconfigure(errors="replace")
    try:
        # On Windows, Typer would otherwise expand %NAME% and * in a reason or an answer.
        app(arguments, prog_name="opsroom", windows_expand_args=False)
    except OpsroomError as error:
        print(error, file=sys.stderr)
        if isinstance(error, CannotCorrect):
            print(f"To go back: opsroom undo FILE --to {error.step}", file=sys.stderr)
        sys.exit(1)


@app.callback(invoke_without_command=True)
def opsroom(context: typer.Context) -> None:
    """The umpire and adjutant for tabletop air-war campaigns. With no command, it serves."""
    if context.invoked_subcommand is None:
        serve()


@app.command()
def serve(
    folder: Annotated[
        Path | None,
        typer.Option("--dir", help="Where campaigns are kept; by default your data folder."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 1940, or any that is free.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The https address of a proxy in front of it.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    new_key: Annotated[
        bool, typer.Option("--new-key", help="Issue the umpire a new link, and shut the old one.")
    ] = False,
) -> None:
    """Start the web app and open it."""
    # Imported here, because the web stack would slow the start of every other command.
    from platformdirs import user_data_path

    from opsroom.cli import serving

    folder = folder or user_data_path("opsroom", appauthor=False)
    serving.serve(folder, port, public_url, lan=lan, open_browser=not no_browser, new_key=new_key)


@app.command()
def rules(
    ruleset: Annotated[str | None, typer.Argument(metavar="[RULESET]")] = None,
    as_json: AsJson = False,
) -> None:
    """List the rule sets, or one's options, tables and rulings."""
    if ruleset is None:
        everything = [api.rules(each) for each in api.list_rulesets()]
        if as_json:
            printing.as_json([each.summary_json() for each in everything])
        else:
            printing.rule_sets(everything)
    elif as_json:
        printing.as_json(api.rules(ruleset).to_json())
    else:
        printing.rule_set(api.rules(ruleset))


@app.command()
def odds(
    ruleset: RuleSetId,
    table: Annotated[str, typer.Argument(metavar="TABLE", help="Its id, from `rules`.")],
    modifier: Annotated[int, typer.Option(help="Added to the roll.")] = 0,
    house: House = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact chance of each outcome of a table or check."""
    found = api.odds(ruleset, table, modifier=modifier, house=text_in(house))
    if as_json:
        printing.as_json(found.to_json())
    else:
        printing.odds(found, modifier)


@app.command()
def new(
    ruleset: RuleSetId,
    file: File,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    settings: Settings = None,
    house: House = None,
    dice: Annotated[
        str, typer.Option(metavar="app|real|all-real", help="Who throws; all-real includes set-up.")
    ] = "app",
    start: Annotated[
        Path | None, typer.Option(metavar="TOML", help="How it stands on paper; see `start`.")
    ] = None,
    survivors: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Begin with this campaign's survivors.")
    ] = None,
    starter: Annotated[
        str | None, typer.Option(metavar="NAME", help="Ready-made rules; `rules` lists them.")
    ] = None,
) -> None:
    """Start a campaign in a new file."""
    text = text_in(house) if house else None
    if starter and house:
        raise BadOption("Give --starter or --house, not both.")
    if starter:
        starters = api.rules(ruleset).starters
        text = starters[meant("starter", starter, starters)]
    with (
        opened(survivors) if survivors else nullcontext() as earlier,
        api.new(
            ruleset,
            file,
            seed=seed,
            options=options_in(settings),
            dice=dice,
            house=text,
            start=text_in(start) if start else None,
            survivors=earlier,
        ) as campaign,
    ):
        terminal.say(f"Started {campaign.show().title} in {file}.")
        printing.journal(campaign.log() if start or survivors else [])
        printing.next_up(campaign.show())


@app.command()
def play(file: File, seat: Seat = None) -> None:
    """Play in the terminal. Every answer is saved as it is given."""
    with opened(file) as campaign:
        play_in_terminal(campaign, seat)


@app.command()
def show(file: File, seat: Seat = None, as_json: AsJson = False) -> None:
    """Show the boards, the open questions and the actions on offer."""
    with opened(file) as campaign:
        view = campaign.show(seat=seat)
    if as_json:
        printing.as_json(view.to_json())
    else:
        printing.view(view)


@app.command(context_settings=TAKES_NEGATIVE_NUMBERS)
def answer(
    file: File,
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="Its id, from `show`.")],
    given: Answer,
    seat: Seat = None,
) -> None:
    """Answer an open question."""
    with opened(file) as campaign, printing.what_follows(campaign, seat):
        campaign.answer(question, json_in(given), seat=seat)


@app.command()
def act(
    file: File,
    action: Annotated[str, typer.Argument(metavar="ACTION", help="Its id, from `show`.")],
    given: Answer = "auto",
    seat: Seat = None,
) -> None:
    """Take an action, such as renaming a pilot, amending one or voiding a mission."""
    with opened(file) as campaign, printing.what_follows(campaign, seat):
        if not campaign.act(action, json_in(given), seat=seat):
            terminal.say(printing.WAITS)


@app.command()
def auto(
    file: File,
    missions: Annotated[int | None, typer.Option(help="Play this many missions.")] = None,
    until: Annotated[
        str | None, typer.Option(metavar="STOP", help="Play to a stop that `show` lists.")
    ] = None,
    to_end: Annotated[bool, typer.Option("--to-end", help="Play the whole campaign.")] = False,
) -> None:
    """Let Opsroom answer every question and fight every fight."""
    if [missions is not None, until is not None, to_end].count(True) != 1:
        raise NotAllowed(
            "Say how far to play, with one of --missions N, --until STOP and --to-end."
        )
    with opened(file) as campaign:
        start = campaign.show().missions
        with terminal.progress("missions", missions) as done:
            campaign.auto(missions=missions, until=until, progress=lambda now: done(now - start))
        printing.played(campaign.show(), start)


@app.command()
def log(
    file: File,
    seat: Seat = None,
    ids: Annotated[
        bool, typer.Option("--ids", help="Give the id of each answer and roll.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Print the journal, each roll with its working."""
    with opened(file) as campaign:
        entries = campaign.log(seat=seat)
    if as_json:
        printing.as_json([entry.to_json() for entry in entries])
    else:
        printing.journal(entries, ids=ids)


app.add_typer(corrections.app)
app.add_typer(file_commands.app)
app.add_typer(forecasts.app)
