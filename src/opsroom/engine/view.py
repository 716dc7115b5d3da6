"""The one gate. Whatever a seat receives is built here, from what it may see."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from opsroom.engine.boards import Board
from opsroom.engine.codec import Json, to_json
from opsroom.engine.errors import NotAllowed, unknown
from opsroom.engine.game import Game
from opsroom.engine.journal import EVERYONE, Audience, Roll, Tone
from opsroom.engine.questions import AUTO, Question
from opsroom.engine.records import UNDO, Asked, Record
from opsroom.engine.wording import listed, spell


@dataclass(frozen=True)
class Request:
    """An open question, or an action on offer."""

    id: str
    seat: str | None
    """Who may answer. Where several may, it is the viewer or else the first of them."""
    prompt: str
    form: Question[Any] = field(repr=False)
    """What a face draws. Its classes are not part of the public API."""
    at_hand: bool = True
    """False for an action that faces keep out of the way."""

    @property
    def kind(self) -> str:
        return self.form.kind

    @property
    def schema(self) -> Json:
        return {"anyOf": [self.form.schema(), {"const": AUTO}]}

    @property
    def suggested(self) -> Json:
        return self.form.suggested_answer()

    def to_json(self) -> Json:
        names = ("id", "seat", "prompt", "kind", "schema", "suggested")
        return {name: getattr(self, name) for name in names} | {"form": to_json(self.form)}


@dataclass(frozen=True)
class View:
    """A campaign as one seat sees it, or as the umpire does."""

    ruleset: str
    title: str
    finished: bool
    missions: int
    step: str | None
    seats: list[str]
    seat_names: dict[str, str]
    waiting_for: list[str]
    boards: list[Board]
    questions: list[Request]
    actions: list[Request]
    waiting_actions: list[str]
    """The viewer's own actions that will be taken when the open step ends."""
    stops: dict[str, str]
    """The places that `auto` can play to, and what to call each."""

    @property
    def awaited(self) -> str:
        return listed([self.seat_names[seat] for seat in self.waiting_for])

    def to_json(self) -> Json:
        return vars(self) | {
            "boards": [to_json(board) for board in self.boards],
            "questions": [question.to_json() for question in self.questions],
            "actions": [action.to_json() for action in self.actions],
        }


@dataclass(frozen=True)
class Entry:
    """A line of the journal."""

    step: str
    text: str
    question: str | None
    roll: Roll | None
    tone: Tone
    auto: bool

    @property
    def is_note(self) -> bool:
        """It tells of an undo, and is no step that one could go back to."""
        return self.step.rpartition("/")[2] == UNDO

    @property
    def moment(self) -> str:
        """The step without its last part: `day-3/mission-2`."""
        return self.step.rpartition("/")[0]

    def to_json(self) -> Json:
        return to_json(self)


def may_see(seat: str | None, audience: Audience) -> bool:
    return seat is None or audience is EVERYONE or seat in (audience or ())


def seated(game: Game[Any], seat: str | None) -> Any:
    """The state, once it is known that the seat exists."""
    state = game.state()
    seats = game.rules.seats(state)
    if seat is not None and seat not in seats:
        raise NotAllowed(unknown("seat", seat, seats))
    return state


def request_for(asked: Asked, seat: str | None) -> Request:
    return Request(asked.id, seat or asked.seats[0], asked.question.prompt, asked.question)


def view_for(game: Game[Any], seat: str | None) -> View:
    rules, state = game.rules, seated(game, seat)
    open_step = game.archive.open_step()
    questions = open_step.questions if open_step else []
    boards = rules.boards(state, game.rulebook)
    return View(
        ruleset=rules.id,
        title=rules.title,
        finished=open_step is None,
        missions=rules.missions(state),
        step=open_step.key if open_step else None,
        seats=list(rules.seats(state)),
        seat_names=dict(rules.seats(state)),
        waiting_for=list(dict.fromkeys(each for asked in questions for each in asked.seats)),
        boards=[board for board in boards if may_see(seat, board.audience)],
        questions=[request_for(asked, seat) for asked in questions if may_see(seat, asked.seats)],
        actions=[
            Request(action.id, seat, action.title, form.as_stored(), action.at_hand)
            for action, form in game.offers(state, seat).values()
        ],
        waiting_actions=[
            action.title
            for deed in (open_step.deeds if open_step else [])
            for action in rules.actions
            if action.id == deed.action and seat in (None, deed.seat)
        ],
        stops={stop.id: stop.title for stop in rules.stops if open_step and stop.offered(state)},
    )


def journal_backwards(
    game: Game[Any], seat: str | None, newest_first: Iterable[Record]
) -> Iterator[Entry]:
    """From the last line back, so that a page of recent news reads no more than it shows."""
    names = {each.id: each.name for each in game.rules.cast(seated(game, seat))}
    return (
        Entry(record.key, spell(line.words, names), line.question, line.roll, line.tone, line.auto)
        for record in newest_first
        for line in reversed(record.lines)
        if may_see(seat, line.audience)
    )
