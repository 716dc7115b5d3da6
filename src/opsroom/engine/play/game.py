"""Plays steps and actions into an archive. Callers hold the archive's transaction."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, Generic

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadAnswer, NotAllowed
from opsroom.engine.open_tables import NO_TABLE
from opsroom.engine.paging import Snapshot
from opsroom.engine.play.archive import Archive
from opsroom.engine.play.playing import Reply, Respondent, nobody
from opsroom.engine.play.records import Answer, Asked, Charter, Deed, Position, Record
from opsroom.engine.play.runner import Done, Runner, form_of
from opsroom.engine.play.terms import options_in_force
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.journal import UMPIRE_ONLY, Line, Tone
from opsroom.engine.rules.questions import AUTO
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.ruleset import RuleSet, State

_to_look_at: Callable[[Snapshot, Any], Any] = lru_cache(maxsize=32)(Snapshot.read)
"""Every phone's page looks at the same state, and an account at the few before it."""


@lru_cache(maxsize=4)
def _names_in(snapshot: Snapshot, rules: RuleSet[Any]) -> Mapping[str, str]:
    return rules.names(_to_look_at(snapshot, rules.state))


class Game(Generic[State]):
    def __init__(self, rules: RuleSet[State], archive: Archive, charter: Charter) -> None:
        self.rules = rules
        self.archive = archive
        self.charter = charter
        self.runner = Runner(rules, charter)

    def state(self, at: Position | None = None) -> State:
        """The state at a position, by default the last. It is shared, so it must not be changed."""
        state: State = _to_look_at((at or self.archive.position()).state, self.rules.state)
        return state

    def names(self) -> Mapping[str, str]:
        """By id, the present name of whoever or whatever can be renamed."""
        return _names_in(self.archive.position().state, self.rules)

    def rulebook(self) -> Rulebook:
        return self.runner.rulebook(self.archive.position().house)

    def viewer(self, seat: str | None, *, umpire: bool = False) -> Viewer:
        return Viewer.of(self.rules, self.state(), seat, umpire=umpire)

    def options(self) -> Json:
        return options_in_force(self.rules, self.state(), self.charter.options)

    def last_move(self) -> int:
        open_step = self.archive.open_step()
        return max(self.archive.last_move()[0], open_step.last_move if open_step else 0)

    def since(self, number: int | None) -> list[Record]:
        """The records from that number on, and then the open step."""
        open_step = self.archive.open_step()
        records = [] if number is None else self.archive.records(number)
        return [*records, open_step] if open_step else records

    def past_answer(self, question: str) -> tuple[int | None, Answer] | None:
        """A question's answer, with the number of its record or None for the open step."""
        answers = (answer for step in self.since(None) for answer in step.answers)
        found = ((None, answer) for answer in answers if answer.asked.id == question)
        return next(found, None) or self.archive.answer(question)

    def absent(self) -> list[str]:
        """The seats that are playing themselves. An undo may have taken one's place away."""
        seats = self.rules.seats(self.state())
        return [seat for seat in self.archive.absent() if seat in seats]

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
            if not answers and (done := self._deed_of_an_absent_seat()):
                self.archive.append(done.record, done.after)
                continue
            others = list(self.runner.tables(position))
            covering = self._covering(respondent, answers)
            record, after, answers = self.runner.first_to_end(position, answers, covering)
            if after is None:
                self.archive.set_open_step(replace(record, deeds=list(waiting)))
                return
            self.archive.append(record, after)
            others = [each for each in others if each != record.table]
            waiting, respondent = self._settle_in_turn(waiting, others, answers), nobody
        self.archive.set_open_step(None)

    def _deed_of_an_absent_seat(self) -> Done | None:
        """The next action that an absent seat would take. It is nobody's move."""
        for action in (each for each in self.rules.actions if each.if_absent):
            for seat in self.absent():
                if form_of(action, self.state(), self.rulebook(), seat):
                    return self.try_deed(Deed(action.id, seat, AUTO, move=0))
        return None

    def _covering(self, respondent: Respondent, answers: Sequence[Answer]) -> Respondent:
        """Answers for absent seats as well, as part of the move before, so that undo gets past."""
        absent = [(seat,) for seat in self.archive.absent()]
        move = max([self.archive.last_move()[0], *(answer.move for answer in answers)])

        def reply(asked: Asked) -> Reply | None:
            nonlocal move
            if asked.seats and (given := respondent(asked)):
                move = given.move
                return given
            return Reply(AUTO, move) if asked.seats in absent else None

        return reply

    def act(self, action: str, seat: str | None, given: Json) -> bool:
        """Take an action. False if it must wait for the open step to end."""
        done = self.try_deed(Deed(action, seat, given, self.last_move() + 1))
        here, open_step = self.archive.position(), self.archive.open_step()
        for newcomer in done.after.joined.keys() - here.joined.keys():
            self.archive.set_absent(newcomer, False)
        only_renames = self.runner.action(action, done.after).only_renames
        if open_step is None:
            self.archive.append(done.record, done.after)
            self.advance()
        elif done.ends:
            others = [e for e in (*self.runner.tables(here), NO_TABLE) if e not in done.ends]
            self.archive.append(done.cutting_short(open_step.at(*done.ends)), done.after)
            answers = open_step.at(*others).answers
            self.advance(answers, self._settle_in_turn(open_step.deeds, others, answers))
        elif only_renames or self._leaves_alone(open_step, done.after):
            self.archive.append(done.record, done.after)
            self.resume()
        else:
            deeds = open_step.deeds + done.record.deeds
            self.archive.set_open_step(replace(open_step, deeds=deeds))
            return False
        return True

    def _leaves_alone(self, open_step: Record, position: Position) -> bool:
        """Whether the open step, run from that position, would give the lines already shown.

        Secret lines are never compared, since the verdict would tell what is in them. They hold
        an action up, unless they are a table's and it changes nothing that is asked there.
        """
        if open_step.at(NO_TABLE).has_secret_lines:
            return False
        public = [each for each in open_step.answers if not each.asked.secret]
        for table in dict.fromkeys(line.table for line in open_step.lines):
            shown = open_step.at(table)
            if shown.has_secret_lines:
                here = self.archive.position()
                was, now = (self.runner.step(e, public, nobody, table)[0] for e in (here, position))
                is_the_same = was == now
            else:
                again, _ = self.runner.step(position, open_step.answers, nobody, table)
                is_the_same = again.lines[: len(shown.lines)] == shown.lines
            if not is_the_same:
                return False
        return True

    def _settle_in_turn(
        self, waiting: Sequence[Deed], unfinished: Sequence[str], answers: Sequence[Answer]
    ) -> Sequence[Deed]:
        """Take the actions that have waited. Gives any that a table's step still holds up."""
        for place, deed in enumerate(waiting):
            here = self.archive.position()
            tables = [each for each in unfinished if each in self.runner.tables(here)]
            steps = [self.runner.step(here, answers, nobody, each)[0] for each in tables]
            with suppress(BadAnswer, NotAllowed):
                shown = Record("").with_the_tables(steps)
                if steps and not self._leaves_alone(shown, self.try_deed(deed).after):
                    return waiting[place:]
            self.settle(deed)
        return ()

    def try_deed(self, deed: Deed) -> Done:
        """What it would do after the tip. Nothing is written."""
        repeat = self._taken_openly(self.rules.key(self.state(), deed.action)) + 1
        return self.runner.deed(self.archive.position(), replace(deed, repeat=repeat))

    def _taken_openly(self, key: str) -> int:
        """Secret ones are not counted, or one seat's dice would show what another had done."""
        return sum(bool(each.public_lines) for each in self.archive.records_with(key))

    def settle(self, deed: Deed) -> None:
        """Take an action that has waited, or tell its seat why it can no longer be taken."""
        try:
            record, position, _ = self.try_deed(replace(deed, lapsed=False))
        except (BadAnswer, NotAllowed) as error:
            position = self.archive.position()
            audience = (deed.seat,) if deed.seat else UMPIRE_ONLY
            text = f"The waiting {deed.called} lapses. {error}"
            record = Record(
                self.rules.key(self.state(), deed.action),
                [Line([text], audience, Tone.WARNING)],
                deeds=[replace(deed, lapsed=True)],
                missions=position.missions,
            )
        self.archive.append(record, position)
