"""The facts that a campaign is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from opsroom.engine.codec import Json
from opsroom.engine.open_tables import NO_TABLE
from opsroom.engine.paging import Snapshot
from opsroom.engine.rules.journal import EVERYONE, Audience, Line
from opsroom.engine.rules.questions import AnyQuestion
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.wording import title_of

NOTE = "note"
"""The last part of the key of a record that tells what the umpire did, and is no step."""


def note_key(moment: str) -> str:
    return f"{moment}/{NOTE}"


class DiceMode(StrEnum):
    APP = "app"
    REAL = "real"
    """Except in the first step, where raising the squadrons would take dozens of rolls."""
    ALL_REAL = "all-real"


@dataclass(frozen=True)
class Charter:
    """What a campaign was started with."""

    ruleset: str
    seed: str
    """Text, because a seed may be too large for a JSON number."""
    options: Json
    dice: DiceMode
    rulebook: Rulebook
    fingerprint: str
    """Random, since a seed may be used again."""
    start: Json = None
    """How things stood on paper, if it was taken up part-way."""
    version: int = 1
    """The version of the rule set whose states and steps the campaign holds."""


@dataclass(frozen=True)
class Position:
    """Where play stands between steps."""

    state: Snapshot
    step: str | None
    """The id of the step that comes next, or None when the campaign is over."""
    key: str | None
    """The key of the step that comes next."""
    missions: int
    score: dict[str, int]
    """Kept beside the state, so that a chart need not read every state."""
    house: str
    """The text of the house rules in force."""
    joined: dict[str, Json]
    """For each seat that an action made, the answer that made it.

    After an undo the same id may go to somebody else, and this tells the two apart.
    """


@dataclass(frozen=True)
class Asked:
    """A question as it was put to its seats."""

    id: str
    """Covers the key and the content, so a stale form cannot answer a changed question."""
    key: str
    seats: tuple[str, ...]
    """Empty where nobody was asked: a fight left to the app, or a roll that was overruled."""
    question: AnyQuestion
    secret: bool = False
    """Even its prompt and its options are for those seats alone."""
    is_a_part: bool = False
    """The question is one seat's part of a larger one of the same rule."""
    table: str = NO_TABLE
    is_awaited: bool = True
    """False for an offer, which may stand for weeks while play goes on at the tables."""

    @property
    def rule(self) -> str:
        return self.id.rpartition("-")[0]

    @property
    def audience(self) -> Audience:
        return self.seats if self.secret else EVERYONE


@dataclass(frozen=True)
class Answer:
    asked: Asked
    given: Json
    """What the answer came to, even if it was `"auto"`."""
    auto: bool
    move: int
    """Answers and actions are numbered together as they happen. Undo takes back the highest."""
    on_behalf: bool = False
    """The umpire gave it for the seat."""
    by: str | None = None
    """The seat that gave it."""
    draws: int = 0
    """How often its step had drawn on luck before it."""
    working: Json = None
    """How an "auto" came to its answer, if the question keeps that."""

    @property
    def overrules(self) -> bool:
        """Whether this answers no question, but gives the outcome of the roll that is its key."""
        return self.asked.key == self.asked.id


@dataclass(frozen=True)
class Deed:
    """An action that a seat took."""

    action: str
    seat: str | None
    given: Json
    move: int
    """It is 0 for an action that an absent seat took by itself, which undo passes over."""
    repeat: int = 1
    """A second action at one moment must not get the first one's dice and ids."""
    lapsed: bool = False
    """The action waited for a step to end, and could then no longer be taken."""

    @property
    def called(self) -> str:
        return f'action "{title_of(self.action)}"'


@dataclass(frozen=True)
class Record:
    """A finished step, an action, a note, or the step that is still open."""

    key: str
    lines: list[Line] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    """An action's own deed; in the open step, the deeds that wait for it to end."""
    questions: list[Asked] = field(default_factory=list)
    missions: int = 0
    """The slots that were used before it."""
    draws: int = 0
    """How often it drew on luck."""
    secret: bool = False
    """Some seat was keeping a secret while it ran."""
    table: str = NO_TABLE
    """The id of the table whose step it is, or which its action closed."""

    def with_the_tables(self, steps: Sequence["Record"]) -> "Record":
        """The open step: this unfinished one of the campaign's, with those of its tables."""
        return replace(
            self,
            lines=self.lines + [replace(line, step=e.key) for e in steps for line in e.lines],
            answers=self.answers + [answer for each in steps for answer in each.answers],
            questions=[asked for each in (*steps, self) for asked in each.questions],
        )

    def at(self, *tables: str) -> "Record":
        """The part of the open step that belongs to those tables."""
        return replace(
            self,
            lines=[line for line in self.lines if line.table in tables],
            answers=[answer for answer in self.answers if answer.asked.table in tables],
            questions=[asked for asked in self.questions if asked.table in tables],
        )

    def step_of(self, answer: Answer) -> str:
        """Where one of its answers was given, as a message names it."""
        return self.key if answer.asked.table == self.table else answer.asked.table or self.key

    @property
    def moment(self) -> str:
        return self.key.rpartition("/")[0]

    @property
    def is_note(self) -> bool:
        return self.key == note_key(self.moment)

    @property
    def has_secret_lines(self) -> bool:
        return any(line.audience is not EVERYONE for line in self.lines)

    @property
    def public_lines(self) -> list[Line]:
        return [line for line in self.lines if line.audience is EVERYONE]

    @property
    def moves(self) -> list[int]:
        return [*(each.move for each in self.answers), *(each.move for each in self.deeds)]

    @property
    def last_move(self) -> int:
        return max(self.moves, default=0)
