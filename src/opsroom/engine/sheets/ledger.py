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
ROSTER = "roster"
"""What a side's listing is called, unless it is one of a ledger's `other_lists`."""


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
    from_paper: Callable[[], Sequence[Box[Any]]] = list
    """Further boxes, which only a start from paper has."""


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

    @property
    def is_gone(self) -> bool:
        """Whether the member is only on record, and will never fly again."""
        return False

    def catch_up(self, was: Mapping[str, Cell]) -> None:  # noqa: B027
        """Called after an amendment, with the old value of each box that changed, by its key."""

    def date_any_loss(self, was: Mapping[str, Cell]) -> None:  # noqa: B027
        """Called as `catch_up` is. A member who has just gone has gone today."""

    def come_as_a_record(self) -> None:  # noqa: B027
        """Called on a newcomer who is gone already, so that nothing about him is made up."""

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
    are_people: bool = False
    """An imported name may then carry a rank and medals, or be another spelling of a member's."""
    may_repeat: bool = False
    """A name is that of a kind of thing, so two rows with one name are two members."""
    needs: Sequence[str] = ()
    """The keys of the boxes that a row must fill to make a new member."""
    example: str = "Somebody"
    """A name that `enlist` takes. An import tries its values on a member of that name."""

    @property
    def names(self) -> list[str]:
        return [self.side, self.name, *self.also_called]
