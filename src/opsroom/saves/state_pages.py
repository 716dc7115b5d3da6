"""The table of pages that stored states refer to. `engine/paging.py` says what a page is."""

import sqlite3
import zlib
from functools import lru_cache

from opsroom.engine.errors import Unreadable
from opsroom.engine.paging import Snapshot, digest_of, digests_in
from opsroom.saves.packing import MOST_BYTES, inflate


class StatePages:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._read: dict[str, bytes] = {}
        self._latest: Snapshot | None = None

    def snapshot(self, state: bytes) -> Snapshot:
        """A state's JSON, with its pages. Each part of a request asks for the same one."""
        if self._latest is None or self._latest.json != state:
            self._latest = self._gathered(state)
        return self._latest

    def _gathered(self, state: bytes) -> Snapshot:
        pages, size = {}, 0
        for digest in digests_in(state):
            pages[digest] = page = self._read.get(digest) or self._fetch(digest)
            if (size := size + len(page)) > MOST_BYTES:
                raise Unreadable
        return Snapshot(state, pages)

    def keep(self, snapshot: Snapshot) -> None:
        if not snapshot.pages:
            return
        marks = ", ".join("?" * len(snapshot.pages))
        query = f"SELECT digest FROM pages WHERE digest IN ({marks})"
        kept = {digest for (digest,) in self._database.execute(query, list(snapshot.pages))}
        self._database.executemany(
            "INSERT INTO pages VALUES (?, ?)",
            [(d, zlib.compress(page)) for d, page in snapshot.pages.items() if d not in kept],
        )

    def _fetch(self, digest: str) -> bytes:
        query = "SELECT page FROM pages WHERE digest = ?"
        (stored,) = self._database.execute(query, (digest,)).fetchone() or [None]
        self._read[digest] = _checked(digest, stored)
        return self._read[digest]


@lru_cache(maxsize=1024)
def _checked(digest: str, stored: bytes) -> bytes:
    """The web app opens the file for every request, and each request wants the same pages."""
    if digest_of(page := inflate(stored)) != digest:
        raise Unreadable
    return page
