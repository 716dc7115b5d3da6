"""A rule set is a value made of functions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from opsroom.engine.codec import Json
from opsroom.engine.migration import Migration
from opsroom.engine.rules.boards import Board
from opsroom.engine.rules.measures import Ending, Measure
from opsroom.engine.rules.questions import Question
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import AllowedValues
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.sheets.ledger import Ledger
from opsroom.engine.wording import Named

State = TypeVar("State")
_Played = TypeVar("_Played", contravariant=True)


class Step(Protocol[_Played]):
    """Changes the state and returns the next step, or None when the campaign is over.

    Saves hold the function's name, so renaming one needs a migration.
    """

    @property
    def __name__(self) -> str: ...

    def __call__(self, state: _Played, umpire: Umpire, /) -> "Step[_Played] | None": ...


@dataclass(frozen=True)
class Action(Generic[State]):
    """Something that a seat may do unasked."""

    id: str
    title: str
    form: Callable[[State, Rulebook, str | None], Question[Any] | None]
    """What the seat must say, or None if it cannot do this now. Seat None is the umpire."""
    take: Callable[[State, Umpire, Any], Step[State] | None]
    """Gets the form's value. What it asks answers itself, and its rolls take the app's dice.
    Those of a secret action differ within one moment only by what they are `about`.

    If it returns a step, the open step is abandoned for that one.
    """
    at_hand: bool = False
    """It is taken so often that it belongs beside the open question."""
    power: bool = False
    """It is the umpire's alone. He keeps it when he also flies, so its form shows no secret."""
    only_renames: bool = False
    """It changes nothing that a rule goes by, so it never waits for the open step to end."""
    already: Callable[[State, str | None], Sequence[Json]] = lambda *_: ()
    """The answers that ask for what is so already. They succeed, and change nothing."""


@dataclass(frozen=True)
class Stop(Generic[State]):
    """Somewhere to auto-play to: play goes on until `mark` changes."""

    id: str
    title: str
    mark: Callable[[State], object]
    offered: Callable[[State], bool] = lambda _: True


@dataclass(frozen=True)
class Score(Generic[State]):
    """What the sides compete on. Everyone may see it."""

    title: str
    of: Callable[[State], dict[str, int]]


@dataclass(frozen=True)
class Demo:
    """A half-played campaign, to look round."""

    missions: int = 3
    options: Mapping[str, object] = field(default_factory=dict)
    seed: int = 1


@dataclass(frozen=True, kw_only=True)
class RuleSet(Generic[State]):
    id: str
    title: str
    summary: str
    credit: str

    rulebook: Rulebook
    options: type[Any]
    """A dataclass whose fields all have a default and a description."""
    state: type[State]
    begin: Callable[[Any], State]
    """The state before the first step, made from the options alone."""

    steps: Sequence[Step[State]]
    """Every step, in the order of play. A campaign begins with the first, which is its set-up."""
    moment: Callable[[State], str]
    """Where play stands, such as `day-3/mission-2`. No step runs twice at one moment."""
    actions: Sequence[Action[State]] = ()
    stops: Sequence[Stop[State]] = ()

    seats: Callable[[State], Mapping[str, str]]
    """The name of each seat, by its id."""
    missions: Callable[[State], int]
    """Mission slots used so far."""
    score: Score[State] | None = None
    demo: Demo = field(default_factory=Demo)
    open_ended: Callable[[State], bool] = lambda _: False
    boards: Callable[[State, Rulebook], Iterable[Board]]
    wall: Callable[[State, Rulebook], Iterable[Board]] = lambda *_: ()
    """More boards, which hang apart and grow with the campaign. The play page makes none."""
    cast: Callable[[State], Iterable[Named]] = lambda _: ()
    """All who can be renamed. The journal shows them by their present names."""
    faults: Callable[[State], Iterable[str]]
    """Describes whatever is impossible about a state. No play or amendment may produce any."""
    oddities: Callable[[State], Iterable[str]] = lambda _: ()
    """Whatever play cannot produce but an amendment may, such as books that do not add up."""
    holds_secrets: Callable[[State], bool] = lambda _: False
    """Whether some seat may know of it what another does not. That must itself be no secret."""
    ledger: Callable[[State, Rulebook], Ledger] | None = None
    """What the umpire can amend, import and start from."""
    measures: Callable[[Ending[State]], Iterable[Measure]] = lambda _: ()
    """What a forecast reports, besides the number of missions."""
    serving: Callable[[State], Iterable[str]] = lambda _: ()
    """The ids of those whom a forecast from this state counts as its originals."""
    changeable: Sequence[str] = ()
    """The options that a forecast may change part-way, in the state's field `options`."""
    allowed_values: Callable[[Rulebook], Mapping[str, AllowedValues]] = lambda _: {}
    """What house rules may put in the tables and numbers whose ids match each pattern."""
    migrations: Sequence[Migration] = ()
    """The first takes a saved campaign from version 1 of the rule set to version 2."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def step(self, name: str) -> Step[State]:
        return next(step for step in self.steps if step.__name__ == name)

    def all_boards(self, state: State, rulebook: Rulebook) -> list[Board]:
        return [*self.boards(state, rulebook), *self.wall(state, rulebook)]

    def key(self, state: State, name: str) -> str:
        """One occurrence of a step or action, in game terms: `day-3/mission-2/debrief`."""
        return f"{self.moment(state)}/{name.replace('_', '-')}"
