"""The one gate. Whatever a seat receives is built here, from what it may see."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise, zip_longest
from operator import attrgetter
from typing import Any

from opsroom.engine.codec import Json, to_json
from opsroom.engine.history.retraction import retractable
from opsroom.engine.open_tables import NO_TABLE
from opsroom.engine.play.archive import Direction
from opsroom.engine.play.game import Game
from opsroom.engine.play.records import NOTE, Answer, Asked, Record
from opsroom.engine.play.result import result_of
from opsroom.engine.play.runner import as_a_rule, form_of
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.boards import Board, Series
from opsroom.engine.rules.journal import EVERYONE, Roll, Tone
from opsroom.engine.rules.questions import AUTO, Question
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import Action, State
from opsroom.engine.sheets.amending import amendments
from opsroom.engine.wording import Mention, listed, spell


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
    secret: bool = False
    """No other seat may see this question."""
    given: Json = None
    """The answer that stands, once there is one."""
    key: str = ""
    """A question's place in the campaign. Unlike its id, this outlasts a change of name."""
    is_shared: bool = False
    """Several seats are asked, and the first answer does for them all."""
    table: str = NO_TABLE
    """The id of the open table that it is asked at, if any."""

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
        names = ("id", "seat", "prompt", "kind", "secret", "table", "schema", "suggested")
        return {name: getattr(self, name) for name in names} | {"form": to_json(self.form)}


@dataclass(frozen=True)
class TableView:
    """One of several tables that are open at once."""

    id: str
    name: str
    seats: list[str]
    step: str
    waiting_for: list[str]
    boards: list[Board]
    is_own: bool
    """The viewer is playing there, or is awaited there."""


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
    plays_for: dict[str, str]
    """For the seat of each named player, the seat of the side that he sees and answers for."""
    waiting_for: list[str]
    absent: list[str]
    """The seats that are playing themselves."""
    boards: list[Board]
    tables: list[TableView]
    """The open tables, with the viewer's own first."""
    questions: list[Request]
    actions: list[Request]
    waiting_actions: list[str]
    """The viewer's own actions that will be taken when the open step ends."""
    stops: dict[str, str]
    """The places that `auto` can play to, and what to call each."""
    open_ended: bool
    """The campaign has no last day, so `auto` cannot play it to the end."""
    can_take_back: bool
    """The seat has an answer of its own that it may still undo."""
    can_redo: bool
    has_pilots: bool
    """The rule set has people, so there is a page of them."""

    @property
    def awaited(self) -> str:
        if len(self.waiting_for) == len(self.sides) > 2:
            return "the players"
        return self.named(self.waiting_for)

    def named(self, seats: Iterable[str]) -> str:
        return listed([self.seat_names[seat] for seat in seats if seat in self.seat_names])

    @property
    def sides(self) -> list[str]:
        """The seats that questions are put to, which is all but those of a side's named players."""
        return [seat for seat in self.seats if seat not in self.plays_for]

    def side_of(self, seat: str | None) -> str | None:
        """The seat that questions are put to, for whoever holds this one."""
        return self.plays_for.get(str(seat), seat)

    def to_json(self) -> Json:
        return vars(self) | {
            "boards": [to_json(board) for board in self.boards],
            "tables": [to_json(table) for table in self.tables],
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
    mentions: dict[str, str]
    """The names in it by their ids, in order."""
    missions: int
    """The slots that had been used before its step."""
    table: str = NO_TABLE
    """The id of its table, if that was one of several that could be open at once."""

    @property
    def is_note(self) -> bool:
        """Whether the line tells what the umpire did, and so is in no step to go back to."""
        return self.step.rpartition("/")[2] == NOTE

    @property
    def moment(self) -> str:
        """The step without its last part: `day-3/mission-2`."""
        return self.step.rpartition("/")[0]

    def to_json(self) -> Json:
        return to_json(self)


def request_for(asked: Asked, viewer: Viewer, answer: Answer | None = None) -> Request:
    seat = viewer.own_seat if viewer.seat in asked.seats else next(iter(asked.seats), None)
    form, given = asked.question, answer.given if answer else None
    return Request(
        asked.id,
        seat,
        form.prompt,
        form,
        secret=asked.secret,
        given=given,
        key=asked.key,
        is_shared=len(asked.seats) > 1,
        table=asked.table,
    )


def put_to(viewer: Viewer, questions: list[Asked]) -> list[Asked]:
    """The open questions that he is shown. One in parts is whole to whoever has no part in it."""
    shown: list[Asked] = []
    for _, together in groupby(questions, key=attrgetter("table")):
        asked = list(together)
        parts, wholes = [e for e in asked if e.is_a_part], [e for e in asked if not e.is_a_part]
        has_a_part = any(viewer.seat in each.seats for each in parts)
        shown += filter(viewer.may_answer, parts if has_a_part else wholes or parts)
    return shown


def _awaited(questions: Iterable[Asked]) -> list[str]:
    return list(dict.fromkeys(seat for e in questions if e.is_awaited for seat in e.seats))


def _tables(game: Game[Any], viewer: Viewer, questions: list[Asked]) -> Iterator[TableView]:
    rules, state, rulebook = game.rules, game.state(), game.rulebook()
    for table in rules.tables.open(state):
        asked = [each for each in questions if each.table == table.id]
        forms = [each.question for each in asked if viewer.sees(each.audience)]
        boards = [
            *rules.tables.boards(state, table, rulebook),
            *rules.people.briefing(state, rulebook, forms, table.id),
        ]
        seen = [replace(e, id=f"{table.id}-{e.id}") for e in boards if viewer.sees(e.audience)]
        is_own = viewer.seat in (*table.seats, *_awaited(asked))
        yield TableView(table.id, table.name, table.seats, table.key, _awaited(asked), seen, is_own)


def view_for(game: Game[Any], viewer: Viewer, *, brief: bool) -> View:
    """`brief` keeps to the boards and actions that belong beside the open question."""
    rules, state, rulebook = game.rules, game.state(), game.rulebook()
    here = game.archive.bookmark()
    open_step, amending = here.open_step, amendments(rules, viewer.sees)
    questions = open_step.questions if open_step else []
    actions = [each for each in (*rules.all_actions, *amending) if each.at_hand or not brief]
    actions = [each for each in actions if each.is_listed]
    with as_a_rule(rules, "boards"):
        boards = list((rules.boards if brief else rules.all_boards)(state, rulebook))
        forms = [e.question for e in questions if viewer.sees(e.audience) and not e.table]
        boards += rules.people.briefing(state, rulebook, forms)
        tables = sorted(_tables(game, viewer, questions), key=lambda each: not each.is_own)
        boards[:0] = rules.people.own_boards(state, rulebook, viewer.own_seat)
        boards[:0] = [] if open_step else [result_of(rules, state, rulebook)]
        on_offer = list(_on_offer(actions, state, rulebook, viewer))
    boards += [] if brief else _score_so_far(game)
    seat_names = rules.all_seats(state)
    return View(
        ruleset=rules.id,
        title=rules.title,
        finished=open_step is None,
        missions=rules.missions(state),
        step=open_step.key if open_step else None,
        seats=list(seat_names),
        seat_names=seat_names,
        plays_for={seat: player.side for seat, player in rules.people.seats(state).items()},
        waiting_for=_awaited(questions),
        absent=game.absent(),
        boards=[board for board in boards if viewer.sees(board.audience)],
        tables=tables,
        questions=[request_for(asked, viewer) for asked in put_to(viewer, questions)],
        actions=on_offer,
        waiting_actions=[
            game.runner.action(deed.action, game.archive.position()).title
            for deed in (open_step.deeds if open_step else [])
            if viewer.knows_of(deed)
        ],
        stops={stop.id: stop.title for stop in rules.stops if open_step and stop.offered(state)},
        open_ended=rules.open_ended(state),
        can_take_back=bool(viewer.own_seat and retractable(game, viewer.own_seat)),
        can_redo=viewer.has_powers and game.archive.link(Direction.REDO, here) is not None,
        has_pilots=any(rules.people.names(state)),
    )


def result_form_for(game: Game[Any], seat: str | None, table: str) -> list[Board]:
    """The boards that a seat fills in by pencil, for the open debrief or the one to come."""
    rules, viewer, open_step = game.rules, game.viewer(seat), game.archive.open_step()
    state, asked = game.state(), open_step.questions if open_step else []
    tables = rules.tables.open(state)
    at = next((e for e in tables if (e.id == table if table else viewer.seat in e.seats)), None)
    asked = (
        [e for e in asked if e.table == at.id and viewer.sees(e.audience)]
        if at
        else put_to(viewer, asked)
    )
    whose = at.seats[0] if at and at.seats else str(viewer.seat)
    with as_a_rule(rules, "result-form"):
        boards = [board for each in asked for board in each.question.on_paper()]
        boards = boards or list(rules.result_form(state, game.rulebook(), whose))
    return [board for board in boards if viewer.sees(board.audience)]


def _on_offer(
    actions: Iterable[Action[State]], state: State, rulebook: Rulebook, viewer: Viewer
) -> Iterator[Request]:
    for action in actions:
        seat = viewer.acts_as(action)
        if form := form_of(action, state, rulebook, seat):
            yield Request(action.id, seat, action.title, form.as_stored(), action.at_hand)


def _score_so_far(game: Game[Any]) -> Iterator[Series]:
    now = game.archive.position()
    scores = {each.missions: each.score for each in game.archive.milestones()}
    scores[now.missions] = now.score
    if game.charter.start is not None and len(scores) > 1:
        # How it went on paper is not known.
        del scores[0]
    if game.rules.score and len(scores) > 1:
        # A side may have been renamed, so its earlier scores are found by their place.
        figures = zip_longest(*(each.values() for each in scores.values()), fillvalue=0)
        lines = {name: list(line) for name, line in zip(now.score, figures, strict=False)}
        yield Series("score-so-far", game.rules.score.title, list(scores), lines)


def missions_flown(game: Game[Any]) -> dict[int, str]:
    """By each mission's number, the moment at which its slot was used."""
    milestones = game.archive.milestones()
    flown = {
        before.missions + 1: after.key.rpartition("/")[0] for before, after in pairwise(milestones)
    }
    if game.charter.start is not None and milestones[1:] and milestones[1].key == _set_up_key(game):
        # Those that the set-up brought from paper are not in the journal.
        del flown[1]
    return flown


def _set_up_key(game: Game[Any]) -> str | None:
    return game.archive.position(min(game.archive.contents())).key


def journal_backwards(
    game: Game[Any], viewer: Viewer, newest_first: Iterable[Record]
) -> Iterator[Entry]:
    """The journal from its last line back, so that recent news reads no more than it shows."""
    return entries_backwards(newest_first, game.names(), viewer)


def entries_backwards(
    newest_first: Iterable[Record], names: Mapping[str, str], viewer: Viewer
) -> Iterator[Entry]:
    return (
        Entry(
            line.step or record.key,
            spell(line.words, names),
            line.question,
            line.roll,
            Tone.LOSS
            if line.loss_to is EVERYONE or viewer.seat in (line.loss_to or ())
            else line.tone,
            line.auto,
            {w.id: names.get(w.id, w.name) for w in line.words if isinstance(w, Mention)},
            record.missions,
            line.table or record.table,
        )
        for record in newest_first
        for line in reversed(record.lines)
        if viewer.sees(line.audience)
    )
