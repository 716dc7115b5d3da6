"""A player may take back his own answer, until something is rolled or revealed on top of it.

Whether he may must not itself depend on a secret. So while any seat keeps one, he may take back
only a sealed answer that is still waiting for the others.
"""

from typing import Any, NamedTuple

from opsroom.engine.errors import NotAllowed
from opsroom.engine.history.undo import note, redoable
from opsroom.engine.open_tables import NO_TABLE
from opsroom.engine.play.game import Game
from opsroom.engine.play.playing import nobody
from opsroom.engine.play.records import Answer
from opsroom.engine.rules.journal import EVERYONE
from opsroom.engine.wording import title_of


class Retractable(NamedTuple):
    answer: Answer
    record: int | None
    """The number of the one that holds it, or None for the open step."""


def retractable(game: Game[Any], seat: str) -> Retractable | None:
    open_step = game.archive.open_step()
    for sealed in open_step.answers if open_step else ():
        asking = open_step.at(sealed.asked.table).questions[:1] if open_step else []
        if sealed.by == seat and any(e.secret and e.rule == sealed.asked.rule for e in asking):
            return Retractable(sealed, None)

    move, (finished_move, number) = game.last_move(), game.archive.last_move()
    since = number if finished_move == move else None
    records = game.since(since) if move else []
    answers = records[0].answers if records else []
    if not (answer := next((e for e in answers if (e.move, e.by) == (move, seat)), None)):
        return None
    if open_step and (tables := [each.id for each in game.rules.tables.open(game.state())]):
        here = game.archive.position()
        followed = _following_from(answer, tables, is_unfinished=since is None)
        records[-1:] = [game.runner.step(here, open_step.answers, nobody, e)[0] for e in followed]
    if any(each.secret for each in records):
        return None
    first, *later = records
    if answer.draws < first.draws or any(each.draws for each in later):
        return None
    return Retractable(answer, since)


def _following_from(answer: Answer, tables: list[str], *, is_unfinished: bool) -> list[str]:
    """The open steps that can have come of an answer. Other tables' rolls are beside the point."""
    table = answer.asked.table
    if is_unfinished or table in tables:
        return [table]
    return tables if table == NO_TABLE else [NO_TABLE]


def retract(game: Game[Any], seat: str, why: str) -> str:
    if not (found := retractable(game, seat)):
        raise NotAllowed(
            "You have no answer that you can take back: something has been rolled, revealed or"
            " answered since. Ask the umpire to undo it."
        )
    undone = game.since(found.record)
    who = game.rules.all_seats(game.state())[seat]
    table = found.answer.asked.table
    elsewhere = [e for later in undone[1:] for e in later.answers if e.asked.table != table]
    with redoable(game, EVERYONE):
        game.archive.go_to(game.archive.before(found.record))
        game.advance(
            [e for e in undone[0].answers if e != found.answer] + elsewhere,
            [deed for each in undone for deed in each.deeds if deed.move],
        )
    return note(
        game, f"{who} takes back an answer in {title_of(undone[0].step_of(found.answer))}", why
    )
