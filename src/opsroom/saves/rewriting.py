"""Editing the JSON that a file holds, on every line of play."""

import json
import sqlite3
import zlib
from collections.abc import Callable
from dataclasses import replace

from opsroom.engine.codec import Json
from opsroom.engine.migration import Migration, StoredPosition
from opsroom.saves import states
from opsroom.saves.packing import inflate
from opsroom.saves.state_pages import StatePages

_POSITION = """SELECT base, state, next_step, next_key, score, text, joined, record
    FROM records JOIN houses USING (house) WHERE number = ?"""


def apply(migration: Migration, database: sqlite3.Connection) -> None:
    if migration.charter:
        edit_each(database, "charter", "charter", migration.charter)
    if migration.record:
        edit_records(database, migration.record)
    if migration.position:
        _edit_positions(database, migration.position)
        # Every state has been written out whole, so none refers to a page.
        database.execute("DELETE FROM pages")


def expect_every_state_to_fit(database: sqlite3.Connection, shape: type[object]) -> None:
    """Raises `UnfitState` unless the rule set can read the state after every record."""
    pages, bases = StatePages(database), {}
    rows = database.execute("SELECT number, base, state FROM records ORDER BY number")
    for number, base, stored in rows.fetchall():
        if base is None:
            bases[number] = stored
        pages.snapshot(states.unpacked(stored, bases[base] if base else None)).read(shape)


def edit_each(
    database: sqlite3.Connection, table: str, column: str, edit: Callable[[Json], None]
) -> None:
    for row, stored in database.execute(f"SELECT rowid, {column} FROM {table}").fetchall():
        edit(value := json.loads(inflate(stored)))
        update = f"UPDATE {table} SET {column} = ? WHERE rowid = ?"
        database.execute(update, (zlib.compress(_as_bytes(value)), row))


def edit_records(database: sqlite3.Connection, edit: Callable[[Json], None]) -> None:
    def edit_its_open_step(link: Json) -> None:
        if link["to"]["open_step"]:
            edit(link["to"]["open_step"])

    edit_each(database, "records", "record", edit)
    edit_each(database, "open_step", "record", edit)
    edit_each(database, "undo_links", "link", edit_its_open_step)


def _edit_positions(database: sqlite3.Connection, edit: Callable[[StoredPosition], None]) -> None:
    """Edit every position, two at a time in memory, since a long campaign has thousands."""
    old_bases: dict[int, bytes] = {}
    new_bases: dict[int, bytes] = {}
    last: dict[int, StoredPosition] = {}
    rows = database.execute("SELECT number, parent, base, state FROM records ORDER BY number")
    for number, parent, base, stored in rows.fetchall():
        position = _read(database, number, old_bases)
        position.before = parent and (last.get(parent) or _read(database, parent, new_bases))
        edit(position)
        packed = states.packed(_as_bytes(position.state), new_bases.get(base))
        _write(database, number, position, packed)
        last = {number: replace(position, before=None)}
        if base is None:
            old_bases[number], new_bases[number] = stored, packed


def _read(database: sqlite3.Connection, number: int, bases: dict[int, bytes]) -> StoredPosition:
    row = database.execute(_POSITION, (number,)).fetchone()
    base, state, step, key, score, house, joined, record = row
    unpacked = states.unpacked(state, bases[base] if base else None)
    return StoredPosition(
        json.loads(StatePages(database).snapshot(unpacked).whole()),
        step,
        key,
        json.loads(score),
        house,
        json.loads(joined),
        json.loads(inflate(record)),
    )


def _write(
    database: sqlite3.Connection, number: int, position: StoredPosition, state: bytes
) -> None:
    database.execute("INSERT OR IGNORE INTO houses (text) VALUES (?)", (position.house,))
    database.execute(
        "UPDATE records SET state = ?, next_step = ?, next_key = ?, score = ?, joined = ?,"
        " house = (SELECT house FROM houses WHERE text = ?), key = ?, record = ? WHERE number = ?",
        (
            state,
            position.step,
            position.key,
            json.dumps(position.score),
            json.dumps(position.joined),
            position.house,
            position.record["key"],
            zlib.compress(_as_bytes(position.record)),
            number,
        ),
    )


def _as_bytes(value: Json) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()
