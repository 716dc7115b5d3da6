"""The table of write-ups, which has a row for each mission and author."""

import sqlite3

from opsroom.engine.play.write_ups import WriteUp
from opsroom.saves.packing import pack, unpack


def every(database: sqlite3.Connection) -> list[WriteUp]:
    rows = database.execute("SELECT write_up FROM write_ups ORDER BY rowid")
    return [unpack(WriteUp, stored) for (stored,) in rows]


def keep(database: sqlite3.Connection, write_up: WriteUp) -> None:
    whose = write_up.of, write_up.by
    if write_up.is_empty:
        database.execute("DELETE FROM write_ups WHERE mission = ? AND seat = ?", whose)
    else:
        upsert = """INSERT INTO write_ups VALUES (?, ?, ?)
            ON CONFLICT (mission, seat) DO UPDATE SET write_up = excluded.write_up"""
        database.execute(upsert, (*whose, pack(write_up)))
