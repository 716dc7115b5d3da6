"""`opsroom simulate`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from opsroom import api
from opsroom.cli import printing, terminal
from opsroom.cli.arguments import (
    AsJson,
    File,
    House,
    Seat,
    Settings,
    expect_to_be_no_input,
    opened,
    options_in,
    text_in,
    write_to,
)
from opsroom.engine.errors import NotAllowed, unknown
from opsroom.forecast.limits import USUAL_RUNS

app = typer.Typer()

_STOPPED_BY_CTRL_C = 130


@app.command()
def simulate(
    source: Annotated[str, typer.Argument(metavar="RULESET|FILE")],
    runs: Annotated[int, typer.Option(help="Campaigns to play.")] = USUAL_RUNS,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same figures.")] = None,
    jobs: Annotated[int | None, typer.Option(help="Processes; by default one a core.")] = None,
    settings: Settings = None,
    house: House = None,
    versus: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE|TOML", help="Set this change beside it."),
    ] = None,
    seat: Seat = None,
    html: Annotated[Path | None, typer.Option(metavar="OUT", help="Write a report too.")] = None,
    as_json: AsJson = False,
) -> None:
    """Forecast a new campaign, or a saved one from where it stands."""
    if source not in api.list_rulesets() and not Path(source).is_file():
        raise NotAllowed(unknown("rule set or file", source, api.list_rulesets()))
    if html:
        expect_to_be_no_input(html, [house, *map(Path, versus or [])])
    changes = {each: _change(each) for each in versus or []}
    with ExitStack() as stack:
        is_a_file = source not in api.list_rulesets()
        played = stack.enter_context(api.open_campaign(source)) if is_a_file else source
        try:
            with terminal.progress("runs", runs * (1 + len(changes))) as done:
                forecast = api.simulate(
                    played,
                    runs=runs,
                    seed=seed,
                    options=options_in(settings),
                    house=text_in(house) if house else None,
                    versus=changes,
                    seat=seat,
                    jobs=jobs,
                    progress=done,
                )
        except KeyboardInterrupt:
            terminal.complain("Stopped, with no forecast.")
            raise typer.Exit(_STOPPED_BY_CTRL_C) from None
    if as_json:
        printing.as_json(forecast.to_json())
    else:
        from opsroom.cli.forecast_tables import print_out

        print_out(forecast)
    if html:
        write_to(html, forecast.to_html().encode())


@app.command()
def par(
    file: File,
    runs: Annotated[int, typer.Option(help="Campaigns to play.")] = USUAL_RUNS,
    as_json: AsJson = False,
) -> None:
    """Set a finished campaign against auto-played ones."""
    with opened(file) as campaign:
        forecast = api.par(campaign, runs=runs)
    if as_json:
        printing.as_json(forecast.to_json())
    else:
        for each in forecast.par:
            terminal.say(each.verdict)


def _change(given: str) -> dict[str, str] | str:
    """Several options that change together have spaces between them."""
    is_options = "=" in given and not Path(given).is_file()
    return options_in(given.split()) if is_options else text_in(Path(given))
