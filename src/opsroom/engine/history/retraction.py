"""A player may take back his own answer, until something is rolled or revealed on top of it.

Whether he may must not itself depend on a secret. So while any seat keeps one, he may take back
only a sealed answer that is still waiting for the others.
"""

from typing import Any, NamedTuple

from opsroom.engine.errors import NotAllowed
from opsroom.engine.history.undo import note, redoable
from opsroom.engine.play.game import Game
from opsroom.engine.play.records import Answer
from opsroom.engine.rules.journal import EVERYONE
from opsroom.engine.wording import title_of


class Retractable(NamedTuple):
    answer: Answer
    record: int | None
    """The number of the one that holds it, or None for the open step."""


def retractable(game: Game[Any], seat: str) -> Retractable | None:
    if (open_step := game.archive.open_step()) and open_step.questions[0].secret:
        seal = open_step.questions[0].rule
        for sealed in open_step.answers:
            if sealed.by == seat and sealed.asked.rule == seal:
                return Retractable(sealed, None)

    move, (finished_move, number) = game.last_move(), game.archive.last_move()
    since = number if finished_move == move else None
    records = game.since(since) if move else []
    if not records or any(each.secret for each in records):
        return None
    first, *later = records
    answer = next((each for each in first.answers if (each.move, each.by) == (move, seat)), None)
    if answer is None or answer.draws < first.draws or any(each.draws for each in later):
        return None
    return Retractable(answer, since)


def retract(game: Game[Any], seat: str, why: str) -> str:
    if not (found := retractable(game, seat)):
        raise NotAllowed(
            "You have no answer that you can take back: something has been rolled, revealed or"
            " answered since. Ask the umpire to undo it."
        )
    undone = game.since(found.record)
    who = game.rules.all_seats(game.state())[seat]
    with redoable(game, EVERYONE):
        game.archive.go_to(game.archive.before(found.record))
        game.advance(
            [answer for answer in undone[0].answers if answer != found.answer],
            [deed for each in undone for deed in each.deeds if deed.move],
        )
    return note(game, f"{who} takes back an answer in {title_of(undone[0].key)}", why)
