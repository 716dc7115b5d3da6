"""The facts that a campaign is made of, and the archive that keeps them."""

from collections.abc import Generator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from opsroom.engine.codec import Json
from opsroom.engine.journal import Line
from opsroom.engine.questions import AnyQuestion
from opsroom.engine.rulebook import Rulebook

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


@dataclass(frozen=True)
class Position:
    """Where play stands between steps."""

    state: bytes
    step: str | None
    """The name of the step that comes next, or None when the campaign is over."""
    missions: int
    score: dict[str, int]
    """Kept beside the state, so that a chart need not read every state."""


@dataclass(frozen=True)
class Asked:
    """A question as it was put to its seats."""

    id: str
    """Covers the key and the content, so a stale form cannot answer a changed question."""
    key: str
    seats: tuple[str, ...]
    question: AnyQuestion
    secret: bool = False
    """Even its prompt and its options are for those seats alone."""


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


@dataclass(frozen=True)
class Deed:
    """An action that a seat took."""

    action: str
    seat: str | None
    given: Json
    move: int


@dataclass(frozen=True)
class Record:
    """A finished step, an action, a note, or the step that is still open."""

    key: str
    lines: list[Line] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    """An action's own deed; in the open step, the deeds that wait for it to end."""
    questions: list[Asked] = field(default_factory=list)

    @property
    def last_move(self) -> int:
        return max([0, *(each.move for each in self.answers), *(each.move for each in self.deeds)])


class Archive(Protocol):
    """Keeps records in order, each under a rising number. Reading skips the undone ones."""

    def reading(self) -> AbstractContextManager[None]:
        """All that is read inside is of one moment."""

    def writing(self) -> AbstractContextManager[None]:
        """All that is written inside is kept, or none of it. One writer at a time."""

    def close(self) -> None: ...

    def position(self) -> Position:
        """That of the last record which has one."""

    def open_step(self) -> Record | None: ...

    def set_open_step(self, record: Record | None) -> None: ...

    def append(self, record: Record, position: Position | None) -> None:
        """A record with no position is a note, which no undo removes."""

    def records(self, since: int) -> list[Record]:
        """From that number on."""

    def newest_first(self) -> Generator[Record, None, None]:
        """The open step, then every record."""

    def contents(self) -> list[tuple[int, str]]:
        """The number and key of every record that is not a note."""

    def last_move(self) -> tuple[int, int]:
        """The highest move, and the number of the first record with it; zeros if there is none."""

    def scores(self) -> dict[int, dict[str, int]]:
        """The score as it first stood at each number of missions."""

    def absent(self) -> list[str]:
        """The seats that play themselves. No undo changes them."""

    def set_absent(self, seat: str, absent: bool) -> None: ...

    def answer(self, question_id: str) -> Answer | None: ...

    def undo(self, since: int | None) -> None:
        """Mark as undone the open step, and the records from number `since` on. All are kept."""
