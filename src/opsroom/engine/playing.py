"""The umpire for people: it keeps the journal, and pauses for answers."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from typing import Any, NamedTuple, TypeAlias, TypeVar

from opsroom.engine.codec import Json, to_bytes
from opsroom.engine.dice import Luck
from opsroom.engine.errors import BadAnswer
from opsroom.engine.journal import EVERYONE, Audience, Line, Roll, Tone, working
from opsroom.engine.questions import AUTO, Question, Throw
from opsroom.engine.records import Answer, Asked
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.tables import Check, Origin, Result, Table
from opsroom.engine.umpire import Modifiers, Subject, Umpire
from opsroom.engine.wording import Words, compose, spell, title_of

T = TypeVar("T")


class Reply(NamedTuple):
    given: Json
    move: int
    on_behalf: bool = False


Respondent: TypeAlias = Callable[[Asked], Reply | None]
"""Replies to a question that has none on record, or None to pause."""


def nobody(asked: Asked) -> None:
    return None


class Pause(BaseException):
    """An answer is missing. Not an `Exception`, so that no rule can swallow it."""

    def __init__(self, questions: list[Asked]) -> None:
        self.questions = questions


class PlayingUmpire(Umpire):
    def __init__(
        self,
        rulebook: Rulebook,
        luck: Luck,
        step: str,
        *,
        seats: Mapping[str, str],
        real_dice: bool = False,
        recorded: Iterable[Answer] = (),
        respondent: Respondent = nobody,
    ) -> None:
        super().__init__(rulebook, luck, step)
        self._seats = seats
        self._real_dice = real_dice
        self._recorded = {answer.asked.key: answer for answer in recorded}
        self._respondent = respondent
        self.lines: list[Line] = []
        self.answers: list[Answer] = []

    def ask(
        self,
        rule: str,
        seats: str | tuple[str, ...],
        question: Question[T],
        *,
        about: Subject = None,
        secret: bool = False,
    ) -> T:
        seats = (seats,) if isinstance(seats, str) else seats
        value, answer = self._answer(rule, self._key(rule, about), seats, question, secret)
        marks = [question.auto_mark] * answer.auto + _whose(answer)
        words = self._told(rule, about, question, value, marks)
        audience = seats if secret else EVERYONE
        self.lines.append(Line(words, audience, question=answer.asked.id, auto=answer.auto))
        return value

    def decide(self, rule: str, question: Question[T]) -> T:
        value = question.auto(self.chance(rule), self.rulebook)
        self.lines.append(
            Line(self._told(rule, None, question, value, [question.auto_mark]), auto=True)
        )
        return value

    def ask_under_seal(self, rule: str, questions: Mapping[str, Question[T]]) -> dict[str, T]:
        values: dict[str, T] = {}
        unanswered: list[Asked] = []
        for seat, question in questions.items():
            try:
                values[seat] = self.ask(rule, seat, question, about=seat, secret=True)
            except Pause as pause:
                unanswered += pause.questions
        if unanswered:
            raise Pause(unanswered)
        return values

    def say(
        self,
        template: str,
        /,
        *,
        to: Audience = EVERYONE,
        tone: Tone = Tone.PLAIN,
        **values: object,
    ) -> None:
        self.lines.append(Line(compose(template, **values), to, tone))

    def _resolve(
        self,
        rule: str,
        table: Table | Check,
        about: Subject,
        by: str | None,
        modifiers: Modifiers,
        to: Audience,
    ) -> Result:
        key = self._key(rule, about)
        heading = self._heading(table.title, about)
        modifiers = {name: int(value) for name, value in modifiers.items() if value}
        if not self._real_dice or (to is not EVERYONE and by is None):
            roll = _look_up(rule, table, table.thrown.throw(self._luck(key)), modifiers)
            self.lines.append(Line([*heading, f": {working(roll, table)}", "."], to, roll=roll))
            return roll.outcome

        throw = Throw.on(table, spell(heading, {}), modifiers)
        seats = (by,) if by else tuple(self._seats)
        thrown, answer = self._answer(rule, key, seats, throw, secret=to is not EVERYONE)
        roll = replace(_look_up(rule, table, thrown, modifiers), typed=not answer.auto)
        marks = ", ".join(["auto" if answer.auto else "typed", *_whose(answer)])
        words = [*heading, f": {working(roll, table)} ({marks})."]
        self.lines.append(Line(words, to, roll=roll, question=answer.asked.id, auto=answer.auto))
        return roll.outcome

    def _answer(
        self, rule: str, key: str, seats: tuple[str, ...], question: Question[T], secret: bool
    ) -> tuple[T, Answer]:
        if answer := self._recorded.get(key):
            # An answer that no longer fits, because the rules were fixed, is asked for again.
            with suppress(BadAnswer):
                value = question.read(answer.given)
                self.answers.append(answer)
                return value, answer

        asked = Asked(_question_id(rule, key, question), key, seats, question, secret)
        reply = self._respondent(asked)
        if reply is None:
            raise Pause([asked])
        given, move, on_behalf = reply
        auto = given == AUTO
        value = question.auto(self._luck(key), self.rulebook) if auto else question.read(given)
        answer = Answer(asked, question.write(value), auto, move, on_behalf)
        self.answers.append(answer)
        return value, answer

    def _told(
        self, rule: str, about: Subject, question: Question[T], value: T, marks: list[str]
    ) -> Words:
        mark = f" ({', '.join(marks)})" if marks else ""
        return [*self._heading(title_of(rule), about), ": ", *question.tell(value), f"{mark}."]

    def _heading(self, title: str, about: Subject) -> Words:
        if isinstance(about, str):
            about = self._seats.get(about, about)
        return [title] if about is None else compose("{title}, {about}", title=title, about=about)


def _whose(answer: Answer) -> list[str]:
    return ["entered by the umpire"] if answer.on_behalf else []


def _question_id(rule: str, key: str, question: Question[Any]) -> str:
    return f"{rule}-{blake2b(key.encode() + to_bytes(question), digest_size=5).hexdigest()}"


def _look_up(
    rule: str, table: Table | Check, thrown: list[int] | Result, modifiers: dict[str, int]
) -> Roll:
    if not isinstance(thrown, list):
        return Roll(rule, str(table.thrown), [], {}, None, thrown, Origin.HOUSE)
    total = sum(thrown) + table.thrown.bonus + sum(modifiers.values())
    outcome = table.outcome(thrown, total)
    return Roll(rule, str(table.thrown), thrown, modifiers, total, outcome, table.origin)
