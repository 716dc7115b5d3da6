"""Missions that are open at once, each on a table of its own in the club's room.

No steps run concurrently. Every table's next step is tried in turn, and then the campaign's own,
and play goes on from whichever of them has all the answers that it needs.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from opsroom.engine.rules.boards import Board
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire

NO_TABLE = ""
"""Stands for the campaign's own sequence of play, wherever a table's id is wanted."""

_State = TypeVar("_State")
_Played = TypeVar("_Played", contravariant=True)
_At = TypeVar("_At", contravariant=True)


@dataclass
class OpenTable:
    """A rule set adds what it knows of the game there in a subclass, and keeps it in its state."""

    id: str
    """The moment of its steps, such as `mission-3`, which its dice come from. None comes twice."""
    name: str
    seats: list[str]
    """The seats of the people who are playing at it."""
    step: str
    """The id of the step that comes next there."""

    @property
    def key(self) -> str:
        return f"{self.id}/{self.step.replace('_', '-')}"


class TableStep(Protocol[_Played, _At]):
    """Returns the table's next step; or None, having taken the table out of the state."""

    @property
    def __name__(self) -> str: ...

    def __call__(
        self, state: _Played, table: _At, umpire: Umpire, /
    ) -> "TableStep[_Played, _At] | None": ...


@dataclass(frozen=True)
class Tables(Generic[_State]):
    """How a rule set plays on several tables. A step or an action opens one in the state."""

    open: Callable[[_State], Sequence[OpenTable]] = lambda _: ()
    """The open tables. The first of them must never `wait`."""
    steps: Sequence[TableStep[_State, Any]] = ()
    boards: Callable[[_State, Any, Rulebook], Iterable[Board]] = lambda *_: ()
    """One table's briefing."""
