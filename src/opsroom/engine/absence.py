"""A seat whose player is away can play itself."""

from typing import Any

from opsroom.engine.errors import NotAllowed, unknown
from opsroom.engine.game import Game
from opsroom.engine.journal import Line, Tone
from opsroom.engine.records import Record, note_key


def set_absent(game: Game[Any], seat: str, absent: bool) -> None:
    state = game.state()
    seats, were_absent = game.rules.seats(state), game.archive.absent()
    if seat not in seats:
        raise NotAllowed(unknown("seat", seat, seats))
    if absent == (seat in were_absent):
        return
    if absent and set(seats) <= {seat, *were_absent}:
        raise NotAllowed("Somebody has to stay. To have Opsroom play for everyone, use auto-play.")
    game.archive.set_absent(seat, absent)
    news = "is away, and the umpire lets that seat play itself" if absent else "is back"
    line = Line([f"{seats[seat]} {news}."], tone=Tone.WARNING)
    game.archive.append(Record(note_key(game.rules.moment(state)), [line]), None)
    game.resume()
