"""What a rule talks to."""

from abc import ABC, abstractmethod
from base64 import b32encode
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Generic, NoReturn, TypeAlias, TypeVar

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadTable, BrokenRule
from opsroom.engine.rules.dice import Chance, Luck
from opsroom.engine.rules.journal import EVERYONE, Audience, Tone
from opsroom.engine.rules.questions import Question
from opsroom.engine.rules.questions.base import Item
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import AGAIN, Check, Result, Table
from opsroom.engine.wording import Named

T = TypeVar("T")

Subject: TypeAlias = Named | str | None
Modifiers: TypeAlias = Mapping[str, int]
Joining: TypeAlias = Callable[[dict[str, Json]], Json]
"""Makes one answer out of each seat's answer to its own part."""

MOST_REPEATS = 10_000


def merged(answers: dict[str, Json]) -> Json:
    """Joins the answers to parts of one form."""
    return {name: given for answer in answers.values() for name, given in answer.items()}


def without_end(rule: str) -> BadTable:
    return BadTable(f"With the tables in force, {rule} comes round again without end.")


@dataclass
class Contender(Generic[Item]):
    """One party to a roll-off."""

    who: Item
    by: str | None
    modifiers: Modifiers | None = None


class Umpire(ABC):
    """Rolls, checks, asks and says what happened, for the length of one step.

    A roll or question is known by its key: the step, the rule, the subject it is `about`, and how
    many times those have come together. So one more roll for one subject moves no other's dice.

    With real dice, `by` names the seat that rolls; without it, any seat may. A roll with an
    audience (`to`) that nobody is named to roll is secret, and always takes the app's dice.
    """

    def __init__(self, rulebook: Rulebook, luck: Luck, step: str) -> None:
        self.rulebook = rulebook
        self._luck = luck
        self._step = step
        self._repeats: dict[str, int] = {}
        self.results: list[Any] = []
        """The games and the kills of this step, for the rule set's `people` to count."""

    def roll(
        self,
        table: str,
        *,
        about: Subject = None,
        by: str | None = None,
        modifiers: Modifiers | None = None,
        to: Audience = EVERYONE,
        dice: str = "",
    ) -> str:
        """The outcome of a table, past any rows that say to roll again.

        `dice` are thrown in place of the table's own.
        """
        rolled = self.rulebook.tables[table].with_dice(dice) if dice else None
        return str(self._outcome(table, about, by, modifiers, to, rolled))

    def throw(
        self, entry: str, dice: str, title: str, *, about: Subject = None, by: str | None = None
    ) -> int:
        """The total of some dice that have no table, and that a catalogue's row calls for."""
        table = Table(title=title, origin=self.rulebook.entries[entry].origin, dice=dice)
        return int(self._resolve(entry, table, about, by, {}, EVERYONE))

    def roll_number(
        self,
        table: str,
        *,
        about: Subject = None,
        by: str | None = None,
        modifiers: Modifiers | None = None,
        to: Audience = EVERYONE,
    ) -> int:
        """The outcome of a table of numbers, or the total of one with no rows."""
        return int(self._outcome(table, about, by, modifiers, to))

    def check(
        self,
        check: str,
        *,
        about: Subject = None,
        by: str | None = None,
        modifiers: Modifiers | None = None,
        to: Audience = EVERYONE,
    ) -> bool:
        return self._outcome(check, about, by, modifiers, to) == self.rulebook.checks[check].success

    def roll_off(
        self, table: str, contenders: Sequence[Contender[Item]], *, screened: bool = False
    ) -> Item:
        """Whoever rolls highest. If `screened`, a roll and its modifiers are for its seat alone."""
        while len(contenders) > 1:
            by_total: dict[int, list[Contender[Item]]] = {}
            for each in contenders:
                to = (each.by,) if screened and each.by else EVERYONE
                total = int(self._outcome(table, each.who, each.by, each.modifiers, to))
                by_total.setdefault(total, []).append(each)
            contenders = by_total[max(by_total)]
            if len(contenders) > 1:
                self.say("A tie, which is rolled again.")
        return contenders[0].who

    def chance(self, rule: str, about: Subject = None) -> Chance:
        """The app's own luck, for random picks and names. It leaves no line in the journal."""
        return self._luck(self._key(rule, about))

    def new_id(self, rule: str, about: Subject = None) -> str:
        """An id made from the key, so that a change to the past renumbers nobody."""
        digest = blake2b(self._key(rule, about).encode(), digest_size=5).digest()
        return f"{rule}-{b32encode(digest).decode().lower()}"

    def number(self, name: str) -> int:
        return self.rulebook.numbers[name].value

    def citing(self, *entries: str) -> AbstractContextManager[None]:
        """Names the numbers and catalogues that the lines of a `with` block rest on.

        If a club has replaced any of them, those lines are marked `house`.
        """
        return nullcontext()

    def citing_if_auto(self, *entries: str) -> AbstractContextManager[None]:
        """The same as `citing`, but only for the answers that questions give themselves."""
        return nullcontext()

    @abstractmethod
    def ask(
        self,
        rule: str,
        seats: str | tuple[str, ...],
        question: Question[T],
        *,
        about: Subject = None,
        secret: bool = False,
    ) -> T:
        """The value of the answer, which any of `seats` may give."""

    def offer(self, rule: str, seats: tuple[str, ...], question: Question[T]) -> T:
        """The same as `ask`, except that nobody is told that play is waiting for the answer."""
        return self.ask(rule, seats, question)

    def wait(self) -> NoReturn:
        """Stop here, and try the step again when an open table has moved on."""
        raise BrokenRule("A step is waiting for a table, and no table can move on.")

    def ask_in_parts(
        self,
        rule: str,
        whole: Question[T],
        parts: Mapping[str, Question[Any]],
        joined: Joining = merged,
    ) -> T:
        """Ask something of which each seat has a part of its own to say, such as its name.

        Each seat is asked its part, and `joined` makes their answers into one for `whole`. Until
        one of them answers, the umpire can instead answer `whole` for them all.
        """
        return self.ask(rule, tuple(parts), whole)

    @abstractmethod
    def decide(self, rule: str, question: Question[T]) -> T:
        """The value of `"auto"`, for a question that the players have already left to the app."""

    @abstractmethod
    def ask_under_seal(self, rule: str, questions: Mapping[str, Question[T]]) -> dict[str, T]:
        """Put a question to each seat at once. No seat sees another's question or answer."""

    @abstractmethod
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
        """Write a line. Pass people themselves and not their names, so that they can be renamed."""

    def _outcome(
        self,
        rule: str,
        about: Subject,
        by: str | None,
        modifiers: Modifiers | None,
        to: Audience,
        instead: Table | None = None,
    ) -> Result:
        table = instead or self.rulebook.rolled(rule)
        while (outcome := self._resolve(rule, table, about, by, modifiers or {}, to)) == AGAIN:
            pass
        return outcome

    @abstractmethod
    def _resolve(
        self,
        rule: str,
        table: Table | Check,
        about: Subject,
        by: str | None,
        modifiers: Modifiers,
        to: Audience,
    ) -> Result:
        """Throw the dice once and look the total up."""

    def _key(self, rule: str, about: Subject) -> str:
        subject = "" if about is None else about if isinstance(about, str) else about.id
        stem = f"{rule}/{subject}"
        repeat = self._repeats[stem] = self._repeats.get(stem, 0) + 1
        if repeat > MOST_REPEATS:
            raise without_end(rule)
        return f"{self._step}/{stem}/{repeat}"
