"""The index of the records that mention each id, so that one man's story is quick to find."""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from opsroom.engine.codec import Json, from_stored, to_bytes
from opsroom.engine.play.records import Record
from opsroom.engine.rules.journal import Line, Tone
from opsroom.saves import kills
from opsroom.saves.packing import unpack


@dataclass
class _Told:
    """The part of a record that the journal shows, with its lines not yet checked."""

    key: str
    missions: int
    lines: list[Json]

    def as_record(self) -> Record:
        return from_stored(Record, to_bytes(self))


def add(database: sqlite3.Connection, number: int | None, lines: Iterable[Line]) -> None:
    is_news: dict[str, bool] = {}
    for line in lines:
        for mention in line.mentions:
            is_news[mention.id] = is_news.get(mention.id, False) or line.tone is not Tone.PLAIN
    rows = [(id_, number, news) for id_, news in is_news.items()]
    database.executemany("INSERT INTO mentions VALUES (?, ?, ?)", rows)


def rebuild(database: sqlite3.Connection) -> None:
    """Make this index and that of kills again, after a migration has changed the records."""
    database.execute("DELETE FROM mentions")
    database.execute("DELETE FROM kills")
    for number, stored in database.execute("SELECT number, record FROM records").fetchall():
        lines = unpack(_Told, stored).as_record().lines
        add(database, number, lines)
        kills.add(database, number, lines)


def records_backwards(database: sqlite3.Connection, id_: str, *, brief: bool) -> Iterator[Record]:
    """The campaign's records that mention an id, each with nothing but the lines that do."""
    query = """SELECT is_news, record FROM mentions JOIN records USING (number)
        WHERE id = ? AND +live ORDER BY number DESC"""
    rows = database.execute(query, (id_,)).fetchall()
    for place, (is_news, stored) in enumerate(rows, start=1):
        if is_news or place == len(rows) or not brief:
            told = unpack(_Told, stored)
            told.lines = [line for line in told.lines if id_ in _mentioned_in(line)]
            yield told.as_record()


def _mentioned_in(line: Json) -> list[str]:
    return [word["id"] for word in line["words"] if isinstance(word, dict)]
