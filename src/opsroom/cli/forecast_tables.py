"""A forecast, laid out for a terminal."""

from opsroom.cli import terminal
from opsroom.cli.sketching import sparkline
from opsroom.engine.wording import counted
from opsroom.forecast.results import Forecast
from opsroom.rendering.charts import bars

_ROWS_OF_THE_COURSE = 6


def print_out(forecast: Forecast) -> None:
    terminal.say(
        f"{forecast.title}: {counted(forecast.runs, 'run')}, seed {forecast.seed}", bold=True
    )
    for variant in forecast.versus:
        terminal.say(variant.verdict, bold=True)
    for assumption in forecast.assumptions:
        terminal.say(f"  {assumption}")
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
    terminal.table("How it ends", ["", "Mean", "95% interval", "8 in 10", "Spread"], rows)
    terminal.say(
        "The mean is the average of the runs, and the true one is very likely in its 95% interval."
        " “8 in 10” is how most single campaigns come out."
    )
    if lines := list(forecast.course.values()):
        last = len(lines[0]) - 1
        places = sorted(
            {last * row // _ROWS_OF_THE_COURSE for row in range(1, _ROWS_OF_THE_COURSE + 1)}
        )
        course = [
            [lines[0][n].missions, *(f"{e[n].mean:.1f} ({e[n].low} to {e[n].high})" for e in lines)]
            for n in places
        ]
        terminal.table(f"{forecast.score} (8 in 10)", ["Missions", *forecast.course], course)
    for variant in forecast.versus:
        compared = []
        for name, difference in variant.differences.items():
            base, real = forecast.measures[name], "beyond chance" * difference.beyond_chance
            means = (base.shown(each.mean) for each in (base, variant.measures[name]))
            compared.append([base.title, *means, base.shown(difference.by, "+"), real])
        terminal.table(f"With {variant.title}", ["", "As it is", "Changed", "By", ""], compared)
    if forecast.versus:
        terminal.say("“Beyond chance” marks a difference that is too large to be luck in the dice.")
