"""The index of the records that mention each id, so that one man's story is quick to find."""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from opsroom.engine.codec import Json, from_stored, to_bytes
from opsroom.engine.play.records import Record
from opsroom.saves.packing import unpack


@dataclass
class _Told:
    """The part of a record that the journal shows, with its lines not yet checked."""

    key: str
    missions: int
    lines: list[Json]


def add(database: sqlite3.Connection, number: int | None, ids: Iterable[str]) -> None:
    database.executemany("INSERT INTO mentions VALUES (?, ?)", [(id_, number) for id_ in set(ids)])


def rebuild(database: sqlite3.Connection) -> None:
    """Make the index again, after a migration that may have changed any record."""
    database.execute("DELETE FROM mentions")
    for number, stored in database.execute("SELECT number, record FROM records").fetchall():
        lines = unpack(_Told, stored).lines
        add(database, number, (id_ for line in lines for id_ in _mentioned_in(line)))


def records_backwards(database: sqlite3.Connection, id_: str) -> Iterator[Record]:
    """The campaign's records that mention an id, each with nothing but the lines that do."""
    query = """SELECT record FROM mentions JOIN records USING (number)
        WHERE id = ? AND +live ORDER BY number DESC"""
    for (stored,) in database.execute(query, (id_,)).fetchall():
        told = unpack(_Told, stored)
        told.lines = [line for line in told.lines if id_ in _mentioned_in(line)]
        yield from_stored(Record, to_bytes(told))


def _mentioned_in(line: Json) -> list[str]:
    return [word["id"] for word in line["words"] if isinstance(word, dict)]
