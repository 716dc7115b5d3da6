"""The index of the records that mention each id, so that one man's story is quick to find."""

import json
import sqlite3
from collections.abc import Iterable

from opsroom.saves.packing import inflate


def add(database: sqlite3.Connection, number: int | None, ids: Iterable[str]) -> None:
    database.executemany("INSERT INTO mentions VALUES (?, ?)", [(id_, number) for id_ in set(ids)])


def rebuild(database: sqlite3.Connection) -> None:
    """Make the index again, after a migration that may have changed any record."""
    database.execute("DELETE FROM mentions")
    for number, stored in database.execute("SELECT number, record FROM records").fetchall():
        words = (word for line in json.loads(inflate(stored))["lines"] for word in line["words"])
        add(database, number, (word["id"] for word in words if isinstance(word, dict)))
