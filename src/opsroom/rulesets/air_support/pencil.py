"""The sheet on which a side keeps a game's air support by pencil."""

from opsroom import kit

from .rules.attacks import RESULTS
from .state import War


def result_form(war: War, rulebook: kit.Rulebook, seat: str) -> list[kit.Board]:
    """A line for each round to come, with the results that the question after an attack offers."""
    if not war.fighting:
        return []
    results = kit.tick_boxes(option.name for option in RESULTS)
    rounds = range(max(war.round, 1), war.options.rounds + 1)
    rows: list[list[kit.Cell]] = [[number, "", "", "", results] for number in rounds]
    columns = ["Round", "Screen", "Plane called", "Due in round", "Its result"]
    rolls: dict[str, kit.Cell] = {}
    for name in ("arrival", "unobserved-arrival", "interception", "roll-off", "fate"):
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
        kit.Facts("rolls", "The rolls", rolls),
    ]
