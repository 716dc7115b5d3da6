"""The index of who has shot down whom, so that an old enemy is known without reading the past."""

import json
import sqlite3
from collections.abc import Collection, Iterable

from opsroom.engine.play.archive import Kill
from opsroom.engine.rules.journal import EVERYONE, Line
from opsroom.engine.wording import Mention


def add(database: sqlite3.Connection, number: int | None, lines: Iterable[Line]) -> None:
    for line in lines:
        if line.tone.is_a_kill and line.audience is EVERYONE and line.mentions[1:]:
            victor, victim, *_ = line.mentions
            row = victor.id, number, victim.id, victim.name
            database.execute("INSERT OR IGNORE INTO kills VALUES (?, ?, ?, ?)", row)


def scored_by(database: sqlite3.Connection, victors: Collection[str], before: int) -> list[Kill]:
    query = """SELECT victor, victim, victims_name, parent FROM kills JOIN records USING (number)
        WHERE victor IN (SELECT value FROM json_each(?)) AND number < ? AND +live ORDER BY number"""
    rows = database.execute(query, (json.dumps([*victors]), before))
    return [Kill(victor, Mention(id_, name), parent) for victor, id_, name, parent in rows]
