"""The commands that read and write files other than the campaign's own."""

import codecs
import sys
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from opsroom import api
from opsroom.cli import importing, printing, terminal
from opsroom.cli.arguments import (
    File,
    Out,
    RuleSetId,
    Seat,
    Settings,
    Why,
    is_confirmed,
    opened,
    options_in,
    text_in,
    write_to,
)
from opsroom.engine.errors import NotAllowed
from opsroom.engine.wording import listed

app = typer.Typer()
house = typer.Typer(help="Write out, check or apply a file of house rules.", no_args_is_help=True)
app.add_typer(house, name="house")

Toml: TypeAlias = Annotated[Path, typer.Argument(metavar="TOML")]


@house.command()
def template(ruleset: RuleSetId, out: Out = None) -> None:
    """Print a file to start from, with every entry commented out."""
    _write_a_blank(api.house_template(ruleset), out)


@house.command()
def check(ruleset: RuleSetId, toml: Toml) -> None:
    """Say what a file replaces, or what is wrong with it."""
    own = api.rules(ruleset, house=text_in(toml)).house_tables
    terminal.say("The rules can use it." if own else "It replaces nothing.")
    printing.tables(own)


@house.command()
def apply(file: File, toml: Toml, why: Why = "") -> None:
    """Play by a file from now on, in place of any earlier one."""
    text = text_in(toml)
    with opened(file) as campaign:
        in_force = campaign.rules()
        if dropped := in_force.dropped_by(api.rules(in_force.id, house=text)):
            terminal.say(f"This drops the earlier house rules for {listed(dropped)}.")
            if sys.stdin.isatty() and not is_confirmed("Play without them?"):
                return
        with printing.what_follows(campaign, None):
            if not campaign.set_house(text, why=why):
                terminal.say(printing.WAITS)


@app.command()
def start(ruleset: RuleSetId, settings: Settings = None, out: Out = None) -> None:
    """Print a file for `new --start`, to take up a campaign that was begun on paper."""
    _write_a_blank(api.start_template(ruleset, options=options_in(settings)), out)


app.command("import")(importing.import_)


@app.command()
def export(
    file: File,
    kind: Annotated[
        str,
        typer.Option(
            "--format", metavar="FORMAT", help="csv, xlsx, markdown, bbcode, html, json or site."
        ),
    ],
    seat: Seat = None,
    table: Annotated[
        str | None,
        typer.Option(metavar="roster|victories|missions", help="For csv, by default the roster."),
    ] = None,
    mission: Annotated[int | None, typer.Option(help="Report on this mission alone.")] = None,
    out: Out = None,
) -> None:
    """Write out a spreadsheet, an after-action report, a war diary or the club's site."""
    with opened(file) as campaign:
        content = api.export(
            campaign, kind, seat=seat, table=table, mission=mission, title=file.stem
        )
    if out is None and kind in ("xlsx", "site") and sys.stdout.isatty():
        raise NotAllowed("That file is not text. Give it a name with -o.")
    if out is None:
        _write_out(content.removeprefix(codecs.BOM_UTF8))
    else:
        write_to(out, content)


def _write_a_blank(text: str, out: Path | None) -> None:
    if out is None:
        _write_out(text.encode())
    else:
        write_to(out, text.encode(), replacing=False)


def _write_out(content: bytes) -> None:
    """Write the content as bytes, so that the terminal's own encoding does not come into it."""
    sys.stdout.buffer.write(content)
