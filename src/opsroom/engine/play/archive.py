"""What keeps a campaign's records.

They form a tree, because nothing that is undone or corrected is erased. The campaign is the line
from the first record to the tip, and then the open step.
"""

from collections.abc import Collection, Generator, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, Protocol

from opsroom.engine.play.records import Answer, Position, Record
from opsroom.engine.play.write_ups import WriteUp
from opsroom.engine.rules.journal import Audience, Line
from opsroom.engine.wording import Mention


@dataclass(frozen=True)
class Bookmark:
    tip: int
    """A record's number."""
    open_step: Record | None = None


class Direction(StrEnum):
    UNDO = "undo"
    REDO = "redo"


class Change(StrEnum):
    """A move from one line of play to another, which undo takes back as a whole."""

    CORRECTION = "the last correction"
    RETURN = "the return to another line of play"


@dataclass(frozen=True)
class UndoLink:
    """Where undo or redo leads from some bookmark."""

    direction: Direction
    to: Bookmark
    audience: Audience
    """Who may know that it was taken."""
    change: Change | None = None


class Departure(NamedTuple):
    """A time that play left some point, which a link leads back to."""

    number: int
    when: datetime | None
    """When play left, or None in a file from a release that did not record it."""
    link: UndoLink


class Milestone(NamedTuple):
    """The first record after which some number of missions had been used."""

    missions: int
    key: str
    score: dict[str, int]


class Stored(NamedTuple):
    """A record, with its place in the campaign and what it changed."""

    number: int
    parent: int
    record: Record
    digest: bytes
    """Changes whenever the record or the state after it does."""
    score: dict[str, int]
    """The score after it."""
    changes_the_score: bool
    uses_a_slot: bool
    is_the_set_up: bool


class Kill(NamedTuple):
    victor: str
    victim: Mention
    after: int
    """The number of the record before the one that tells of it."""


class Archive(Protocol):
    def reading(self) -> AbstractContextManager[None]:
        """A transaction in which all that is read is of one moment. It joins any that is open."""

    def writing(self, *, keep: bool = True) -> AbstractContextManager[None]:
        """A transaction whose writes are all kept, or none of them. It admits one writer."""

    def close(self) -> None: ...

    def copy(self) -> bytes:
        """The whole campaign, as its file would hold it."""

    def position(self, number: int | None = None) -> Position:
        """The position after a record, by default the last of the campaign."""

    def positions_backwards(self) -> Iterator[Position]: ...

    def open_step(self) -> Record | None: ...

    def set_open_step(self, record: Record | None) -> None: ...

    def append(self, record: Record, position: Position) -> None: ...

    def note(self, *lines: Line) -> None:
        """Adds to the end of the journal alone. No undo removes it."""

    def history(self, since: int) -> Iterator[tuple[Position, Record, Position]]:
        """Each record from that number on, between the positions before and after it."""

    def records(self, since: int) -> list[Record]:
        """The campaign's records from that number on."""

    def records_with(self, key: str) -> list[Record]:
        """The campaign's records that have that key."""

    def stored(self, *, backwards: bool = False) -> Generator[Stored, None, None]:
        """The campaign's records. Each is read only when it is reached."""

    def stored_at(self, table: str) -> list[Stored]:
        """The campaign's records that belong to one table."""

    def kills_by(self, victors: Collection[str], before: int) -> list[Kill]:
        """The kills that everyone was told of, in the campaign's records before that number."""

    def record(self, number: int) -> Record:
        """A record on any line of play."""

    def journal_backwards(self) -> Generator[Record, None, None]:
        """The open step and then every record, with the notes in their places among them."""

    def mentioning_backwards(self, id_: str, *, brief: bool) -> Generator[Record, None, None]:
        """The open step and then earlier records, with at least the lines that mention that id.

        If `brief`, records in which those lines are all plain are left out, except the first.
        """

    def contents(self, bookmark: Bookmark | None = None) -> dict[int, str]:
        """The key of every record by its number, up to the tip or to a bookmark's."""

    def last_move(self, below: int | None = None) -> tuple[int, int]:
        """The highest that a record ends with, and the first such record's number; else zeros."""

    def milestones(self) -> list[Milestone]:
        """One for each number of missions that the campaign has stood at, the earliest first."""

    def absent(self) -> list[str]:
        """The seats that play themselves. No undo changes them."""

    def set_absent(self, seat: str, absent: bool) -> None: ...

    def keep_picture(self, picture: bytes) -> str:
        """Stores a picture for good, since an undo may be redone, and gives its digest."""

    def picture(self, digest: str) -> bytes: ...

    def write_ups(self) -> list[WriteUp]:
        """All of them, on any line of play, in the order in which they were begun."""

    def keep_write_up(self, write_up: WriteUp) -> None:
        """It takes the place of its author's last for that mission. An empty one is not kept."""

    def answer(self, question_id: str) -> tuple[int, Answer] | None:
        """The answer to a question, with the number of the record that holds it."""

    def bookmark(self) -> Bookmark: ...

    def before(self, number: int | None) -> Bookmark:
        """The start of that record, or with None of the open step."""

    def go_to(self, bookmark: Bookmark, *, correcting: bool = False) -> None:
        """Notes on the play that is left come along, unless a correction will play it again."""

    def departures(self) -> list[Departure]:
        """Every one that there has been, the latest first."""

    def add_link(self, link: UndoLink) -> None:
        """Add a link that leads from where the campaign now stands."""

    def link(self, direction: Direction, at: Bookmark) -> UndoLink | None:
        """The latest unused link that leads in that direction from a bookmark."""

    def follow_link(self, direction: Direction) -> UndoLink | None:
        """Goes where the latest leads from here, and uses it up."""
