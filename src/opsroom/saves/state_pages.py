"""The table of pages that stored states refer to. `engine/paging.py` says what a page is."""

import sqlite3
import zlib
from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from opsroom.engine.errors import Unreadable
from opsroom.engine.paging import Snapshot, digest_of, digests_in
from opsroom.saves.packing import MOST_BYTES, inflate


class StatePages:
    def __init__(self, database: sqlite3.Connection, file_version: Hashable = None) -> None:
        """Connections that give the same `file_version` share what they have read."""
        self._database = database
        self._file_version = file_version or object()
        self._read: dict[str, bytes] = {}

    def snapshot(self, state: bytes) -> Snapshot:
        """A state's JSON, with its pages."""
        snapshot = self._gathered(state)
        self._read |= snapshot.pages
        return snapshot

    @cached(LRUCache(8), key=lambda self, state: (self._file_version, state), lock=Lock())
    def _gathered(self, state: bytes) -> Snapshot:
        """A state with its pages. It is cached, because every request opens the file afresh."""
        digests, pages, size = digests_in(state), {}, 0
        unread = dict(self._rows("digest, page", set(digests) - self._read.keys()))
        for digest in digests:
            pages[digest] = page = self._read.get(digest) or _checked(digest, unread.get(digest))
            if (size := size + len(page)) > MOST_BYTES:
                raise Unreadable
        return Snapshot(state, pages)

    def keep(self, snapshot: Snapshot) -> None:
        kept = {digest for (digest,) in self._rows("digest", snapshot.pages)}
        self._database.executemany(
            "INSERT INTO pages VALUES (?, ?)",
            [(d, zlib.compress(page)) for d, page in snapshot.pages.items() if d not in kept],
        )

    def _rows(self, columns: str, digests: Collection[str]) -> Iterable[Any]:
        """The rows of some pages, in one query, since a long campaign has hundreds."""
        marks = ", ".join("?" * len(digests))
        query = f"SELECT {columns} FROM pages WHERE digest IN ({marks})"
        return self._database.execute(query, list(digests)) if digests else ()


@lru_cache(maxsize=1024)
def _checked(digest: str, stored: bytes) -> bytes:
    """A page, unpacked and checked. It is cached, because a move changes few pages."""
    if digest_of(page := inflate(stored)) != digest:
        raise Unreadable
    return page
