"""Going back. Nothing is erased, and the journal says that it happened."""

from typing import Any

from opsroom.engine.errors import NotAllowed
from opsroom.engine.game import Game
from opsroom.engine.journal import EVERYONE, Audience, Line, Tone
from opsroom.engine.records import Record, note_key
from opsroom.engine.wording import title_of


def take_back(game: Game[Any], why: str) -> str:
    """Take back the latest answer or action, and whatever followed from it."""
    archive = game.archive
    move = game.last_move()
    if not move:
        raise NotAllowed("There is nothing to undo: nobody has answered or acted yet.")
    finished_move, number = archive.last_move()
    since = number if finished_move == move else None
    undone = [] if since is None else archive.records(since)
    if open_step := archive.open_step():
        undone.append(open_step)

    record = next(each for each in undone if each.last_move == move)
    deed = next((deed for deed in record.deeds if deed.move == move), None)
    if deed:
        what = f"takes back the action {deed.action}"
        audience = _audience_of(record) if record is not open_step else (deed.seat or "",)
    else:
        what, audience = f"takes back the last answer in {title_of(record.key)}", EVERYONE

    archive.undo(since)
    note = _note(game, record.key, what, why, audience)
    game.advance(
        [answer for each in undone for answer in each.answers if answer.move < move],
        [deed for each in undone for deed in each.deeds if deed.move < move],
    )
    return note


def rewind(game: Game[Any], to: str, why: str) -> str:
    """Go back to the start of a step. `day-3` means the first step whose key starts that way."""
    archive = game.archive
    # The first record holds the opening state, and is no step.
    steps: list[tuple[int | None, str]] = list(archive.contents()[1:])
    if open_step := archive.open_step():
        steps.append((None, open_step.key))
    found = next((step for step in steps if f"{step[1]}/".startswith(f"{to}/")), None)
    if found is None:
        raise NotAllowed(
            f"No step {to!r} has been played. The journal gives each step's name,"
            f" such as {steps[-1][1]}."
        )
    archive.undo(found[0])
    # The record that was found may be a secret action's, so the note names the step that follows.
    key = game.rules.key(game.state(), archive.position().step or "end")
    note = _note(game, key, f"goes back to the start of {title_of(key)}", why, EVERYONE)
    game.advance()
    return note


def _audience_of(action: Record) -> Audience:
    """Only those who saw an action may learn that it was taken back."""
    audiences = [line.audience for line in action.lines]
    if EVERYONE in audiences:
        return EVERYONE
    return tuple(dict.fromkeys(seat for audience in audiences for seat in audience or ()))


def _note(game: Game[Any], key: str, what: str, why: str, audience: Audience) -> str:
    text = f"The umpire {what}" + (f": {why}" if why else ".")
    line = Line([text], audience, Tone.WARNING)
    game.archive.append(Record(note_key(key.rpartition("/")[0]), [line]), None)
    return text
