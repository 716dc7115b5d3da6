"""A rule set is a value made of functions."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from opsroom.engine.codec import Json
from opsroom.engine.errors import BrokenRule
from opsroom.engine.migration import Migration
from opsroom.engine.open_tables import NO_TABLE, OpenTable, Tables, TableStep
from opsroom.engine.rules.boards import Board, Card, Cell
from opsroom.engine.rules.journal import Sees
from opsroom.engine.rules.measures import Ending, Measure
from opsroom.engine.rules.outline import Flown, Outline, Phrases
from opsroom.engine.rules.questions import Question
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import AllowedValues
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.sheets.boxes import Box
from opsroom.engine.sheets.ledger import ROSTER, Account, Listing
from opsroom.engine.wording import Named

PORTRAIT = "portrait"
"""The id of the unlisted action by which a rule set's people take a picture's digest."""

State = TypeVar("State")
_Played = TypeVar("_Played", contravariant=True)
_Function = TypeVar("_Function", bound=Callable[..., object])


class Step(Protocol[_Played]):
    """Changes the state and returns the next step, or None when the campaign is over.

    Saves and dice know a step by its id, which is the function's name unless `saved_as` gives one.
    """

    @property
    def __name__(self) -> str: ...

    def __call__(self, state: _Played, umpire: Umpire, /) -> "Step[_Played] | None": ...


_AnyStep = TypeVar("_AnyStep", bound=Step[Any] | TableStep[Any, Any])


def saved_as(step_id: str) -> Callable[[_Function], _Function]:
    """Gives a step a permanent id, so that its function can be renamed."""

    def with_that_id(step: _Function) -> _Function:
        vars(step)["step_id"] = step_id
        return step

    return with_that_id


def id_of_step(step: Step[Any] | TableStep[Any, Any]) -> str:
    return getattr(step, "step_id", step.__name__)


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
    """The action is taken so often that it belongs beside the open question."""
    power: bool = False
    """It is the umpire's alone. He keeps it when he also flies, so its form shows no secret."""
    only_renames: bool = False
    """It changes only names and who has what, so it never waits for the open step to end."""
    already: Callable[[State, str | None], Sequence[Json]] = lambda *_: ()
    """The answers that ask for what is so already. They succeed, and change nothing."""
    if_absent: bool = False
    """An absent seat takes it, with its suggestion, for as long as it is on offer to that seat."""
    is_open_to_the_room: bool = False
    """Its form shows no secret, so the umpire can take it for anyone from the shared view."""
    refit: Callable[[Question[Any], Json], Json] = lambda _, given: given
    """Mends an old answer for the form as it is after a correction, where that does no harm."""
    is_listed: bool = True
    """False for an action that has a call of its own, and is never among those on offer."""


@dataclass(frozen=True)
class Stop(Generic[State]):
    """Somewhere to auto-play to: play goes on until `mark` changes."""

    id: str
    title: str
    mark: Callable[[State], object]
    offered: Callable[[State], bool] = lambda _: True
    passes_over: Callable[[State], Collection[str]] = lambda _: ()
    """The ids of the open tables that have got there already, and are to be left alone."""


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


@dataclass(frozen=True)
class Terms:
    """How a campaign stood before its options or its house rules were changed."""

    options: Any
    rulebook: Rulebook
    was_over: bool


@dataclass(frozen=True, kw_only=True)
class Sequel:
    """How to set up a new campaign so that it is ready for another's survivors."""

    options: Mapping[str, Json] = field(default_factory=dict)
    """The options that differ from those in force, unless the players choose otherwise."""
    answers: Mapping[str, Json] = field(default_factory=dict)
    """The answers to the set-up's questions, by `rule` or `rule/subject`."""
    actions: Sequence[tuple[str, Json]] = ()
    """The actions to take before the survivors come, each as its id and its answer."""


@dataclass(frozen=True, kw_only=True)
class Ledger(Generic[State]):
    """What the umpire can amend, import and start from, besides the rule set's `people`."""

    accounts: Callable[[State, Rulebook], Iterable[Account]] = lambda *_: ()
    """The sheets of scores and machines. A side's own sheet has the side's id."""
    listings: Callable[[State, Rulebook], Iterable[Listing]] = lambda *_: ()
    """Lists of things other than people, which can be added to and imported."""
    other_lists: Callable[[State, Rulebook], Mapping[str, Sequence[Listing]]] = lambda *_: {}
    """Listings that can only be imported into, under what they are called: "price list"."""
    date: Callable[[State, Rulebook], Sequence[Box[Any]]] = lambda *_: ()
    """The boxes for how far a campaign had got on paper, which are entered after set-up."""
    next_step: Callable[[State], Step[State] | None] = lambda _: None
    """The step to take such a campaign up at, if not the one that follows set-up."""
    telltale_boxes: Callable[[State, bool], Mapping[str, Sequence[str]]] = lambda *_: {}
    """By sheet, the keys of the boxes where only a secret could make a change impossible.

    The flag says whether the open step has secrets that are not in the state yet.
    """
    tidy: Callable[[State, Umpire], None] = lambda *_: None
    """Makes good whatever the rules rely on, after any change to a sheet."""


class PlayerSeat(NamedTuple):
    """The seat of a named player, which shares the eyes and the questions of his side's."""

    name: str
    side: str


class People(Generic[State]):
    """What a rule set gets by listing its people. This base class is for one that has none."""

    actions: Sequence[Action[State]] = ()
    rulebook = Rulebook()
    """Entries that join the rule set's own, unless it has some with the same ids."""

    def seats(self, state: State) -> Mapping[str, PlayerSeat]:
        """The seats that the sides' named players have, besides the rule set's own."""
        return {}

    def side_names(self, state: State) -> Mapping[str, str]:
        """The names that the club has given to any of the rule set's seats."""
        return {}

    def count(self, results: Sequence[Any], state: State, umpire: Umpire) -> None:
        """Takes account of the games of a step that has just ended."""

    def allowed_values(self, rulebook: Rulebook) -> Mapping[str, AllowedValues]:
        return {}

    def table_faults(self, rulebook: Rulebook) -> Iterable[str]:
        return ()

    def as_it_stands(self, state: State, rulebook: Rulebook) -> Rulebook:
        """The rulebook as people are shown it, where the state has overtaken some entry."""
        return rulebook

    def own_boards(self, state: State, rulebook: Rulebook, seat: str | None) -> Iterable[Board]:
        """The boards that one seat finds before all others."""
        return ()

    def briefing(
        self,
        state: State,
        rulebook: Rulebook,
        asked: Sequence[Question[Any]],
        table: str = NO_TABLE,
    ) -> Iterable[Board]:
        """What a table needs to know of the people in its coming game."""
        return ()

    def names(self, state: State) -> Iterable[Named]:
        """Everyone whom the journal is to show by his present name."""
        return ()

    def serving(self, state: State) -> Iterable[str]:
        """The ids of those whom a forecast from this state counts as its originals."""
        return ()

    def listings(self, state: State, rulebook: Rulebook) -> Iterable[Listing]:
        return ()

    def accounts(self, state: State) -> Iterable[Account]:
        return ()

    def boards(self, state: State, rulebook: Rulebook) -> Iterable[Board]:
        return ()

    def card(self, state: State, rulebook: Rulebook, who: str, sees: Sees) -> Card | None:
        """The card for one person's own page, with as much as the viewer may see."""
        return None

    def is_in_the_care_of(self, state: State, who: str, seat: str | None) -> bool:
        """Whether a seat may give somebody notes and a portrait."""
        return False

    def sequel(self, state: State) -> Iterable[tuple[str, Json]]:
        """The actions that give a new campaign for the survivors the same sides and players."""
        return ()

    def honours(self, state: State, rulebook: Rulebook) -> dict[str, Cell]:
        """The best and the fallen, for the board `result`. Everyone sees them."""
        return {}

    def measures(self, ending: Ending[State]) -> Iterable[Measure]:
        return ()


@dataclass(frozen=True, kw_only=True, eq=False)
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
    tables: Tables[State] = field(default_factory=Tables)
    seats: Callable[[State], Mapping[str, str]]
    """The name of each seat, by its id."""
    missions: Callable[[State], int]
    """Mission slots used so far."""
    score: Score[State] | None = None
    verdict: Callable[[State, Rulebook], str] | None = None
    """Who has won a finished campaign, and why. Without it, the highest `score` has."""
    sequel: Callable[[State, Rulebook], Sequel] = lambda *_: Sequel()
    demo: Demo = field(default_factory=Demo)
    open_ended: Callable[[State], bool] = lambda _: False
    people: People[State] = field(default_factory=People)
    boards: Callable[[State, Rulebook], Iterable[Board]] = lambda *_: ()
    wall: Callable[[State, Rulebook], Iterable[Board]] = lambda *_: ()
    """More boards, which hang apart and grow with the campaign. The play page makes none."""
    result_form: Callable[[State, Rulebook, str], Iterable[Board]] = lambda *_: ()
    """What a seat prints to fill in at the table, before the debrief is open to give its own."""
    outline: Callable[[Flown[State]], Outline] | None = None
    """What only the rule set can add to a mission's account, such as its date and its task."""
    phrases: Phrases = field(default_factory=dict)
    """The wording of its outlines' sentences, and of any usual phrases that it says otherwise."""
    cast: Callable[[State], Iterable[Named]] = lambda _: ()
    """Whatever can be renamed besides its `people`. The journal shows present names."""
    faults: Callable[[State], Iterable[str]] = lambda _: ()
    """Describes whatever is impossible about a state. No play or amendment may produce any."""
    oddities: Callable[[State], Iterable[str]] = lambda _: ()
    """Whatever play cannot produce but an amendment may, such as books that do not add up."""
    holds_secrets: Callable[[State], bool] = lambda _: False
    """Whether some seat may know of it what another does not. That must itself be no secret."""
    ledger: Ledger[State] = field(default_factory=Ledger)
    measures: Callable[[Ending[State]], Iterable[Measure]] = lambda _: ()
    """What a forecast reports, besides the number of missions and the measures of its `people`."""
    changeable: Sequence[str] = ()
    """The options that may change part-way, in the state's field `options`."""
    adapt: Callable[[State, Umpire, Terms], Step[State] | None] = lambda *_: None
    """Sees to what follows from new options or house rules, and is given the earlier ones.

    It raises `BadAnswer` if they cannot be. If it returns a step, play goes on from there.
    """
    allowed_values: Callable[[Rulebook], Mapping[str, AllowedValues]] = lambda _: {}
    """What house rules may put in the tables and numbers whose ids match each pattern."""
    may_add: Callable[[Rulebook], Collection[str]] = lambda _: ()
    """The new entries, such as `checks.air-medal`, that a club's own rows call for."""
    modified_tables: str = ""
    """The pattern for the ids of tables whose rows may go beyond their dice, even if added."""
    unused: Callable[[Rulebook], Collection[str]] = lambda _: ()
    """The ids of printed entries that the club's own rows leave unused. They are not shown."""
    suggestions: Callable[[Rulebook], Mapping[str, Sequence[str]]] = lambda _: {}
    """By a pattern for `catalogue.column`, the texts that the editor offers in those cells."""
    consequences: Callable[[Rulebook, Rulebook], Mapping[str, Json]] = lambda *_: {}
    """Given the tables before and after an edit, the other entries that change with it."""
    starters: Mapping[str, str] = field(default_factory=dict)
    """Ready-made house rules, by their names. One with no text is the rules as printed."""
    in_words: Callable[[Rulebook], Mapping[str, Sequence[str]]] = lambda _: {}
    """The rules in force as plain sentences under headings, where no author has written them."""
    chapters: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The headings of the Rules page in the order of play, each with patterns for its entries."""
    families: Mapping[str, str] = field(default_factory=dict)
    """By title, the pattern for the ids of like tables that are edited as one grid."""
    table_faults: Callable[[Rulebook], Iterable[str]] = lambda _: ()
    """Describes whatever in some house rules could not take effect, and what is missing."""
    migrations: Sequence[Migration] = ()
    """The first takes a saved campaign from version 1 of the rule set to version 2."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rulebook", self.people.rulebook | self.rulebook)

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @property
    def all_actions(self) -> list[Action[State]]:
        """An action of the rule set's own takes the place of its people's one with that id."""
        return list({each.id: each for each in (*self.people.actions, *self.actions)}.values())

    def step(self, step_id: str) -> Step[State]:
        return self._among(self.steps, step_id)

    def _among(self, steps: Sequence[_AnyStep], step_id: str) -> _AnyStep:
        for step in steps:
            if id_of_step(step) == step_id:
                return step
        raise BrokenRule(
            f"{self.title} no longer has the step {step_id!r}, where this campaign stands. Its"
            " author can give a renamed step that id with `saved_as`, or add a migration."
        )

    def play(self, step: Step[State], state: State, umpire: Umpire) -> Step[State] | None:
        """Run a step, and then let the rule set's people count any games that were played in it."""
        following = step(state, umpire)
        self._count(state, umpire)
        return following

    def play_at(self, table: OpenTable, state: State, umpire: Umpire) -> None:
        """Run a table's next step, as `play` does the campaign's."""
        if following := self._among(self.tables.steps, table.step)(state, table, umpire):
            table.step = id_of_step(following)
        elif table in self.tables.open(state):
            raise BrokenRule(f"{table.name} has had its last step, and is still open.")
        self._count(state, umpire)

    def play_on(self, step: Step[State], state: State, umpire: Umpire) -> Step[State] | None:
        """For an umpire that never pauses: the first open table's step, or else the campaign's."""
        if tables := self.tables.open(state):
            self.play_at(tables[0], state, umpire)
            return step
        return self.play(step, state, umpire)

    def next_key(self, step: Step[State], state: State) -> str:
        """The key of the step that `play_on` would run."""
        tables = self.tables.open(state)
        return tables[0].key if tables else self.key(state, id_of_step(step))

    def _count(self, state: State, umpire: Umpire) -> None:
        if umpire.results:
            self.people.count(umpire.results, state, umpire)
            umpire.results.clear()

    def all_seats(self, state: State) -> dict[str, str]:
        """The name of each of the rule set's seats, and then of each named player's."""
        renamed, players = self.people.side_names(state), self.people.seats(state)
        own = {seat: renamed.get(seat, name) for seat, name in self.seats(state).items()}
        return own | {seat: player.name for seat, player in players.items()}

    def all_boards(self, state: State, rulebook: Rulebook) -> list[Board]:
        sources = self.boards, self.people.boards, self.wall
        return [board for boards in sources for board in boards(state, rulebook)]

    def names(self, state: State) -> dict[str, str]:
        """The present name of whoever or whatever can be renamed, by id."""
        return {each.id: each.name for each in (*self.people.names(state), *self.cast(state))}

    def listings(self, state: State, rulebook: Rulebook) -> list[Listing]:
        return [*self.people.listings(state, rulebook), *self.ledger.listings(state, rulebook)]

    def accounts(self, state: State, rulebook: Rulebook) -> list[Account]:
        return [*self.ledger.accounts(state, rulebook), *self.people.accounts(state)]

    def importable(self, state: State, rulebook: Rulebook, sees: Sees) -> dict[str, list[Listing]]:
        """The listings that a viewer can import into, under what they are called."""
        lists = {ROSTER: self.listings(state, rulebook), **self.ledger.other_lists(state, rulebook)}
        seen = {name: [e for e in each if sees(e.audience)] for name, each in lists.items()}
        return {name: listings for name, listings in seen.items() if listings}

    def key(self, state: State, name: str) -> str:
        """One occurrence of a step or action, in game terms: `day-3/mission-2/debrief`."""
        return f"{self.moment(state)}/{name.replace('_', '-')}"
