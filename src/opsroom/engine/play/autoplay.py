"""Letting every question answer itself."""

from collections.abc import Callable
from typing import Any

from opsroom.engine.errors import NotAllowed, unknown
from opsroom.engine.play.answering import replying
from opsroom.engine.play.game import Game
from opsroom.engine.play.playing import Respondent
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.questions import AUTO


def play(
    game: Game[Any], missions: int | None, until: str | None, progress: Callable[[int], None]
) -> None:
    """Each step is a transaction of its own, so that others can read and play meanwhile."""
    archive = game.archive
    with archive.reading():
        arrived = _destination(game, missions, until)
    while True:
        with archive.writing():
            if archive.open_step() is None or arrived(game.state()):
                return
            stops = (each for each in game.rules.stops if each.id == until)
            left_alone = [table for stop in stops for table in stop.passes_over(game.state())]
            game.resume(_except_at(left_alone, replying(game, Viewer(None), lambda _: AUTO)))
            flown = archive.position().missions
        progress(flown)


def _except_at(tables: list[str], respondent: Respondent) -> Respondent:
    return lambda asked: None if asked.table in tables else respondent(asked)


def _destination(game: Game[Any], missions: int | None, until: str | None) -> Callable[[Any], bool]:
    rules, state = game.rules, game.state()
    if missions is not None and until is not None:
        raise NotAllowed("Give a number of missions or a stop, not both.")
    if missions is not None:
        if missions < 1:
            raise NotAllowed(f"Play at least one mission, not {missions}.")
        goal = rules.missions(state) + missions
        return lambda now: rules.missions(now) >= goal
    if until is not None:
        marks = {stop.id: stop.mark for stop in rules.stops}
        if until not in marks:
            raise NotAllowed(unknown("stop", until, marks))
        start = marks[until](state)
        return lambda now: marks[until](now) != start
    if rules.open_ended(state):
        raise NotAllowed("This campaign has no last day. Give a number of missions to play.")
    return lambda _: False
