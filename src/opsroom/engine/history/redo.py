"""Going forward again: along what was just undone, or on to any line of play that was left."""

from dataclasses import replace
from typing import Any

from opsroom.engine.errors import NotAllowed
from opsroom.engine.history.lines import LeftLine, keeps_all_of, lines_left
from opsroom.engine.history.undo import is_within, next_step, note, redoable, start_of
from opsroom.engine.play.archive import Change, Direction, UndoLink
from opsroom.engine.play.game import Game
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.journal import EVERYONE
from opsroom.engine.wording import title_of


def redo(game: Game[Any], why: str, *, all_the_way: bool) -> str:
    """Reverse the last undo, or all of those since the last move."""
    if not (link := _redo_one(game)):
        raise NotAllowed(
            "There is nothing to redo: nothing is undone, or play has gone on since. Whatever was"
            " left behind is among the lines of play, and the umpire can return to it."
        )
    if not all_the_way:
        return note(game, "The umpire redoes what was undone", why, link.audience)
    while _redo_one(game):
        pass
    return note(game, f"The umpire redoes what was undone, up to {next_step(game)}", why)


def redo_to(game: Game[Any], step: str, why: str, viewer: Viewer) -> str:
    """Go on to the start of a step, on the latest line of play that has it."""
    if start_of(step, game):
        raise NotAllowed(f"Play has already reached {title_of(step)}. To go back there, use undo.")
    lines = lines_left(game, viewer)
    line = next((each for each in lines if any(is_within(key, step) for key in each.keys)), None)
    if line is None:
        raise NotAllowed(f"No step {step!r} is among those that were undone.")
    archive, here = game.archive, game.archive.bookmark()
    archive.go_to(line.end)
    start = start_of(step, game)
    assert start
    with redoable(game, EVERYONE):
        archive.go_to(start)
        game.advance()
    if keeps_all_of(here, line.end, game):
        return note(game, f"The umpire redoes what was undone, up to {next_step(game)}", why)
    archive.add_link(UndoLink(Direction.UNDO, here, EVERYONE, Change.RETURN))
    return _note_the_return(game, why)


def return_to(game: Game[Any], number: int, why: str, viewer: Viewer) -> str:
    """Take up a line of play where it was left. The present one is kept in its turn."""
    lines: dict[int, LeftLine] = {line.shown.id: line for line in lines_left(game, viewer)}
    if number not in lines:
        known = ", ".join(map(str, lines)) or "none"
        raise NotAllowed(f"No line of play {number} has been left. Those that have are: {known}.")
    here = game.archive.bookmark()
    game.archive.go_to(lines[number].end)
    game.archive.add_link(UndoLink(Direction.UNDO, here, EVERYONE, Change.RETURN))
    return _note_the_return(game, why)


def moments_ahead(game: Game[Any], viewer: Viewer) -> list[str]:
    """The moments that `redo_to` can go on to."""
    keys = (key for line in lines_left(game, viewer) for key in line.keys)
    moments = dict.fromkeys(key.rpartition("/")[0] for key in keys)
    played = {key.rpartition("/")[0] for key in game.archive.contents().values()}
    if open_step := game.archive.open_step():
        played.add(open_step.moment)
    return [moment for moment in moments if moment not in played]


def _note_the_return(game: Game[Any], why: str) -> str:
    return note(game, f"The umpire returns to another line of play, at {next_step(game)}", why)


def _redo_one(game: Game[Any]) -> UndoLink | None:
    here = game.archive.bookmark()
    link = game.archive.follow_link(Direction.REDO)
    if link and link.change:
        game.archive.add_link(replace(link, direction=Direction.UNDO, to=here))
    return link
