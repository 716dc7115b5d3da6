"""The SQLite file itself: its tables, how it is recognised, and its transactions."""

import sqlite3
import zlib
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import Literal

from opsroom.engine.errors import BadFile, UnfitState, Unreadable

APPLICATION_ID = int.from_bytes(b"OpsR")

TABLES = [
    "CREATE TABLE charter (charter BLOB NOT NULL)",
    "CREATE TABLE open_step (record BLOB NOT NULL)",
    "CREATE TABLE absent (seat TEXT PRIMARY KEY)",
    "CREATE TABLE houses (house INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE)",
    """CREATE TABLE records (
        number INTEGER PRIMARY KEY,
        parent INTEGER REFERENCES records,
        depth INTEGER NOT NULL,
        live INTEGER NOT NULL DEFAULT 1,
        key TEXT NOT NULL,
        last_move INTEGER NOT NULL,
        next_step TEXT,
        next_key TEXT,
        missions INTEGER NOT NULL,
        score TEXT NOT NULL,
        house INTEGER NOT NULL REFERENCES houses,
        base INTEGER REFERENCES records,
        state BLOB NOT NULL,
        record BLOB NOT NULL,
        joined TEXT NOT NULL DEFAULT '{}'
    )""",
    "CREATE INDEX records_by_depth ON records (live, depth)",
    "CREATE INDEX records_by_move ON records (live, last_move)",
    "CREATE INDEX records_by_key ON records (key)",
    """CREATE TABLE notes (
        number INTEGER PRIMARY KEY,
        depth INTEGER NOT NULL,
        record BLOB NOT NULL,
        after_answer TEXT
    )""",
    """CREATE TABLE undo_links (
        number INTEGER PRIMARY KEY,
        direction TEXT NOT NULL,
        origin TEXT NOT NULL,
        taken INTEGER NOT NULL DEFAULT 0,
        link BLOB NOT NULL,
        made TEXT
    )""",
    "CREATE TABLE answers (question TEXT NOT NULL, number INTEGER NOT NULL REFERENCES records)",
    "CREATE INDEX answers_by_question ON answers (question)",
    "CREATE TABLE pages (digest TEXT PRIMARY KEY, page BLOB NOT NULL)",
    "CREATE TABLE pictures (digest TEXT PRIMARY KEY, picture BLOB NOT NULL)",
    """CREATE TABLE mentions (
        id TEXT, number INTEGER, is_news INTEGER NOT NULL, PRIMARY KEY (id, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE write_ups (
        mission TEXT, seat TEXT, write_up BLOB NOT NULL, PRIMARY KEY (mission, seat)
    )""",
    """CREATE TABLE kills (
        victor TEXT, number INTEGER, victim TEXT, victims_name TEXT NOT NULL,
        PRIMARY KEY (victor, number, victim)
    ) WITHOUT ROWID""",
]

_SECONDS_TO_WAIT_FOR_A_WRITER = 30
_PRIMARY_CODE = 0xFF


def connect(path: Path) -> sqlite3.Connection:
    """Never creates the file. The rollback journal stays on, so the one file is all there is."""
    if not path.is_file():
        raise BadFile(f"There is no campaign at {path}.")
    with translated(path):
        return sqlite3.connect(
            f"{uri_of(path.resolve())}?mode=rw",
            uri=True,
            timeout=_SECONDS_TO_WAIT_FOR_A_WRITER,
            isolation_level=None,
        )


def file_version(path: Path) -> Hashable:
    """A file's path and the time that it was last saved, or None if it has gone."""
    with suppress(OSError):
        return path, path.stat().st_mtime_ns
    return None


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so the server of a Windows share goes in its path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


@contextmanager
def transaction(
    database: sqlite3.Connection, path: Path, mode: Literal["DEFERRED", "IMMEDIATE"]
) -> Iterator[None]:
    with translated(path), database:
        database.execute(f"BEGIN {mode}")
        yield


def format_version(database: sqlite3.Connection, path: Path) -> int:
    with translated(path):
        if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise _not_a_campaign(path)
        return int(database.execute("PRAGMA user_version").fetchone()[0])


def expect_only_tables(database: sqlite3.Connection, path: Path) -> None:
    """A file may come from anyone, and a trigger or a view in it would be code of theirs."""
    query = "SELECT 1 FROM sqlite_master WHERE type IN ('trigger', 'view') OR rootpage = 0"
    with translated(path):
        if database.execute(query).fetchone():
            raise _not_a_campaign(path)


@contextmanager
def translated(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", None)
        if code == sqlite3.SQLITE_NOTADB:
            raise _not_a_campaign(path) from error
        if code == sqlite3.SQLITE_BUSY:
            raise BadFile(f"Another program is writing to {path}. Try again.") from error
        if code == sqlite3.SQLITE_CORRUPT:
            raise damaged(path) from error
        if code == sqlite3.SQLITE_FULL:
            raise BadFile(f"The disk is full, so that was not saved in {path}.") from error
        if code and code & _PRIMARY_CODE in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            raise BadFile(f"{path} or its folder is read-only, so that was not saved.") from error
        raise BadFile(f"Cannot use {path}: {error}.") from error
    except UnfitState as error:
        raise BadFile(
            f"{path} holds something that its rule set cannot read ({error}). If the rule set has"
            " been changed, it needs a migration. Otherwise the file is damaged; go back to a copy."
        ) from error
    except (zlib.error, UnicodeDecodeError, Unreadable) as error:
        raise damaged(path) from error


def _not_a_campaign(path: Path) -> BadFile:
    return BadFile(f"{path} is not an Opsroom campaign.")


def damaged(path: Path) -> BadFile:
    return BadFile(f"{path} is damaged or cut short. Go back to a copy of it.")
