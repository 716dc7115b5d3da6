"""The umpire for people: it keeps the journal, and pauses for answers."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from hashlib import blake2b
from typing import Any, NamedTuple, NoReturn, TypeAlias, TypeVar

from opsroom.engine.codec import Json, from_stored, to_bytes
from opsroom.engine.errors import BadAnswer
from opsroom.engine.open_tables import NO_TABLE
from opsroom.engine.play.records import Answer, Asked
from opsroom.engine.rules.dice import Chance, Dice, Luck
from opsroom.engine.rules.house import replaced_in
from opsroom.engine.rules.journal import EVERYONE, Audience, Line, Roll, Tone, working
from opsroom.engine.rules.questions import AUTO, Question, Throw
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import Check, Origin, Result, Table
from opsroom.engine.rules.umpire import Joining, Modifiers, Subject, Umpire, merged
from opsroom.engine.wording import Words, compose, spell, title_of

T = TypeVar("T")


class Reply(NamedTuple):
    given: Json
    move: int
    on_behalf: bool = False
    by: str | None = None
    auto: bool = False
    """The reply is what "auto" came to on an earlier run."""
    working: Json = None

    @staticmethod
    def as_before(answer: Answer) -> "Reply":
        given, move, working = answer.given, answer.move, answer.working
        return Reply(given, move, answer.on_behalf, answer.by, answer.auto, working)


Respondent: TypeAlias = Callable[[Asked], Reply | None]
"""Replies to a question that has none on record, or None to pause."""


def nobody(asked: Asked) -> None:
    return None


def itself(asked: Asked) -> Reply:
    """Let a question answer itself. That is nobody's move, so undo passes over it."""
    return Reply(AUTO, 0)


class Pause(BaseException):
    """An answer is missing. Not an `Exception`, so that no rule can swallow it."""

    def __init__(self, questions: list[Asked]) -> None:
        self.questions = questions


@dataclass
class _CountedLuck:
    """It is apart from its umpire, so that no cycle keeps a finished step in memory."""

    uncounted: Luck
    draws: int = 0

    def __call__(self, key: str) -> Chance:
        return partial(self._draw, self.uncounted(key))

    def _draw(self, chance: Chance) -> float:
        self.draws += 1
        return chance()


class PlayingUmpire(Umpire):
    def __init__(
        self,
        rulebook: Rulebook,
        luck: Luck,
        step: str,
        *,
        seats: Iterable[str] = (),
        seat_names: Mapping[str, str] | None = None,
        real_dice: bool = False,
        recorded: Iterable[Answer] = (),
        respondent: Respondent = nobody,
        table: str = NO_TABLE,
    ) -> None:
        self._counted = _CountedLuck(luck)
        super().__init__(rulebook, self._counted, step)
        self._seats, self._seat_names = tuple(seats), seat_names or {}
        self._real_dice = real_dice
        self._recorded = {answer.asked.key: answer for answer in recorded}
        self._respondent, self._table = respondent, table
        self._by_house_rules = False
        self._cited_if_auto: tuple[str, ...] = ()
        self.lines: list[Line] = []
        self.answers: list[Answer] = []

    @property
    def draws(self) -> int:
        """An "auto" counts as one, since it draws nothing when its step is run again."""
        return self._counted.draws

    @contextmanager
    def citing(self, *entries: str) -> Iterator[None]:
        outer = self._by_house_rules
        self._by_house_rules = outer or not replaced_in(self.rulebook).keys().isdisjoint(entries)
        try:
            yield
        finally:
            self._by_house_rules = outer

    @contextmanager
    def citing_if_auto(self, *entries: str) -> Iterator[None]:
        outer, self._cited_if_auto = self._cited_if_auto, entries
        try:
            yield
        finally:
            self._cited_if_auto = outer

    @property
    def _house_mark(self) -> Words:
        return [f" [{Origin.HOUSE}]"] if self._by_house_rules else []

    def ask(
        self,
        rule: str,
        seats: str | tuple[str, ...],
        question: Question[T],
        *,
        about: Subject = None,
        secret: bool = False,
        is_a_part: bool = False,
    ) -> T:
        seats = (seats,) if isinstance(seats, str) else seats
        key = self._key(rule, about)
        value, answer = self._answer(rule, key, seats, question, secret, is_a_part)
        marks = [question.auto_mark] * answer.auto + self._whose(answer)
        with self.citing(*(self._cited_if_auto if answer.auto else ())):
            words = self._told(rule, about, question, value, marks) + self._house_mark
        audience = seats if secret else EVERYONE
        self.lines.append(Line(words, audience, question=answer.asked.id, auto=answer.auto))
        return value

    def offer(self, rule: str, seats: tuple[str, ...], question: Question[T]) -> T:
        try:
            return self.ask(rule, seats, question)
        except Pause as pause:
            raise Pause([replace(each, is_awaited=False) for each in pause.questions]) from None

    def wait(self) -> NoReturn:
        raise Pause([])

    def decide(self, rule: str, question: Question[T]) -> T:
        return self.ask(rule, (), question)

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

    def ask_in_parts(
        self,
        rule: str,
        whole: Question[T],
        parts: Mapping[str, Question[Any]],
        joined: Joining = merged,
    ) -> T:
        as_a_whole: list[Asked] = []
        recorded = (answer.asked for answer in self._recorded.values())
        if not any(asked.is_a_part and asked.rule == rule for asked in recorded):
            try:
                return self.ask(rule, tuple(parts), whole)
            except Pause as pause:
                as_a_whole = pause.questions

        answers = {seat: part.suggested_answer() for seat, part in parts.items()}
        unanswered: list[Asked] = []
        for seat, part in parts.items():
            try:
                answers[seat] = part.write(self.ask(rule, seat, part, about=seat, is_a_part=True))
            except Pause as pause:
                unanswered += pause.questions
        # Read before any pause, so that a part which clashes with another is refused as it comes.
        value = whole.read(joined(answers))
        if unanswered:
            raise Pause(as_a_whole + unanswered if len(unanswered) == len(parts) else unanswered)
        return value

    def say(
        self,
        template: str,
        /,
        *,
        to: Audience = EVERYONE,
        tone: Tone = Tone.PLAIN,
        loss_to: Audience = (),
        **values: object,
    ) -> None:
        words = compose(template, **values) + self._house_mark
        self.lines.append(Line(words, to, tone, loss_to=loss_to))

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
            roll = _look_up(rule, table, self._faces(rule, table.thrown, key), modifiers)
            line = Line([*heading, f": {working(roll, table)}", "."], to)
            return self._enter(line, roll, key)

        throw = Throw.on(table, spell(heading, {}), modifiers)
        seats = (by,) if by else self._seats
        thrown, answer = self._answer(rule, key, seats, throw, secret=to is not EVERYONE)
        roll = replace(_look_up(rule, table, thrown, modifiers), typed=not answer.auto)
        marks = ", ".join(["auto" if answer.auto else "typed", *self._whose(answer)])
        words = [*heading, f": {working(roll, table)} ({marks})."]
        return self._enter(Line(words, to, question=answer.asked.id, auto=answer.auto), roll, key)

    def _faces(self, rule: str, dice: Dice, key: str) -> list[int]:
        return dice.throw(self._luck(key))

    def _enter(self, line: Line, roll: Roll, key: str) -> Result:
        origin = Origin.HOUSE if self._by_house_rules else roll.origin
        roll = replace(roll, id=_id(roll.rule, key.encode()), origin=origin)
        if overruling := self._recorded.get(roll.id):
            self.answers.append(overruling)
            roll = replace(roll, outcome=overruling.given, overruled=True)
            line = replace(line, words=[*line.words, f" Overruled: {roll.outcome}", "."])
        self.lines.append(replace(line, roll=roll))
        return roll.outcome

    def _answer(
        self,
        rule: str,
        key: str,
        seats: tuple[str, ...],
        question: Question[T],
        secret: bool,
        is_a_part: bool = False,
    ) -> tuple[T, Answer]:
        if answer := self._recorded.get(key):
            # An answer that no longer fits, because the rules were fixed, is asked for again.
            with suppress(BadAnswer):
                value = _value_of(answer, question)
                self.answers.append(answer)
                self._counted.draws += answer.auto
                return value, answer

        # A copy is kept, since the rule may go on to change whatever it has asked about.
        stored = to_bytes(question)
        kept = from_stored(type(question), stored)
        id_ = _id(rule, key.encode() + stored)
        asked = Asked(id_, key, seats, kept, secret, is_a_part, self._table)
        reply = self._respondent(asked) or (None if seats else itself(asked))
        if reply is None:
            raise Pause([asked])
        how = reply.working
        if reply.given == AUTO:
            value, how = question.auto_with_working(self._counted.uncounted(key), self.rulebook)
            given = question.write(value)
        else:
            given = reply.given if reply.auto else question.write(question.read(reply.given))
        auto = reply.given == AUTO or reply.auto
        answer = Answer(asked, given, auto, reply.move, reply.on_behalf, reply.by, self.draws, how)
        self.answers.append(answer)
        self._counted.draws += auto
        return _value_of(answer, question), answer

    def _told(
        self, rule: str, about: Subject, question: Question[T], value: T, marks: list[str]
    ) -> Words:
        mark = f" ({', '.join(marks)})" if marks else ""
        return [*self._heading(title_of(rule), about), ": ", *question.tell(value), f"{mark}."]

    def _heading(self, title: str, about: Subject) -> Words:
        if isinstance(about, str):
            about = self._seat_names.get(about, about)
        return [title] if about is None else compose("{title}, {about}", title=title, about=about)

    def _whose(self, answer: Answer) -> list[str]:
        if answer.on_behalf:
            return ["entered by the umpire"]
        is_shared = (answer.by,) != answer.asked.seats
        name = self._seat_names.get(answer.by or "")
        return [f"entered by {name}"] if is_shared and name else []


def _value_of(answer: Answer, question: Question[T]) -> T:
    """What the rule receives. It comes from the record alone, so a replay receives the same."""
    # A suggestion stands even where typing it would be refused, as with a name left blank.
    if answer.auto and answer.given == question.suggested_answer():
        return question.suggestion()
    return question.read(answer.given)


def _id(rule: str, content: bytes) -> str:
    return f"{rule}-{blake2b(content, digest_size=5).hexdigest()}"


def _look_up(
    rule: str, table: Table | Check, thrown: list[int] | Result, modifiers: dict[str, int]
) -> Roll:
    if not isinstance(thrown, list):
        return Roll(rule, str(table.thrown), [], {}, None, thrown, Origin.HOUSE)
    total = sum(thrown) + table.thrown.bonus + sum(modifiers.values())
    outcome = table.outcome(thrown, total)
    return Roll(rule, str(table.thrown), thrown, modifiers, total, outcome, table.origin)
