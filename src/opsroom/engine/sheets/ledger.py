"""Sheets, and the lists that they are on. All of them write straight into a working state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from opsroom.engine.rules.boards import Cell
from opsroom.engine.rules.journal import EVERYONE, Audience
from opsroom.engine.sheets.boxes import Box
from opsroom.engine.wording import Named

ENTERED = "entered"
"""How the ids of those who were added or imported begin."""


class Sheet(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    def boxes(self) -> Sequence[Box[Any]]:
        """The sheet's boxes as they stand, in the order in which they are to be entered."""


@dataclass(frozen=True)
class Account:
    """The sheet of a score or an aircraft."""

    id: str
    name: str
    boxes: Callable[[], Sequence[Box[Any]]]
    audience: Audience = EVERYONE


class Member(ABC):
    """The sheet of somebody or something on a listing. Its first box is the name."""

    def __init__(self, who: Named) -> None:
        self._who = who

    @property
    def id(self) -> str:
        return self._who.id

    @property
    def name(self) -> str:
        return self._who.name

    @abstractmethod
    def boxes(self) -> Sequence[Box[Any]]: ...

    @abstractmethod
    def remove(self) -> None:
        """Take the member off its listing, leaving no record."""

    @property
    def place(self) -> Hashable:
        """What the member fills and a newcomer could take over, or None."""
        return None

    @property
    def has_flown(self) -> bool:
        """Whether the member has flown in this campaign."""
        return False

    @property
    def is_flying(self) -> bool:
        """Whether the member is in the mission that is open."""
        return False

    def catch_up(self, was: Mapping[str, Cell]) -> None:  # noqa: B027
        """Called after an amendment, with the old value of each box that changed, by its key."""

    def take_as_read(self) -> None:  # noqa: B027
        """Called after an import, so that whatever rolls are owed can count as made."""

    def carried_over(self) -> dict[str, Cell] | None:
        """By key, the boxes that go with the member to a new campaign; None if it does not go."""
        return {box.key: box.shown for box in self.boxes()}

    @property
    def merit(self) -> int:
        """Survivors take the places in a new campaign in order of this, from the highest."""
        return 0

    @property
    def is_a_placeholder(self) -> bool:
        """Whether Opsroom made the member up, and nothing has yet come of that."""
        is_known = self.id.startswith(ENTERED) or self.has_flown or self.is_flying
        return not is_known and self.place is not None


@dataclass(frozen=True)
class Listing:
    """One side's members, as amendments, imports and exports reach them."""

    side: str
    name: str
    members: Callable[[], Sequence[Member]]
    enlist: Callable[[str, str, Member | None], Member]
    """Adds a member with that id and name: in another member's place, or else as an extra."""
    audience: Audience = EVERYONE
    also_called: Sequence[str] = ()
    by_default: bool = True
    """False if a row that names no side is never meant for this one."""
