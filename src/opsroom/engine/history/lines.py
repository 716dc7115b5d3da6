"""The lines of play that were left by an undo, a correction or a return.

A line is known by its moves. One whose moves another line repeats and goes on from is only a stage
of that other, and is not listed.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from opsroom.engine.codec import Json, to_json
from opsroom.engine.play.archive import Bookmark, Departure
from opsroom.engine.play.game import Game
from opsroom.engine.play.records import Record
from opsroom.engine.play.viewer import Viewer
from opsroom.engine.rules.journal import EVERYONE


@dataclass(frozen=True)
class LineOfPlay:
    """A course that the campaign once took, and that the umpire can return to."""

    id: int
    left: datetime | None
    """When play left it. None if it was left in a release that did not record that."""
    parted_at: str | None
    """The step at which it and the present line part, or None if that is after the last."""
    step: str | None
    """The step that it had got to, or None if it was played to the end."""
    missions: int

    def to_json(self) -> Json:
        return to_json(self)


class LeftLine(NamedTuple):
    shown: LineOfPlay
    end: Bookmark
    keys: list[str]
    """The keys of its steps and actions."""


class _Course(NamedTuple):
    """What people decided along one line."""

    overrulings: list[Json]
    moves: list[Json]

    def is_a_stage_of(self, other: "_Course") -> bool:
        begins_alike = other.moves[: len(self.moves)] == self.moves
        return begins_alike and other.overrulings == self.overrulings


def lines_left(game: Game[Any], viewer: Viewer) -> list[LeftLine]:
    """The lines left, the latest first. Any that differ only in a secret count as one."""
    departures = [e for e in game.archive.departures() if viewer.sees(e.link.audience)]
    ends = [game.archive.bookmark(), *(each.link.to for each in departures)]
    present, *courses = _courses(ends, game, viewer)
    longest_first = sorted(zip(departures, courses, strict=True), key=lambda e: -len(e[1].moves))
    kept, lines = [present], []
    for departure, course in longest_first:
        if not any(course.is_a_stage_of(other) for other in kept):
            kept.append(course)
            lines.append(_described(departure, game))
    return sorted(lines, key=lambda line: -line.shown.id)


def keeps_all_of(earlier: Bookmark, later: Bookmark, game: Game[Any]) -> bool:
    """Whether the line that ends at `later` has every move that led to `earlier`."""
    first, second = _courses([earlier, later], game, Viewer(None))
    return first.is_a_stage_of(second)


def _courses(ends: list[Bookmark], game: Game[Any], viewer: Viewer) -> list[_Course]:
    """The records that all the lines share are not read."""
    read = cache(game.archive.record)
    lines = [game.archive.contents(end) for end in ends]
    shared = set(lines[0]).intersection(*lines)
    courses = []
    for end, numbers in zip(ends, lines, strict=True):
        records = [read(number) for number in numbers if number not in shared]
        courses.append(_course([*records, end.open_step] if end.open_step else records, viewer))
    return courses


def _course(records: Iterable[Record], viewer: Viewer) -> _Course:
    overrulings, moves = [], []
    for record in records:
        for answer in (each for each in record.answers if viewer.sees(each.asked.audience)):
            if answer.overrules:
                overrulings.append((answer.asked.key, answer.given))
            elif answer.move:
                moves.append((answer.move, (answer.asked.key, answer.given)))
        is_open = not record.questions and any(e.audience is EVERYONE for e in record.lines)
        for deed in (each for each in record.deeds if is_open or viewer.knows_of(each)):
            moves.append((deed.move, (deed.action, deed.given)))
    # An action is filed ahead of the step that was open, so only the numbers give the order.
    return _Course(overrulings, [move for _, move in sorted(moves, key=itemgetter(0))])


def _described(departure: Departure, game: Game[Any]) -> LeftLine:
    archive, end = game.archive, departure.link.to
    contents, last = archive.contents(end), archive.position(end.tip)
    fork = archive.position(max(contents.keys() & archive.contents().keys()))
    shown = LineOfPlay(departure.number, departure.when, fork.key, last.key, last.missions)
    return LeftLine(shown, end, [*contents.values(), *filter(None, [last.key])])
