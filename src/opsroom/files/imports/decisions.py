"""Every guess that is made in reading a spreadsheet, and the answers that replace guesses."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeAlias

from opsroom.engine.errors import BadAnswer, BadRoster
from opsroom.engine.sheets.boxes import meant

IN, OUT = "in", "out"


class Matter(StrEnum):
    """What a decision is about."""

    TAB = "tab"
    COLUMN = "column"
    ROW = "row"
    NAME = "name"
    VALUE = "value"


Answers: TypeAlias = Mapping[Matter, Mapping[str, str]]
"""What the person has said, under any of the keys of each decision."""


def answers_typed(given: Mapping[Matter, Sequence[str] | None]) -> Answers:
    """Answers that are each written as KEY=VALUE."""
    return {matter: dict(map(_key_and_answer, texts or ())) for matter, texts in given.items()}


def _key_and_answer(text: str) -> tuple[str, str]:
    key, equals, answer = text.rpartition("=")
    if not equals:
        raise BadRoster(f"Write an answer as KEY=VALUE, not as {text!r}.")
    return key, answer


@dataclass(frozen=True)
class Decision:
    matter: Matter
    keys: Sequence[str]
    """The first is this decision's alone. The last is the easiest to type."""
    why: str
    """The reason for the guess, or the question if it is in doubt."""
    options: Mapping[str, str]
    """The label of each answer that is offered."""
    guess: str | None
    is_in_doubt: bool = False
    """The guess is only a suggestion, and needs the person's word."""
    takes_any_text: bool = False
    given: str | None = None

    @property
    def key(self) -> str:
        return self.keys[0]

    @property
    def is_open(self) -> bool:
        return self.is_in_doubt and self.given is None

    @property
    def taken(self) -> str | None:
        return self.guess if self.given is None else self.given

    @property
    def label(self) -> str:
        return self.options.get(self.taken or "", self.taken or "")


@dataclass
class Decider:
    answers: Answers
    made: dict[tuple[Matter, str], Decision] = field(default_factory=dict)
    refusals: list[str] = field(default_factory=list)
    """What is wrong with each answer that could not be taken."""

    def __post_init__(self) -> None:
        self._given = {
            (matter, _folded(key)): (key, answer)
            for matter, answers in self.answers.items()
            for key, answer in answers.items()
        }
        self._unused = dict(self._given)

    def answer_to(self, matter: Matter, keys: Sequence[str]) -> str | None:
        """What the person has said under any of those keys, in lower case."""
        places = ((matter, _folded(key)) for key in keys)
        return next((_folded(self._given[each][1]) for each in places if each in self._given), None)

    def decide(self, decision: Decision, read: Callable[[str], str] | None = None) -> Decision:
        """The decision with the person's answer in it, if he gave one. Each is made only once.

        `read` takes an answer that is none of the options, or raises `BadAnswer`.
        """
        if made := self.made.get((decision.matter, decision.key)):
            return made
        places = ((decision.matter, _folded(key)) for key in decision.keys)
        if place := next((each for each in places if each in self._given), None):
            self._unused.pop(place, None)
            key, answer = self._given[place]
            try:
                given = (
                    answer if answer in decision.options else (read or _reader(decision))(answer)
                )
                decision = replace(decision, given=given)
            except BadAnswer as error:
                self.refusals.append(f"For the {decision.matter} {key}: {error}")
        self.made[decision.matter, decision.key] = decision
        return decision

    def answers_to_nothing(self) -> Iterator[str]:
        for (matter, _), (key, _) in self._unused.items():
            yield f"There is no {matter} {key!r} to answer for."


def _reader(decision: Decision) -> Callable[[str], str]:
    labels = {option: [label] for option, label in decision.options.items()}
    return lambda answer: meant("answer", answer, labels, labels)


def _folded(key: str) -> str:
    return " ".join(key.casefold().split())
