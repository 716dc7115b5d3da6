"""Reading records together with what each of them changed."""

import sqlite3
from collections.abc import Generator
from contextlib import closing
from functools import lru_cache
from hashlib import blake2b

from opsroom.engine.codec import from_stored
from opsroom.engine.play.archive import Stored
from opsroom.engine.play.records import Record
from opsroom.saves.packing import unpack

_STORED = """SELECT this.number, this.parent, this.record, this.state, this.score, last.score,
        this.missions > last.missions,
        last.missions = 0
            AND last.next_step = (SELECT next_step FROM records WHERE live = 1 AND depth = 0)
    FROM records AS this JOIN records AS last ON last.number = this.parent"""


@lru_cache(maxsize=256)
def record_in(packed: bytes) -> Record:
    """Unpack a record. This is cached, because every page reads the latest few again."""
    return unpack(Record, packed)


@lru_cache(maxsize=16)
def _score_in(stored: bytes) -> dict[str, int]:
    """Few records change the score, so most have the same one."""
    return from_stored(dict, stored)


def in_order(database: sqlite3.Connection, *, backwards: bool) -> Generator[Stored, None, None]:
    return _read(database, f"this.live = 1 ORDER BY this.depth {'DESC' if backwards else 'ASC'}")


def at_a_table(database: sqlite3.Connection, table: str) -> list[Stored]:
    # The keys that begin "TABLE/" lie between these two, since "0" is the character after "/".
    which = "this.key > ? AND this.key < ? AND +this.live ORDER BY this.number"
    return [e for e in _read(database, which, f"{table}/", f"{table}0") if e.record.table == table]


def _read(database: sqlite3.Connection, which: str, *values: str) -> Generator[Stored, None, None]:
    with closing(database.execute(f"{_STORED} WHERE {which}", values)) as rows:
        for number, parent, record, state, score, earlier, uses_a_slot, is_the_set_up in rows:
            now, was = _score_in(score), _score_in(earlier)
            yield Stored(
                number,
                parent,
                record_in(record),
                blake2b(record + state, digest_size=16).digest(),
                now,
                changes_the_score=list(now.values()) != list(was.values()),
                uses_a_slot=bool(uses_a_slot),
                is_the_set_up=bool(is_the_set_up),
            )
