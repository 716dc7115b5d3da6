"""Running the past again, with each step's own tables, actions, dice and answers."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from opsroom.engine.codec import Json, to_json
from opsroom.engine.errors import BadAnswer, CannotCorrect, NotAllowed, OpsroomError
from opsroom.engine.open_tables import NO_TABLE
from opsroom.engine.play.game import Game
from opsroom.engine.play.playing import Reply, nobody
from opsroom.engine.play.records import Answer, Asked, Deed, Position, Record
from opsroom.engine.play.runner import Runner
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.questions import AUTO
from opsroom.engine.wording import listed, title_of

_MOST_NEW_STEPS_IN_A_ROW = 50


@dataclass(frozen=True)
class Turn:
    """A record of the past, and the key of the campaign's own step when it was made."""

    at: str | None
    record: Record

    @property
    def deed(self) -> Deed | None:
        return None if self.record.questions else next(iter(self.record.deeds), None)

    @property
    def name(self) -> str:
        """The step, as a message gives it."""
        return self.record.key if self.record.table else self.at or self.record.moment


def faithful_past(game: Game[Any], since: int | None) -> list[Turn]:
    """Goes back to before that record, once today's rules are seen to give what is stored."""
    archive, turns = game.archive, []
    open_step, end = archive.open_step(), archive.position()
    for before, record, after in archive.history(since) if since else ():
        turns.append(turn := Turn(before.key, record))
        _expect_the_same(game.runner, turn, before, after)
    archive.go_to(archive.before(since), correcting=True)
    return [*turns, Turn(end.key, open_step)] if open_step else turns


def _expect_the_same(runner: Runner[Any], turn: Turn, before: Position, after: Position) -> None:
    again, answers = None, turn.record.answers
    with suppress(OpsroomError):
        if turn.deed is None:
            again = runner.step(before, answers, nobody, turn.record.table)[1]
        else:
            again = before if turn.deed.lapsed else runner.deed(before, turn.deed, answers).after
    is_the_same = again and again.state.holds_the_same_as(after.state, runner.rules.state)
    if not (again and is_the_same and again.step == after.step):
        step = turn.name
        raise CannotCorrect(
            f"The rules have been changed since {title_of(step)} was played, and no longer give"
            " the result that is stored.",
            step,
        )


class Replay:
    """Plays on from the tip through `past`, as far as play had got."""

    def __init__(
        self, game: Game[Any], past: Sequence[Turn], changed: Answer, viewer: Viewer
    ) -> None:
        self._game = game
        self._viewer = viewer
        self._ahead = list(past)
        self._moment = past[0].record.moment
        earlier = (answer for turn in past for answer in turn.record.answers)
        self._unused = {answer.asked.key: answer for answer in (*earlier, changed)}
        self._overrulings = [each for each in self._unused.values() if each.overrules]
        self._move = game.archive.last_move()[0]

    def run(self) -> None:
        strayed, position = 0, self._game.archive.position()
        while self._ahead:
            turn = self._turn_at(position.key)
            strayed = 0 if turn else strayed + 1
            if turn and turn.record.questions:
                self._reopen(turn.record, position)
                return
            if turn and turn.deed:
                self._take(turn.deed, turn.record, position)
                position = self._game.archive.position()
            elif turn and turn.record.table:
                position = self._catch_up(turn, position)
            elif turn or (position.step and self._has_moves_ahead() and not _is_lost(strayed)):
                position = self._play(position)
            else:
                self._pass_over(self._ahead)
                break
        self._game.advance([each for each in self._unused.values() if each.asked.table])

    def _has_moves_ahead(self) -> bool:
        return any(turn.record.answers or turn.record.deeds for turn in self._ahead)

    def _turn_at(self, key: str | None) -> Turn | None:
        place = next((n for n, turn in enumerate(self._ahead) if turn.at == key), None)
        if place is None:
            return None
        self._pass_over(self._ahead[:place])
        del self._ahead[:place]
        return self._ahead.pop(0)

    def _pass_over(self, turns: Iterable[Turn]) -> None:
        """A choice that no longer arises is let go, but not a fight or an action."""
        for turn in turns:
            fought = any(answer.asked.question.is_a_result for answer in turn.record.answers)
            if any(deed.move for deed in turn.record.deeds) or (
                fought and turn.record.moment != self._moment
            ):
                step = turn.name
                raise CannotCorrect(
                    f"Play would take another course, and never come to {title_of(step)}.", step
                )

    def _catch_up(self, turn: Turn, position: Position) -> Position:
        """Play a table's step again, after any new ones that now come before it there."""
        table = turn.record.table
        later = {each.record.key for each in self._ahead}
        for _ in range(_MOST_NEW_STEPS_IN_A_ROW):
            key = self._game.runner.tables(position).get(table)
            if key == turn.record.key:
                return self._play(position, table)
            if key is None or key in later:
                break
            position = self._play(position, table)
        self._pass_over([turn])
        return position

    def _play(self, position: Position, table: str = NO_TABLE) -> Position:
        record, after = self._run(position, table, new_ones_answer_themselves=True)
        if after is None:
            step = record.key
            raise CannotCorrect(f"{title_of(step)} would have to wait for another table.", step)
        self._game.archive.append(record, after)
        return after

    def _reopen(self, was: Record, position: Position) -> None:
        tables = [*self._game.runner.tables(position), NO_TABLE]
        self._game.advance(self._as_far_as_answered(position, tables).answers, was.deeds)

    def _as_far_as_answered(self, position: Position, tables: Sequence[str]) -> Record:
        steps = {e: self._run(position, e, new_ones_answer_themselves=False)[0] for e in tables}
        return steps.pop(NO_TABLE, Record("")).with_the_tables(list(steps.values()))

    def _take(self, deed: Deed, was: Record, position: Position) -> None:
        self._move = max(self._move, deed.move)
        if deed.lapsed:
            self._game.settle(deed)
            return
        try:
            done = self._game.runner.deed(position, deed, self._overrulings, is_replayed=True)
        except (BadAnswer, NotAllowed) as error:
            if not deed.move:
                return
            step = position.key or was.moment
            seen = any(self._viewer.sees(line.audience) for line in was.lines)
            what = f"The {deed.called}" if seen else "Something that was done"
            message = f"{what} before {title_of(step)} would no longer fit. {error if seen else ''}"
            raise CannotCorrect(message.strip(), step) from error
        if done.ends:
            cut_short = self._as_far_as_answered(position, done.ends)
            done = done._replace(record=done.cutting_short(cut_short))
        self._game.archive.append(done.record, done.after)

    def _run(
        self, position: Position, table: str, *, new_ones_answer_themselves: bool
    ) -> tuple[Record, Position | None]:
        results: list[Asked] = []

        def reply(asked: Asked) -> Reply | None:
            results.extend([asked] * asked.question.is_a_result)
            if earlier := self._unused.pop(asked.key, None):
                self._expect_a_fit(earlier, asked, table or str(position.key))
                self._move = max(self._move, earlier.move)
                return Reply.as_before(earlier)
            if not new_ones_answer_themselves or not asked.seats or self._was_in_parts(asked):
                return None
            if asked.question.is_a_result and table and results[1:]:
                message = "That game would need a new report. Correct its report instead."
                raise CannotCorrect(message, table)
            # As part of the move before, so that undo gets past it.
            return Reply(AUTO, self._move)

        return self._game.runner.step(position, self._overrulings, reply, table)

    def _was_in_parts(self, asked: Asked) -> bool:
        parts = (each.asked for each in self._unused.values() if each.asked.is_a_part)
        alike = (part for part in parts if part.table == asked.table)
        return not asked.is_a_part and any(part.rule == asked.rule for part in alike)

    def _expect_a_fit(self, earlier: Answer, asked: Asked, step: str) -> None:
        if earlier.given == AUTO:
            return
        if earlier.auto and asked.question == earlier.asked.question:
            return
        try:
            asked.question.expect_the_same_matter(earlier.asked.question)
            asked.question.read(earlier.given)
        except BadAnswer as error:
            if not self._viewer.sees(asked.audience):
                cause = "It was given in secret."
            else:
                cause = _missing(earlier, asked) or str(error)
            raise CannotCorrect(
                f"An answer in {title_of(step)} would no longer fit. {cause}", step
            ) from error


def _is_lost(new_steps_in_a_row: int) -> bool:
    return new_steps_in_a_row > _MOST_NEW_STEPS_IN_A_ROW


def _missing(earlier: Answer, asked: Asked) -> str:
    """Names whoever the answer chose and the question would no longer offer."""
    before, now = (_names_in(to_json(each.question)) for each in (earlier.asked, asked))
    given = json.dumps(earlier.given)
    gone = [name for id_, name in before.items() if id_ not in now and json.dumps(id_) in given]
    return f"It names {listed(gone)}, no longer among the choices." if gone else ""


def _names_in(stored: Json) -> dict[str, str]:
    if isinstance(stored, dict) and {"id", "name"} <= stored.keys():
        return {stored["id"]: stored["name"]}
    parts = stored.values() if isinstance(stored, dict) else stored
    found = map(_names_in, parts) if isinstance(stored, dict | list) else ()
    return {id_: name for each in found for id_, name in each.items()}
