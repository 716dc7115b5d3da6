"""Notes: the journal's lines about undos, corrections and absences, which belong to no step.

A note stands after the record at its depth, or after the answer that was then the latest in the
open step. It has no moment of its own, and goes under the heading of the play beside it.
"""

import sqlite3
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from opsroom.engine.play.records import Record, note_key
from opsroom.engine.rules.journal import Line
from opsroom.saves.packing import pack, unpack


class _Note(NamedTuple):
    depth: int
    after_answer: str | None
    stored: bytes

    def beside(self, record: Record) -> Record:
        lines = unpack(Record, self.stored).lines
        return Record(note_key(record.moment), lines, missions=record.missions)


def add(
    database: sqlite3.Connection, lines: Sequence[Line], depth: int, open_step: Record | None
) -> None:
    """Write a note at the journal's end, and bring there any that lie beyond it."""
    answered = [line.question for line in open_step.lines if line.question] if open_step else []
    end = {"depth": depth, "answer": answered[-1] if answered else None}
    database.execute(
        "UPDATE notes SET depth = :depth, after_answer = :answer WHERE depth > :depth", end
    )
    database.execute(
        "INSERT INTO notes (depth, after_answer, record) VALUES (:depth, :answer, :record)",
        end | {"record": pack(Record(note_key(""), list(lines)))},
    )


def carry_along(database: sqlite3.Connection, from_depth: int) -> None:
    """Have the next note bring along those from that depth on."""
    database.execute("UPDATE notes SET depth = ? WHERE depth >= ?", (sys.maxsize, from_depth))


def woven_in(
    database: sqlite3.Connection, newest_first: Iterable[tuple[int, Record]]
) -> Iterator[Record]:
    """The records, each given with its depth, and the notes among them."""
    query = "SELECT depth, after_answer, record FROM notes ORDER BY depth, number"
    notes = [_Note(*row) for row in database.execute(query)]
    anchors, later = {note.after_answer for note in notes} - {None}, None
    for depth, record in newest_first:
        while notes and notes[-1].depth >= depth:
            yield notes.pop().beside(later or record)
        for place, line in reversed(list(enumerate(record.lines, start=1))):
            if line.question in anchors:
                yield replace(record, lines=record.lines[place:])
                record = replace(record, lines=record.lines[:place])
                here = [note for note in notes if note.after_answer == line.question]
                notes = [note for note in notes if note.after_answer != line.question]
                yield from (note.beside(record) for note in reversed(here))
        yield (later := record)
