"""What the folder knows of its campaigns besides their files, in a database for its owner alone.

It is SQLite, so that two servers can share it and no file is ever replaced while it is open.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opsroom.engine.errors import BadFile

DIRECTORY = ".opsroom-data"
"""It lies beside the campaigns, and holds the registry, the backups and the bin."""

_TABLES = """
CREATE TABLE IF NOT EXISTS campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    is_shared INTEGER NOT NULL,
    binned TEXT
);
CREATE TABLE IF NOT EXISTS seat_keys (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    seat TEXT NOT NULL,
    holder TEXT NOT NULL,
    secret TEXT,
    PRIMARY KEY (campaign, seat, holder)
);
CREATE TABLE IF NOT EXISTS host_key (only INTEGER PRIMARY KEY, secret TEXT NOT NULL);
"""
_SECONDS_TO_WAIT_FOR_A_WRITER = 30


@dataclass(frozen=True)
class Entry:
    """One campaign. Its links and its backups go by its id, so they outlast a change of name."""

    id: int
    name: str
    fingerprint: str
    is_shared: bool
    """More than one pair of eyes uses it, so its pages show no secret unless asked."""
    binned: str | None
    """When it was put in the bin, in ISO format."""


class Registry:
    def __init__(self, folder: Path) -> None:
        self.directory = folder / DIRECTORY
        self._path = self.directory / "registry.sqlite"

    def run(self, statement: str, *values: object) -> list[Any]:
        """Run one statement in a transaction of its own, and give its rows."""
        with self._connected() as database:
            return database.execute(statement, values).fetchall()

    def entries(self) -> list[Entry]:
        """The registry's entries, the latest first."""
        return [Entry(*row) for row in self.run("SELECT * FROM campaigns ORDER BY id DESC")]

    def seat_keys(self) -> list[tuple[Entry, str, str, str]]:
        """The campaign, the seat, the holder and the secret of each key that is not revoked."""
        rows = self.run(
            "SELECT campaigns.*, seat, holder, secret FROM seat_keys"
            " JOIN campaigns ON id = campaign WHERE secret NOT NULL"
        )
        return [(Entry(*entry), seat, holder, secret) for *entry, seat, holder, secret in rows]

    def add(self, name: str, fingerprint: str, *, is_shared: bool) -> Entry:
        with self._connected() as database:
            insert = "INSERT INTO campaigns VALUES (NULL, ?, ?, ?, NULL)"
            row = database.execute(insert, (name, fingerprint, is_shared)).lastrowid
        assert row
        return Entry(row, name, fingerprint, is_shared, None)

    def save(self, entry: Entry) -> Entry:
        update = "UPDATE campaigns SET name = ?, is_shared = ?, binned = ? WHERE id = ?"
        self.run(update, entry.name, entry.is_shared, entry.binned, entry.id)
        return entry

    def forget(self, entry: Entry) -> None:
        self.run("DELETE FROM seat_keys WHERE campaign = ?", entry.id)
        self.run("DELETE FROM campaigns WHERE id = ?", entry.id)

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            if not self._path.exists():
                self.directory.mkdir(mode=0o700, exist_ok=True)
                self._path.touch(mode=0o600)
            connection = sqlite3.connect(self._path, timeout=_SECONDS_TO_WAIT_FOR_A_WRITER)
            with closing(connection) as database, database:
                database.executescript(_TABLES)
                yield database
        except (OSError, sqlite3.OperationalError) as error:
            raise BadFile(f"Cannot keep the links in {self.directory}: {error}.") from error
        except sqlite3.DatabaseError as error:
            raise BadFile(
                f"The record of the links is damaged. Delete {self._path}, and give out new ones."
            ) from error
