"""Going back, and forward again. Nothing is erased, and the journal says that it happened."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from opsroom.engine.archive import Bookmark, Turning, Way
from opsroom.engine.errors import BadAnswer, NotAllowed
from opsroom.engine.game import Game
from opsroom.engine.journal import EVERYONE, UMPIRE_ONLY, Audience, Line, Tone
from opsroom.engine.records import Deed, Record
from opsroom.engine.viewer import Viewer
from opsroom.engine.wording import title_of


def take_back(game: Game[Any], why: str, viewer: Viewer) -> str:
    """Take back the latest answer, action or correction, and whatever followed from it.

    Secret actions that the viewer cannot know of are passed over, and taken again if they can be.
    """
    archive, here = game.archive, game.archive.bookmark()
    if correction := archive.take_turning(Way.UNDO):
        archive.add_turning(replace(correction, way=Way.REDO, to=here))
        return note(game, "The umpire takes back the last correction", why, correction.audience)

    move, since = _last_move_known_to(viewer, game)
    undone = game.since(since)
    record = next(each for each in undone if move in each.moves)
    what, audience = _told(move, record)
    deeds = [deed for each in undone for deed in each.deeds]
    with redoable(game, audience):
        archive.go_to(archive.before(since))
        told = note(game, f"The umpire takes back {what}", why, audience, record.moment)
        game.advance(
            [answer for each in undone for answer in each.answers if answer.move < move],
            [deed for deed in deeds if deed.move < move],
        )
        for unknown in (deed for deed in deeds if deed.move > move):
            _take_again(unknown, game, as_it_was=any(deed.move == move for deed in deeds))
    return told


def _last_move_known_to(viewer: Viewer, game: Game[Any]) -> tuple[int, int | None]:
    """With the number of the first record that has it, or None for the open step."""
    move, number = game.archive.last_move()
    while move and not viewer.sees(_told(move, game.since(number)[0])[1]):
        move, number = game.archive.last_move(below=move)
    if open_step := game.archive.open_step():
        known = (each for each in open_step.moves if viewer.sees(_told(each, open_step)[1]))
        if (latest := max(known, default=0)) > move:
            return latest, None
    if not move:
        raise NotAllowed("There is nothing to undo: no player has answered or acted yet.")
    return move, number


def _told(move: int, record: Record) -> tuple[str, Audience]:
    """What a move was, and who may learn that it was taken back."""
    deed = next((deed for deed in record.deeds if deed.move == move), None)
    if deed is None:
        return f"the last answer in {title_of(record.key)}", EVERYONE
    if not record.questions:
        return f"the {deed.called}", _audience_of(record)
    return f"the {deed.called}", (deed.seat,) if deed.seat else EVERYONE


def _take_again(deed: Deed, game: Game[Any], *, as_it_was: bool) -> None:
    """Once an answer is gone, so is the step that the action was taken in."""
    if as_it_was:
        with suppress(BadAnswer, NotAllowed):
            game.act(deed.action, deed.seat, deed.given)
            return
    audience = (deed.seat,) if deed.seat else UMPIRE_ONLY
    note(game, f"The {deed.called}, which came after it, is undone too", "", audience)


def rewind(game: Game[Any], to: str, why: str) -> str:
    """Go back to the start of a step. `day-3` means the first step whose key starts that way."""
    if not (start := _start_of(to, game)):
        example = game.archive.position().key or [*game.archive.contents().values()][-1]
        raise NotAllowed(
            f"No step {to!r} has been played. The journal gives each step's name,"
            f" such as {example}."
        )
    with redoable(game, EVERYONE):
        game.archive.go_to(start)
        told = note(game, f"The umpire goes back to the start of {_next_step(game)}", why)
        game.advance()
    return told


def redo(game: Game[Any], to: str | None, why: str, *, all_the_way: bool) -> str:
    """Reverse the last undo, or as many as it takes to reach the start of a step."""
    if to is not None and _start_of(to, game):
        raise NotAllowed(f"Play has already reached {to}. To go back there, use undo.")
    if not (turning := _redo_one(game)):
        raise NotAllowed("There is nothing to redo: nothing is undone, or play has gone on since.")
    if to is None and not all_the_way:
        return note(game, "The umpire redoes what was undone", why, turning.audience)
    while (to is None or not _start_of(to, game)) and _redo_one(game):
        pass
    if to is not None:
        if not (start := _start_of(to, game)):
            raise NotAllowed(f"No step {to!r} is among those that were undone.")
        with redoable(game, EVERYONE):
            game.archive.go_to(start)
            game.advance()
    return note(game, f"The umpire redoes what was undone, up to {_next_step(game)}", why)


def moments_ahead(game: Game[Any]) -> list[str]:
    """Those that redo can go on to."""
    archive = game.archive
    marks = [archive.bookmark()]
    while (turning := archive.turning(Way.REDO, marks[-1])) and turning.to not in marks:
        marks.append(turning.to)
    played, ahead = (dict.fromkeys(_moments(mark, game)) for mark in (marks[0], marks[-1]))
    return [moment for moment in ahead if moment not in played]


def _moments(mark: Bookmark, game: Game[Any]) -> Iterator[str]:
    yield from (key.rpartition("/")[0] for key in game.archive.contents(mark).values())
    if mark.open_step:
        yield mark.open_step.moment


@contextmanager
def redoable(game: Game[Any], audience: Audience) -> Iterator[None]:
    here = game.archive.bookmark()
    yield
    if game.archive.bookmark() != here:
        game.archive.add_turning(Turning(Way.REDO, here, audience))


def note(
    game: Game[Any], what: str, why: str, audience: Audience = EVERYONE, moment: str | None = None
) -> str:
    text = f"{what}: {why}" if why else f"{what}."
    game.note(Line([text], audience, Tone.WARNING), moment=moment)
    return text


def _redo_one(game: Game[Any]) -> Turning | None:
    here = game.archive.bookmark()
    turning = game.archive.take_turning(Way.REDO)
    if turning and turning.is_a_correction:
        game.archive.add_turning(replace(turning, way=Way.UNDO, to=here))
    return turning


def _start_of(step: str, game: Game[Any]) -> Bookmark | None:
    archive = game.archive
    # The first record holds the opening state, and is no step.
    steps: list[tuple[int | None, str]] = [*archive.contents().items()]
    del steps[0]
    if open_step := archive.open_step():
        steps.append((None, open_step.key))
    found = (number for number, key in steps if f"{key}/".startswith(f"{step}/"))
    return next(map(archive.before, found), None)


def _next_step(game: Game[Any]) -> str:
    """The record that was asked for may be a secret action's, so notes name the step after it."""
    key = game.archive.position().key
    return title_of(key) if key else "the end"


def _audience_of(action: Record) -> Audience:
    audiences = [line.audience for line in action.lines]
    if EVERYONE in audiences:
        return EVERYONE
    return tuple(dict.fromkeys(seat for audience in audiences for seat in audience or ()))
