"""Runs steps and actions against an archive. Callers hold the archive's transaction."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic

from opsroom.engine.codec import Json, adapter, to_bytes
from opsroom.engine.dice import seeded_luck
from opsroom.engine.errors import BadAnswer, NotAllowed, unknown
from opsroom.engine.journal import EVERYONE, UMPIRE_ONLY, Line, Tone
from opsroom.engine.playing import Pause, PlayingUmpire, Reply, Respondent, nobody
from opsroom.engine.questions import AUTO, Question
from opsroom.engine.records import Answer, Archive, Asked, Charter, Deed, DiceMode, Position, Record
from opsroom.engine.ruleset import Action, RuleSet, State
from opsroom.engine.viewer import SPECTATOR


class Game(Generic[State]):
    def __init__(self, rules: RuleSet[State], archive: Archive, charter: Charter) -> None:
        self.rules = rules
        self.archive = archive
        # The campaign's own tables rule; the shipped ones supply only ids added since it began.
        self.rulebook = rules.rulebook | charter.rulebook
        self._luck = seeded_luck(charter.seed)
        self._dice = charter.dice
        self.charter = charter

    def state(self, position: Position | None = None) -> State:
        """A working copy of the state at a position, by default the last one committed."""
        return adapter(self.rules.state).validate_json((position or self.archive.position()).state)

    def position_of(self, state: State, step: str | None) -> Position:
        score = self.rules.score.of(state) if self.rules.score else {}
        return Position(to_bytes(state), step, self.rules.missions(state), score)

    def last_move(self) -> int:
        open_step = self.archive.open_step()
        return max(self.archive.last_move()[0], open_step.last_move if open_step else 0)

    def form_of(
        self, action: Action[State], state: State, seat: str | None
    ) -> Question[Any] | None:
        """None if that seat may not take the action now."""
        if seat == SPECTATOR or (seat and action.power):
            return None
        return action.form(state, self.rulebook, seat)

    def action(self, name: str) -> Action[State]:
        actions = {action.id: action for action in self.rules.actions}
        if name not in actions:
            raise NotAllowed(unknown("action", name, actions))
        return actions[name]

    def resume(self, respondent: Respondent = nobody) -> None:
        """Run the open step again. `respondent` answers in that step alone."""
        if open_step := self.archive.open_step():
            self.advance(open_step.answers, open_step.deeds, respondent)

    def advance(
        self,
        answers: Sequence[Answer] = (),
        waiting: Sequence[Deed] = (),
        respondent: Respondent = nobody,
    ) -> None:
        """Run steps from the last position until one pauses or the campaign is over."""
        while (position := self.archive.position()).step:
            record, after = self._run_step(position, answers, self._covering(respondent, answers))
            if after is None:
                self.archive.set_open_step(replace(record, deeds=list(waiting)))
                return
            self.archive.append(record, after)
            for deed in waiting:
                self._settle(deed)
            answers, waiting, respondent = (), (), nobody
        self.archive.set_open_step(None)

    def _covering(self, respondent: Respondent, answers: Sequence[Answer]) -> Respondent:
        """Answers for absent seats as well, as part of the move before, so that undo gets past."""
        absent = [(seat,) for seat in self.archive.absent()]
        move = max([self.archive.last_move()[0], *(answer.move for answer in answers)])

        def reply(asked: Asked) -> Reply | None:
            nonlocal move
            if given := respondent(asked):
                move = given.move
                return given
            return Reply(AUTO, move) if asked.seats in absent else None

        return reply

    def act(self, action: str, seat: str | None, given: Json) -> bool:
        """Take an action. False if it must wait, because it would change lines already shown."""
        asked_for = Deed(action, seat, given, self.last_move() + 1)
        record, after, abandons = self._run_deed(self.archive.position(), asked_for)
        open_step = self.archive.open_step()
        if open_step is None:
            self.archive.append(record, after)
        elif abandons:
            lines = open_step.lines + record.lines
            self.archive.append(replace(record, lines=lines, answers=open_step.answers), after)
            for waiting in open_step.deeds:
                self._settle(waiting)
            self.advance()
        elif self._shows_the_same(open_step, after):
            self.archive.append(record, after)
            self.resume()
        else:
            self.archive.set_open_step(replace(open_step, deeds=open_step.deeds + record.deeds))
            return False
        return True

    def _shows_the_same(self, open_step: Record, position: Position) -> bool:
        again, _ = self._run_step(position, open_step.answers, nobody)
        return again.lines[: len(open_step.lines)] == open_step.lines

    def _run_step(
        self, position: Position, answers: Sequence[Answer], respondent: Respondent
    ) -> tuple[Record, Position | None]:
        """The step's record, and the position after it unless it paused."""
        assert position.step
        state = self.state(position)
        key = self.rules.key(state, position.step)
        step = self.rules.step(position.step)
        setting_up = step is self.rules.steps[0]
        umpire = PlayingUmpire(
            self.rulebook,
            self._luck,
            key,
            seats=self.rules.seats(state),
            real_dice=self._dice is DiceMode.ALL_REAL
            or (self._dice is DiceMode.REAL and not setting_up),
            recorded=answers,
            respondent=respondent,
        )
        try:
            following = step(state, umpire)
        except Pause as pause:
            return Record(key, umpire.lines, umpire.answers, questions=pause.questions), None
        after = self.position_of(state, following.__name__ if following else None)
        return Record(key, umpire.lines, umpire.answers), after

    def _run_deed(self, position: Position, deed: Deed) -> tuple[Record, Position, bool]:
        """The action's record, the position after it, and whether it abandons the open step."""
        state = self.state(position)
        action = self.action(deed.action)
        if not (form := self.form_of(action, state, deed.seat)):
            who = deed.seat or "the umpire"
            raise NotAllowed(f"The action {deed.action} is not open to {who} just now.")
        value = form.read(form.suggested_answer() if deed.given == AUTO else deed.given)
        deed = replace(deed, given=form.write(value))

        key = self.rules.key(state, action.id)
        # A second action at one moment must not get the first one's dice and ids. Secret ones are
        # not counted, or one seat's dice would show what another had done.
        occurrence = f"{key}/{self._times_taken_openly(key) + 1}"
        umpire = PlayingUmpire(self.rulebook, self._luck, occurrence, seats=self.rules.seats(state))
        jump = action.take(state, umpire, value)
        after = self.position_of(state, jump.__name__ if jump else position.step)
        return Record(key, umpire.lines, deeds=[deed]), after, jump is not None

    def _times_taken_openly(self, key: str) -> int:
        first = next((number for number, used in self.archive.contents() if used == key), None)
        records = [] if first is None else self.archive.records(first)
        taken = (each for each in records if each.key == key)
        return sum(any(line.audience is EVERYONE for line in each.lines) for each in taken)

    def _settle(self, deed: Deed) -> None:
        """Take an action that has waited, or tell its seat why it can no longer be taken."""
        position = self.archive.position()
        try:
            record, position, _ = self._run_deed(position, deed)
        except (BadAnswer, NotAllowed) as error:
            audience = (deed.seat,) if deed.seat else UMPIRE_ONLY
            line = Line(
                [f"The waiting action {deed.action} lapses. {error}"], audience, Tone.WARNING
            )
            record = Record(self.rules.key(self.state(position), deed.action), [line], deeds=[deed])
        self.archive.append(record, position)
