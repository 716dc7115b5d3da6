"""`opsroom simulate`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from opsroom import api
from opsroom.cli import printing
from opsroom.cli.arguments import AsJson, House, Seat, Settings, options_in, text_in, write_to
from opsroom.cli.sketching import sparkline
from opsroom.engine.errors import NotAllowed, unknown
from opsroom.engine.wording import counted

if TYPE_CHECKING:
    from opsroom.forecast.results import Forecast

app = typer.Typer()

_STOPPED_BY_CTRL_C = 130
_ROWS_OF_THE_COURSE = 6


@app.command()
def simulate(
    source: Annotated[str, typer.Argument(metavar="RULESET|FILE")],
    runs: Annotated[int, typer.Option(help="Campaigns to play.")] = api.USUAL_RUNS,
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
    changes = {each: _change(each) for each in versus or []}
    with ExitStack() as stack:
        is_a_file = source not in api.list_rulesets()
        played = stack.enter_context(api.open_campaign(source)) if is_a_file else source
        try:
            with printing.progress("runs", runs * (1 + len(changes))) as done:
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
            printing.errors().print("Stopped, with no forecast.")
            raise typer.Exit(_STOPPED_BY_CTRL_C) from None
    if as_json:
        printing.as_json(forecast.to_json())
    else:
        _print(forecast)
    if html:
        write_to(html, forecast.to_html().encode())


def _change(given: str) -> dict[str, str] | str:
    """Several options that change together have spaces between them."""
    is_options = "=" in given and not Path(given).is_file()
    return options_in(given.split()) if is_options else text_in(Path(given))


def _print(forecast: "Forecast") -> None:
    from opsroom.stationery.charts import bars

    printing.say(f"{forecast.title}: {counted(forecast.runs, 'run')}, seed {forecast.seed}", "bold")
    for assumption in forecast.assumptions:
        printing.say(f"  {assumption}")
    rows = [
        (
            e.title,
            e.shown(e.mean),
            e.interval,
            e.usually,
            e.usually and sparkline(bars(e.distribution)),
        )
        for e in forecast.measures.values()
    ]
    printing.table("How it ends", ["", "Mean", "95% interval", "8 in 10", "Spread"], rows)
    if lines := list(forecast.course.values()):
        last = len(lines[0]) - 1
        places = sorted(
            {last * row // _ROWS_OF_THE_COURSE for row in range(1, _ROWS_OF_THE_COURSE + 1)}
        )
        course = [
            [lines[0][n].missions, *(f"{e[n].mean:.1f} ({e[n].low} to {e[n].high})" for e in lines)]
            for n in places
        ]
        printing.table(f"{forecast.score} (8 in 10)", ["Missions", *forecast.course], course)
    for variant in forecast.versus:
        compared = []
        for name, difference in variant.differences.items():
            base, real = forecast.measures[name], "beyond chance" * difference.beyond_chance
            means = (base.shown(each.mean) for each in (base, variant.measures[name]))
            compared.append([base.title, *means, base.shown(difference.by, "+"), real])
        printing.table(f"With {variant.name}", ["", "As it is", "Changed", "By", ""], compared)
        printing.say(variant.verdict, "bold")
