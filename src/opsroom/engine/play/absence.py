"""A seat whose player is away can play itself."""

from typing import Any

from opsroom.engine.errors import NotAllowed, unknown
from opsroom.engine.history.undo import note
from opsroom.engine.play.game import Game


def set_absent(game: Game[Any], seat: str, absent: bool) -> None:
    seats, were_absent = game.rules.seats(game.state()), game.absent()
    if player := game.rules.people.seats(game.state()).get(seat):
        raise NotAllowed(
            f"{player.name}'s side can answer for him. Only a whole side plays itself."
        )
    if seat not in seats:
        raise NotAllowed(unknown("seat", seat, seats))
    if absent == (seat in were_absent):
        return
    if absent and set(seats) <= {seat, *were_absent}:
        raise NotAllowed("Somebody has to stay. To have Opsroom play for everyone, use auto-play.")
    game.archive.set_absent(seat, absent)
    news = "is away, and the umpire lets that seat play itself" if absent else "is back"
    note(game, f"{game.rules.all_seats(game.state())[seat]} {news}", why="")
    game.resume()
