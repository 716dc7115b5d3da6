"""A campaign: the operations that every face is a thin skin over."""

from collections.abc import Callable
from contextlib import closing
from hashlib import blake2b
from itertools import count, islice
from types import TracebackType
from typing import Any, Self

from opsroom.engine.absence import set_absent
from opsroom.engine.codec import Json
from opsroom.engine.description import Description, describe
from opsroom.engine.errors import NotAllowed, QuestionClosed, unknown
from opsroom.engine.game import Game
from opsroom.engine.playing import Reply, Respondent
from opsroom.engine.questions import AUTO, Text, Throw
from opsroom.engine.records import Answer, Asked
from opsroom.engine.undo import rewind, take_back
from opsroom.engine.view import (
    Entry,
    Request,
    View,
    journal_backwards,
    request_for,
    seated,
    view_for,
)
from opsroom.engine.viewer import Viewer
from opsroom.engine.wording import spell

_NO_REPLY = object()


class Campaign:
    """Get one from `opsroom.new` or `opsroom.open`.

    Each call is one transaction: it is saved when it returns, and changes nothing if it raises.
    Without `seat`, a call is the umpire's, who sees everything and may answer for anyone.
    With `umpire` as well, it has his powers but only that seat's eyes.
    """

    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._archive = game.archive

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close()

    def close(self) -> None:
        self._archive.close()

    @property
    def fingerprint(self) -> str:
        """Tells this campaign from another that is later given its name. It is not for players."""
        charter = self._game.charter
        return blake2b(f"{charter.ruleset}/{charter.seed}".encode(), digest_size=16).hexdigest()

    def rules(self) -> Description:
        """Its options, its rulings and the tables that are in force."""
        return describe(self._game.rules, self._game.rulebook)

    def show(self, *, seat: str | None = None, umpire: bool = False) -> View:
        """The boards, the open questions and the actions on offer."""
        with self._archive.reading():
            return view_for(self._game, Viewer(seat, umpire))

    def log(self, *, seat: str | None = None, last: int | None = None) -> list[Entry]:
        """The journal, oldest first. `last` keeps to that many lines from its end."""
        with self._archive.reading(), closing(self._archive.newest_first()) as records:
            entries = list(islice(journal_backwards(self._game, Viewer(seat), records), last))
        return entries[::-1]

    def question(self, question: str, *, seat: str | None = None, umpire: bool = False) -> Request:
        """A question by its id, whether it is open or answered."""
        viewer = Viewer(seat, umpire)
        with self._archive.reading():
            return request_for(self._find(question, viewer)[0], viewer)

    def answer(
        self, question: str, answer: Json, *, seat: str | None = None, umpire: bool = False
    ) -> None:
        """Answer an open question by its id. The same answer again succeeds and changes nothing."""
        self._reply(question, answer, Viewer(seat, umpire), also=lambda _: False)

    def roll_the_rest(
        self, question: str, *, seat: str | None = None, umpire: bool = False
    ) -> None:
        """Let the app make this roll, and those that follow it straight away in the same step."""
        viewer = Viewer(seat, umpire)
        self._reply(
            question,
            AUTO,
            viewer,
            also=lambda asked: isinstance(asked.question, Throw) and viewer.may_answer(asked),
        )

    def act(
        self, action: str, answer: Json = AUTO, *, seat: str | None = None, umpire: bool = False
    ) -> bool:
        """Take an action. True if it stands at once, False if it waits for the step to end."""
        viewer = Viewer(seat, umpire)
        with self._archive.writing():
            seated(self._game, viewer)
            return self._game.act(action, viewer.acts_as(self._game.action(action)), answer)

    def set_absent(self, seat: str, absent: bool = True) -> None:
        """While a seat is absent, questions for it alone answer themselves."""
        with self._archive.writing():
            set_absent(self._game, seat, absent)

    def auto(
        self,
        *,
        missions: int | None = None,
        until: str | None = None,
        progress: Callable[[int], None] = lambda missions: None,
    ) -> None:
        """Let every question answer itself: for so many missions, until a stop, or to the end.

        Each step is saved as it ends, and `progress` is then told the missions flown so far.
        """
        with self._archive.reading():
            arrived = self._destination(missions, until)
        while True:
            with self._archive.writing():
                if self._archive.open_step() is None or arrived(self._game.state()):
                    return
                self._game.resume(self._respondent(lambda _: AUTO, Viewer(None)))
                flown = self._game.rules.missions(self._game.state())
            progress(flown)

    def undo(self, *, to: str | None = None, why: str = "") -> str:
        """Take back the last answer or action, or go back `to` the start of a step.

        Returns the line that this adds to the journal.
        """
        why = Text("Why", longest=500).read(why) if why.strip() else ""
        with self._archive.writing():
            return take_back(self._game, why) if to is None else rewind(self._game, to, why)

    def _reply(
        self, question: str, answer: Json, viewer: Viewer, also: Callable[[Asked], bool]
    ) -> None:
        with self._archive.writing():
            asked, earlier = self._find(question, viewer)
            if earlier:
                _expect_the_same(earlier, answer)
                return

            def reply(each: Asked) -> Json:
                return answer if each.id == asked.id else AUTO if also(each) else _NO_REPLY

            self._game.resume(self._respondent(reply, viewer))
            taken = self._answer_to(question)
        # Raised outside the transaction, to keep the question that the fixed rules now ask.
        if not taken:
            raise QuestionClosed("The rules have been updated since that was asked. Look again.")

    def _respondent(self, reply: Callable[[Asked], Json], viewer: Viewer) -> Respondent:
        moves = count(self._game.last_move() + 1)

        def respondent(asked: Asked) -> Reply | None:
            if (given := reply(asked)) is _NO_REPLY:
                return None
            return Reply(given, next(moves), viewer.answers_on_behalf(asked))

        return respondent

    def _answer_to(self, question: str) -> Answer | None:
        open_step = self._archive.open_step()
        answers = open_step.answers if open_step else []
        found = (answer for answer in answers if answer.asked.id == question)
        return next(found, None) or self._archive.answer(question)

    def _find(self, question: str, viewer: Viewer) -> tuple[Asked, Answer | None]:
        """A question and its answer. Another seat's gets the same error as one never asked."""
        seated(self._game, viewer)
        open_step = self._archive.open_step()
        questions = open_step.questions if open_step else []
        mine = {asked.id: asked for asked in questions if viewer.may_answer(asked)}
        if question in mine:
            return mine[question], None
        answer = self._answer_to(question)
        if answer and viewer.may_answer(answer.asked):
            return answer.asked, answer
        to_whom = f" to {viewer.seat}" if viewer.seat else ""
        raise QuestionClosed(
            f"No question {question!r} is open{to_whom}; it may have changed"
            f" or been undone. Open now: {', '.join(mine) or 'nothing'}."
        )

    def _destination(self, missions: int | None, until: str | None) -> Callable[[Any], bool]:
        rules, state = self._game.rules, self._game.state()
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


def _expect_the_same(earlier: Answer, answer: Json) -> None:
    question = earlier.asked.question
    if earlier.auto if answer == AUTO else question.write(question.read(answer)) == earlier.given:
        return
    stands, refused = (
        AUTO if each == AUTO else spell(question.tell(question.read(each)), {})
        for each in (earlier.given, answer)
    )
    raise QuestionClosed(
        f"That question ({question.prompt}) has already been answered differently. What stands:"
        f" {stands}. Yours was not recorded: {refused}. Only undo can change it."
    )
