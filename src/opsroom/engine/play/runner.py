"""Runs one step or one action from a position. It reads and writes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any, Generic, NamedTuple

from opsroom.engine.codec import Json
from opsroom.engine.errors import BrokenRule, NotAllowed, OpsroomError, Unreadable, unknown
from opsroom.engine.open_tables import NO_TABLE, OpenTable
from opsroom.engine.paging import Snapshot
from opsroom.engine.play import terms
from opsroom.engine.play.playing import Pause, PlayingUmpire, Respondent, itself
from opsroom.engine.play.records import Answer, Charter, Deed, DiceMode, Position, Record
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.engine.rules import house
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.journal import EVERYONE
from opsroom.engine.rules.questions import AUTO, Question
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import Action, RuleSet, State, Step, id_of_step
from opsroom.engine.sheets.amending import amendments
from opsroom.engine.sheets.importing import importing
from opsroom.engine.sheets.starting import take_up
from opsroom.engine.wording import title_of


class Done(NamedTuple):
    record: Record
    after: Position
    ends: list[str]
    """The tables that it closes; and `NO_TABLE`, if the campaign's step is dropped for another."""

    def cutting_short(self, open_step: Record) -> Record:
        lines, answers = open_step.lines, open_step.answers
        return replace(
            self.record, lines=lines + self.record.lines, answers=answers + self.record.answers
        )


class Progress(NamedTuple):
    """How far the steps that are open have got."""

    record: Record
    after: Position | None
    """None if every one of them has paused, and then the record is of them all."""
    kept: list[Answer]
    """The answers so far in the steps that have not ended."""


class Runner(Generic[State]):
    def __init__(self, rules: RuleSet[State], charter: Charter) -> None:
        self.rules = rules
        self._charter = charter
        self._luck = seeded_luck(charter.seed)
        self._left_over: dict[Snapshot, State] = {}
        """The state that the last step ended with, which saves the next one reading it again."""

    def rulebook(self, house_rules: str) -> Rulebook:
        return _in_force(self.rules.rulebook, self._charter.rulebook, house_rules)

    def state(self, position: Position) -> State:
        """A working copy of the state at a position."""
        return position.state.read(self.rules.state)

    def position(
        self, state: State, step: str | None, house_rules: str, joined: dict[str, Json]
    ) -> Position:
        rules = self.rules
        key, missions = step and rules.key(state, step), rules.missions(state)
        # A copy is kept, since the next step may change the state's own.
        score = dict(rules.score.of(state)) if rules.score else {}
        return Position(Snapshot.of(state), step, key, missions, score, house_rules, joined)

    def is_setting_up(self, position: Position) -> bool:
        return position.step == id_of_step(self.rules.steps[0])

    def tables(self, position: Position) -> dict[str, str]:
        """The key of each open table's next step, by the table's id."""
        if not self.rules.tables.steps:
            return {}
        if position.state not in self._left_over:
            self._left_over = {position.state: self.state(position)}
        return {e.id: e.key for e in self.rules.tables.open(self._left_over[position.state])}

    def first_to_end(
        self, position: Position, answers: Sequence[Answer], respondent: Respondent
    ) -> Progress:
        """Try the step of each table and then the campaign's own, until one of them ends."""
        paused: list[Record] = []
        for table in (*self.tables(position), NO_TABLE):
            record, after = self.step(position, answers, respondent, table)
            if after:
                so_far = (*answers, *(answer for each in paused for answer in each.answers))
                kept = {each.asked.key: each for each in so_far if each.asked.table != table}
                return Progress(record, after, list(kept.values()))
            paused.append(record)
        if not (record := paused.pop().with_the_tables(paused)).questions:
            raise BrokenRule(f"The rules of {self.rules.title} are waiting, and ask nothing.")
        return Progress(record, None, [])

    def step(
        self,
        position: Position,
        answers: Sequence[Answer],
        respondent: Respondent,
        table: str = NO_TABLE,
    ) -> tuple[Record, Position | None]:
        """The record of one step, and the position after it unless it paused."""
        assert position.step
        state, dice = self._left_over.pop(position.state, None), self._charter.dice
        state = self.state(position) if state is None else state
        at = next((each for each in self.rules.tables.open(state) if each.id == table), None)
        key = at.key if at else self.rules.key(state, position.step)
        secret = self.rules.holds_secrets(state)
        real = dice is DiceMode.ALL_REAL or (
            dice is DiceMode.REAL and not self.is_setting_up(position)
        )
        umpire = self._umpire(position, state, key, answers, respondent, real, table)
        after, questions = None, []
        try:
            with as_a_rule(self.rules, key):
                following = self._run(position, at, state, umpire)
            step = id_of_step(following) if following else None
            after = self.position(state, step, position.house, position.joined)
            self._left_over = {after.state: state}
        except Pause as pause:
            questions = pause.questions
        secret = secret or any(line.audience is not EVERYONE for line in umpire.lines)
        return Record(
            key,
            umpire.lines,
            umpire.answers,
            [],
            questions,
            position.missions,
            umpire.draws,
            secret,
            table,
        ), after

    def _run(
        self, position: Position, at: OpenTable | None, state: State, umpire: PlayingUmpire
    ) -> Step[State] | None:
        step = self.rules.step(str(position.step))
        if at:
            self.rules.play_at(at, state, umpire)
            return step
        if self._charter.start is None or not self.is_setting_up(position):
            return self.rules.play(step, state, umpire)
        # The set-up only makes the places that the paper campaign fills, so its lines are dropped.
        following = step(state, self._umpire(position, state, str(position.key), (), itself))
        return take_up(self.rules, state, umpire, self._charter.start) or following

    def action(self, name: str, position: Position) -> Action[State]:
        rules, rulebook = self.rules, self.rulebook(position.house)
        actions = {each.id: each for each in (*rules.all_actions, *amendments(rules))}
        unlisted = (
            terms.changing_house(rules, position, rulebook),
            terms.changing_options(rules, position),
        )
        hidden = {each.id: each for each in (*unlisted, importing(rules))}
        if name not in actions | hidden:
            raise NotAllowed(unknown("action", name, actions))
        return (actions | hidden)[name]

    def deed(
        self,
        position: Position,
        deed: Deed,
        answers: Sequence[Answer] = (),
        *,
        is_replayed: bool = False,
    ) -> Done:
        state, action = self.state(position), self.action(deed.action, position)
        if not (form := form_of(action, state, self.rulebook(position.house), deed.seat)):
            who = deed.seat or "the umpire"
            raise NotAllowed(
                f"The {deed.called} is not open to {who} just now; play may have moved on."
            )
        given = form.suggested_answer() if deed.given == AUTO else deed.given
        value = form.read(action.refit(form, given) if is_replayed else given)
        deed = replace(deed, given=form.write(value))
        if action.id == terms.HOUSE:
            position = replace(position, house=value["text"])

        key, seats = self.rules.key(state, action.id), list(self.rules.all_seats(state))
        umpire = self._umpire(position, state, f"{key}/{deed.repeat}", answers, itself)
        tables = [each.id for each in self.rules.tables.open(state)]
        with as_a_rule(self.rules, key):
            jump = action.take(state, umpire, value)
        joined = {seat: deed.given for seat in self.rules.all_seats(state) if seat not in seats}
        step = id_of_step(jump) if jump else position.step
        after = self.position(state, step, position.house, position.joined | joined)
        record = Record(key, umpire.lines, umpire.answers, [deed], missions=position.missions)
        still_open = [each.id for each in self.rules.tables.open(state)]
        if closed := [each for each in tables if each not in still_open]:
            record = replace(record, key=f"{closed[0]}/{action.id}", table=closed[0])
        return Done(record, after, [*closed, NO_TABLE] if jump and position.step else closed)

    def _umpire(
        self,
        position: Position,
        state: State,
        key: str,
        answers: Sequence[Answer],
        respondent: Respondent,
        real_dice: bool = False,
        table: str = NO_TABLE,
    ) -> PlayingUmpire:
        return PlayingUmpire(
            self.rulebook(position.house),
            self._luck,
            key,
            seats=self.rules.seats(state),
            seat_names=self.rules.all_seats(state),
            real_dice=real_dice,
            recorded=answers,
            respondent=respondent,
            table=table,
        )


@lru_cache(maxsize=16)
def _in_force(shipped: Rulebook, own: Rulebook, house_rules: str) -> Rulebook:
    """The campaign's own tables rule; the shipped ones supply only ids added since it began."""
    return house.in_force(shipped | own, house_rules)


@contextmanager
def as_a_rule(rules: RuleSet[Any], where: str) -> Iterator[None]:
    """A rule that raises is a fault of ours or of a plug-in's, and players get a message for it."""
    try:
        yield
    except (OpsroomError, Unreadable):
        raise
    except Exception as error:
        raise BrokenRule(
            f"The rules of {rules.title} failed at {title_of(where)} ({type(error).__name__})."
            " Nothing has been changed. Please report it; undo or another answer may get past it."
        ) from error


def form_of(
    action: Action[State], state: State, rulebook: Rulebook, seat: str | None
) -> Question[Any] | None:
    """An action's form, or None if that seat may not take the action now."""
    if seat == SPECTATOR or (seat and action.power):
        return None
    return action.form(state, rulebook, seat)
