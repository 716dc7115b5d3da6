"""Taking an answer exactly once."""

from collections.abc import Callable
from itertools import count
from typing import Any

from opsroom.engine.codec import Json
from opsroom.engine.errors import QuestionClosed
from opsroom.engine.play.game import Game
from opsroom.engine.play.playing import Reply, Respondent
from opsroom.engine.play.records import Answer, Asked
from opsroom.engine.play.view import put_to
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.questions import AUTO
from opsroom.engine.wording import spell


def take_answer(
    game: Game[Any], question: str, given: Json, viewer: Viewer, also: Callable[[Asked], bool]
) -> bool:
    """`also` picks later questions of the step to answer themselves.

    False if the step no longer asks that, because its rules have been fixed.
    """
    asked, earlier = find(game, question, viewer)
    if earlier:
        _expect_the_same(earlier, given)
        return True
    reply = replying(game, viewer, lambda each: given if _is_still(asked, each) else AUTO)
    answered = False

    def respondent(each: Asked) -> Reply | None:
        nonlocal answered
        answered |= _is_still(asked, each)
        follows = each.table == asked.table and also(each)
        return reply(each) if _is_still(asked, each) or follows else None

    game.resume(respondent)
    return answered


def _is_still(shown: Asked, asked: Asked) -> bool:
    """Whether the step asks what was shown. A later release may put it in other words."""
    return asked.id == shown.id or (
        asked.key == shown.key and asked.question.schema() == shown.question.schema()
    )


def replying(game: Game[Any], viewer: Viewer, given: Callable[[Asked], Json]) -> Respondent:
    """A respondent that answers for the viewer. Each of its replies is a move of its own."""
    moves = count(game.last_move() + 1)
    return lambda asked: Reply(
        given(asked),
        next(moves),
        viewer.answers_on_behalf(asked),
        viewer.own_seat if viewer.seat in asked.seats else None,
    )


def find(game: Game[Any], question: str, viewer: Viewer) -> tuple[Asked, Answer | None]:
    """A question and its answer. Another seat's gets the same error as one never asked."""
    open_step = game.archive.open_step()
    questions = open_step.questions if open_step else []
    mine = {asked.id: asked for asked in questions if viewer.may_answer(asked)}
    if question in mine:
        return mine[question], None
    if (past := game.past_answer(question)) and viewer.may_answer(past[1].asked):
        return past[1].asked, past[1]
    to_whom = f" to {viewer.seat}" if viewer.seat else ""
    now = ", ".join(f"{asked.id} ({asked.question.prompt})" for asked in put_to(viewer, questions))
    raise QuestionClosed(
        f"That question is not open{to_whom}; it may have changed or been undone."
        f" Open now: {now or 'nothing'}."
    )


def is_the_same(earlier: Answer, answer: Json) -> bool:
    question = earlier.asked.question
    if answer == AUTO:
        return earlier.auto
    return question.agrees(question.write(question.read(answer)), earlier.given)


def _expect_the_same(earlier: Answer, answer: Json) -> None:
    question = earlier.asked.question
    if is_the_same(earlier, answer):
        return
    stands, refused = (
        AUTO if each == AUTO else spell(question.tell(question.read(each)), {})
        for each in (earlier.given, answer)
    )
    raise QuestionClosed(
        f"That question ({question.prompt}) has already been answered differently. What stands:"
        f" {stands}. Yours was not recorded: {refused}. The umpire can undo or correct it."
    )
