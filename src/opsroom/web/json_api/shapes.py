"""What the API takes and gives, for its OpenAPI description."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from opsroom.engine.play.view import TableView
from opsroom.engine.rules.boards import Board
from opsroom.storytelling.accounts import Account


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Refusal(Shape):
    error: str
    """Fit to show to a player."""


class Holder(Shape):
    host: bool
    campaign: str | None
    seat: str | None


class Asked(Shape):
    """An open question, or an action on offer."""

    id: str
    seat: str | None
    prompt: str
    kind: str
    secret: bool
    """No other seat may see it, so do not post it to a shared channel."""
    table: str
    """The id of the open table that it is asked at, or nothing."""
    schema_: dict[str, Any] = Field(alias="schema")
    """The JSON Schema of an answer."""
    suggested: Any
    form: dict[str, Any]
    """The names behind the ids, for drawing it."""


class Shown(Shape):
    """A campaign as one seat sees it."""

    ruleset: str
    title: str
    finished: bool
    missions: int
    step: str | None
    seats: list[str]
    seat_names: dict[str, str]
    plays_for: dict[str, str]
    """For the seat of each named player, the seat of the side that he answers for."""
    waiting_for: list[str]
    absent: list[str]
    boards: list[Board]
    tables: list[TableView]
    questions: list[Asked]
    actions: list[Asked]
    waiting_actions: list[str]
    """The actions that will be taken when the open step ends."""
    stops: dict[str, str]
    open_ended: bool
    can_take_back: bool
    can_redo: bool
    has_pilots: bool


class Answer(Shape):
    answer: Any
    """As the question's or the action's schema has it, or "auto"."""


class RuleSetSummary(Shape):
    id: str
    title: str
    summary: str
    credit: str


class Chance(Shape):
    outcome: int | str
    probability: str = Field(examples=["5/36"])


class Odds(Shape):
    table: str
    title: str
    dice: str
    origin: str
    outcomes: list[Chance]


class Listed(Shape):
    name: str
    ruleset: str | None
    finished: bool | None
    trouble: str
    """Why it cannot be opened, if it cannot."""


class Name(Shape):
    name: str


class NewCampaign(Shape):
    name: str
    ruleset: str
    options: dict[str, Any] = {}
    dice: Literal["app", "real", "all-real"] = "app"
    seed: int | None = None
    house: str | None = None
    """The text of a file of house rules."""
    shelf: str | None = None
    """A period of the club's shelf for the campaign to take a copy of, or "*" for all of it."""
    start: dict[str, Any] | None = None
    """How it stands on paper."""
    survivors: str | None = None
    """The name of a campaign whose survivors it begins with."""


class AutoPlay(Shape):
    """How far to auto-play. Give one of the fields."""

    missions: int | None = None
    until: str | None = None
    """One of the campaign's stops."""
    to_end: bool = False


class Told(Shape):
    accounts: list[Account]
    closing: list[str]
    """The paragraphs that sum the campaign up, once it is over."""


class Words(Shape):
    text: str | None = None
    """It takes the place of the seat's earlier words. Without it, they stay."""
    remove: list[str] = []
    """The digests of photographs to take down."""


class Undo(Shape):
    to: str | None = None
    """A step, such as day-3. Without it, the last move is taken back."""
    why: str = ""


class Redo(Shape):
    to: str | None = None
    """A step on any line of play, the latest first."""
    all_the_way: bool = False
    line: int | None = None
    """The id of a line of play to return to."""
    why: str = ""


class Change(Shape):
    why: str
    dry_run: bool = False


class Corrected(Change):
    answer: Any


class Overruled(Change):
    outcome: int | str


class HouseRules(Shape):
    text: str
    why: str = ""


class NewOptions(Shape):
    options: dict[str, Any]
    """The options to change, by name."""
    why: str = ""


class Absence(Shape):
    absent: bool


class Seat(Shape):
    seat: str
    name: str
    key: str | None
    """Null while it is revoked."""
    link: str | None


class NewEntries(Shape):
    entries: dict[str, Any]
    """By id, an entry as a file of house rules would have it; or null, for it as printed."""
    why: str = ""


class SavedRules(Shape):
    text: str


class Models(Shape):
    models: list[dict[str, Any]]
    """Each has a side and a name, and may have a role, a count, a quality and a period."""
