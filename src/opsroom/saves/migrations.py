"""Bringing a file of an earlier format up to date.

A migration turns the JSON of one format into that of the next. It imports no live class, because
those go on changing. To change what is stored, add one to `MIGRATIONS`; never edit a released one.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from opsroom.engine.codec import Json
from opsroom.engine.errors import BadFile
from opsroom.saves import states
from opsroom.saves.database import (
    damaged,
    expect_only_tables,
    format_version,
    transaction,
    translated,
)
from opsroom.saves.packing import inflate


def _unchanged(stored: Json, ruleset: str) -> Json:
    return stored


@dataclass(frozen=True)
class Migration:
    """Each function gets the stored JSON and the id of the campaign's rule set."""

    charter: Callable[[Json, str], Json] = _unchanged
    record: Callable[[Json, str], Json] = _unchanged
    state: Callable[[Json, str], Json] = _unchanged


MIGRATIONS: list[Migration] = []
"""The first takes format 1 to format 2."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def bring_up_to_date(database: sqlite3.Connection, path: Path) -> None:
    """A file that is changed is first copied, as `NAME.opsroom.format-N`."""
    found = format_version(database, path)
    if found < 1:
        raise damaged(path)
    if found > current_format():
        raise BadFile(
            f"{path} was saved by a newer release of Opsroom (format {found}; this release reads"
            f" up to {current_format()}). Upgrade Opsroom to open it."
        )
    if found == current_format():
        return
    expect_only_tables(database, path)
    with translated(path), closing(sqlite3.connect(f"{path}.format-{found}")) as copy:
        database.backup(copy)
    with transaction(database, path, "IMMEDIATE"):
        # Read again under the lock: another process may have just done the work.
        for migration in MIGRATIONS[format_version(database, path) - 1 :]:
            _apply(migration, database)
        database.execute(f"PRAGMA user_version = {current_format()}")


def _apply(migration: Migration, database: sqlite3.Connection) -> None:
    (charter,) = database.execute("SELECT charter FROM charter").fetchone()
    ruleset = json.loads(inflate(charter))["ruleset"]
    changes: list[tuple[str, str, Callable[[Json, str], Json]]] = [
        ("charter", "charter", migration.charter),
        ("open_step", "record", migration.record),
        ("records", "record", migration.record),
        ("notes", "record", migration.record),
        ("turnings", "turning", partial(_in_a_turning, migration.record)),
    ]
    for table, column, change in changes:
        rows = database.execute(f"SELECT rowid, {column} FROM {table}")
        for row, stored in rows.fetchall():
            changed = json.dumps(change(json.loads(inflate(stored)), ruleset))
            update = f"UPDATE {table} SET {column} = ? WHERE rowid = ?"
            database.execute(update, (zlib.compress(changed.encode()), row))
    _change_states(lambda state: migration.state(state, ruleset), database)


def _change_states(change: Callable[[Json], Json], database: sqlite3.Connection) -> None:
    old: dict[int | None, bytes | None] = {None: None}
    new = dict(old)
    rows = database.execute("SELECT number, base, state FROM records ORDER BY number").fetchall()
    for number, base, stored in rows:
        changed = change(json.loads(states.unpacked(stored, old[base])))
        packed = states.packed(json.dumps(changed, separators=(",", ":")).encode(), new[base])
        database.execute("UPDATE records SET state = ? WHERE number = ?", (packed, number))
        if base is None:
            old[number], new[number] = stored, packed


def _in_a_turning(change: Callable[[Json, str], Json], turning: Json, ruleset: str) -> Json:
    if open_step := turning["to"]["open_step"]:
        turning["to"]["open_step"] = change(open_step, ruleset)
    return turning
