"""Going back. Nothing is erased, and the journal says that it happened."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from math import inf
from typing import Any

from opsroom.engine.errors import BadAnswer, NotAllowed
from opsroom.engine.play.archive import Bookmark, Direction, UndoLink
from opsroom.engine.play.game import Game
from opsroom.engine.play.records import Answer, Deed, Record
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.journal import EVERYONE, UMPIRE_ONLY, Audience, Line, Tone
from opsroom.engine.wording import title_of


def take_back(game: Game[Any], why: str, viewer: Viewer) -> str:
    """Take back the latest answer, action or correction, and whatever followed from it.

    Secret actions that the viewer cannot know of are passed over, and taken again if they can be.
    """
    archive, here = game.archive, game.archive.bookmark()
    if link := archive.follow_link(Direction.UNDO):
        archive.add_link(replace(link, direction=Direction.REDO, to=here))
        return note(game, f"The umpire takes back {link.change}", why, link.audience)

    move, since = _last_move_known_to(viewer, game)
    undone = game.since(since)
    record = next(each for each in undone if move in each.moves)
    what, audience = _told(move, record)
    deeds = [deed for each in undone for deed in each.deeds if deed.move]
    with redoable(game, audience):
        archive.go_to(archive.before(since))
        game.advance(
            [answer for each in undone for answer in each.answers if answer.move < move],
            [deed for deed in deeds if deed.move < move],
        )
        told = note(game, f"The umpire takes back {what}", why, audience)
        for unknown in (deed for deed in deeds if deed.move > move):
            _take_again(unknown, game, as_it_was=any(deed.move == move for deed in deeds))
    return told


def _last_move_known_to(viewer: Viewer, game: Game[Any]) -> tuple[int, int | None]:
    """The last move that a viewer knows of, and its first record or None for the open step."""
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
        answer = next(each for each in record.answers if each.move == move)
        return f"the last answer in {title_of(record.step_of(answer))}", EVERYONE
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
    if not (start := start_of(to, game)):
        example = game.archive.position().key or [*game.archive.contents().values()][-1]
        raise NotAllowed(
            f"No step {to!r} has been played. The journal gives each step's name,"
            f" such as {example}."
        )
    later = [number for number in game.archive.contents() if number > start.tip]
    undone = game.since(later[0] if later else None)
    table = next(
        (
            e
            for e in game.runner.tables(game.archive.position(start.tip)).items()
            if is_within(e[1], to)
        ),
        None,
    )
    with redoable(game, EVERYONE):
        game.archive.go_to(start)
        step = title_of(table[1]) if table else next_step(game)
        told = note(game, f"The umpire goes back to the start of {step}", why)
        game.advance(_given_elsewhere(table[0], undone) if table else ())
    return told


def _given_elsewhere(table: str, undone: list[Record]) -> list[Answer]:
    """The answers that other tables had given by the time that one began its step."""
    answers = [answer for record in undone for answer in record.answers]
    own = (each.move for each in answers if each.asked.table == table)
    begun = min(own, default=inf)
    return [each for each in answers if each.asked.table != table and each.move < begun]


@contextmanager
def redoable(game: Game[Any], audience: Audience) -> Iterator[None]:
    here = game.archive.bookmark()
    yield
    if game.archive.bookmark() != here:
        game.archive.add_link(UndoLink(Direction.REDO, here, audience))


def note(game: Game[Any], what: str, why: str, audience: Audience = EVERYONE) -> str:
    text = f"{what}: {why}" if why else f"{what}."
    game.archive.note(Line([text], audience, Tone.WARNING))
    return text


def start_of(step: str, game: Game[Any]) -> Bookmark | None:
    archive = game.archive
    # The first record holds the opening state, and is no step.
    steps: list[tuple[int | None, str]] = [*archive.contents().items()]
    del steps[0]
    if open_step := archive.open_step():
        steps += [(None, open_step.key), *((None, line.step) for line in open_step.lines)]
    found = (number for number, key in steps if is_within(key, step))
    return next(map(archive.before, found), None)


def is_within(key: str, step: str) -> bool:
    """`day-3/mission-1/debrief` is within `day-3`, and not within `day-30`."""
    return f"{key}/".startswith(f"{step}/")


def next_step(game: Game[Any]) -> str:
    """The record that was asked for may be a secret action's, so notes name the step after it."""
    key = game.archive.position().key
    return title_of(key) if key else "the end"


def _audience_of(action: Record) -> Audience:
    audiences = [line.audience for line in action.lines]
    if EVERYONE in audiences:
        return EVERYONE
    return tuple(dict.fromkeys(seat for audience in audiences for seat in audience or ()))
