"""What a rule set's ledger is made of. All of it writes straight into a working state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from opsroom.engine.rules.boards import Cell
from opsroom.engine.rules.journal import EVERYONE, Audience
from opsroom.engine.rules.umpire import Umpire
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
        """As they stand, in the order in which they are to be entered."""


@dataclass(frozen=True)
class Account:
    """The sheet of a score or an aircraft."""

    id: str
    name: str
    boxes: Callable[[], Sequence[Box[Any]]]
    audience: Audience = EVERYONE


class Member(ABC):
    """The sheet of somebody on a roster. Its first box is his name."""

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

    @property
    @abstractmethod
    def place(self) -> Hashable:
        """What he fills and a newcomer could take over, or None."""

    @property
    @abstractmethod
    def has_flown(self) -> bool:
        """In this campaign."""

    @property
    @abstractmethod
    def is_flying(self) -> bool:
        """He is in the mission that is open."""

    @abstractmethod
    def remove(self) -> None: ...

    def catch_up(self, was: Mapping[str, Cell]) -> None:  # noqa: B027
        """After an amendment, which gives the old value of each box that changed, by its key."""

    def take_as_read(self) -> None:  # noqa: B027
        """After an import: whatever rolls he is owed count as made."""

    @property
    def is_a_placeholder(self) -> bool:
        """Opsroom rolled him, and nothing has yet come of it."""
        is_known = self.id.startswith(ENTERED) or self.has_flown or self.is_flying
        return not is_known and self.place is not None


@dataclass(frozen=True)
class Roster:
    side: str
    name: str
    members: Callable[[], Sequence[Member]]
    enlist: Callable[[str, str, Member | None], Member]
    """Takes an id, a name, and whoever's place he is to have. Otherwise he is an extra."""
    audience: Audience = EVERYONE
    also_called: Sequence[str] = ()
    by_default: bool = True
    """False if a row that names no side is never meant for this one."""


class Ledger(ABC):
    @abstractmethod
    def rosters(self) -> Iterator[Roster]:
        """None before the set-up is done."""

    @abstractmethod
    def accounts(self) -> Iterator[Account]:
        """A side's own has the side's id."""

    @abstractmethod
    def date(self) -> Sequence[Box[Any]]:
        """How far a campaign had got on paper. These are entered only straight after set-up."""

    def next_step(self) -> str | None:
        """The name of the one to take that campaign up at, if not that which follows set-up."""
        return None

    def telltale_boxes(self, *, under_seal: bool) -> Mapping[str, Sequence[str]]:
        """By sheet, the keys of the boxes where only a secret could make a change impossible.

        `under_seal` is whether the open step has secrets that are not in the state yet.
        """
        return {}

    def tidy(self, umpire: Umpire) -> None:  # noqa: B027
        """After any change, makes good whatever the rules rely on."""
