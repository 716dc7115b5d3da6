"""The sheet on which a side keeps a game's air support by pencil."""

from collections.abc import Iterator

from opsroom import kit

from .actions.from_paper import FLOWN
from .rules import paying
from .rules.attacks import RESULTS
from .state import War

_ROLLS = (
    *("arrival", "unobserved-arrival", "interception", "roll-off", "fate"),
    *("anti-aircraft", "airfield-raid"),
)


def result_form(war: War, rulebook: kit.Rulebook, seat: str) -> list[kit.Board]:
    """A line for each round to come, with the results that the question after an attack offers."""
    if not war.fighting:
        return []
    results = kit.tick_boxes(option.name for option in RESULTS)
    rounds = range(max(war.round, 1), war.options.rounds + 1)
    rows: list[list[kit.Cell]] = [[number, "", "", "", results] for number in rounds]
    columns = ["Round", "Screen", "Planes called", "Due in round", "Result"]
    rolls: dict[str, kit.Cell] = {}
    for name in _ROLLS:
        rolled = rulebook.rolled(name)
        rows_of = (
            f"{rolled.totals_for(each)}: {each}"
            for each in rolled.outcomes
            if rolled.totals_for(each)
        )
        rolls[rolled.title] = "; ".join([rolled.dice, *rows_of])
    for name in (
        "unobserved-wait",
        "roll-off-price",
        "roll-off-pilot",
        "roll-off-bombs",
        "roll-off-rockets",
        "time-bought",
    ):
        rolls[rulebook.numbers[name].title] = rulebook.number(name)
    return [
        kit.Grid("rounds", f"Game {war.game}, round by round", columns, rows),
        *_totals(war, rulebook, seat),
        kit.Facts("rolls", "The rolls", rolls),
    ]


def _totals(war: War, rulebook: kit.Rulebook, seat: str) -> Iterator[kit.Grid]:
    """A line for each of a side's planes, with a box for all that typing it in will ask."""
    columns = ["Plane", "A round costs", *(question.prompt for question in FLOWN.values())]
    for force in war.forces_of(seat):
        rows: list[list[kit.Cell]] = [
            [plane.name, paying.price_of([(plane, 1)], war, rulebook), *([""] * len(FLOWN))]
            for plane in force.planes
        ]
        yield kit.Grid(
            f"totals-{force.side}", "To type in afterwards", columns, rows, (force.side,)
        )
