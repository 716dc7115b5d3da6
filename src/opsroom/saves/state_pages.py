"""The table of pages that stored states refer to. `engine/paging.py` says what a page is."""

import sqlite3
import zlib
from collections.abc import Collection, Hashable, Mapping
from functools import lru_cache
from threading import Lock

from cachetools import LRUCache, cached

from opsroom.engine.errors import Unreadable
from opsroom.engine.paging import Snapshot, digest_of, digests_in
from opsroom.saves.packing import MOST_BYTES, inflate


class StatePages:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._at_hand: Mapping[str, bytes] = {}
        """The pages of the last state read or kept. The next state will have few others."""

    def snapshot(self, state: bytes) -> Snapshot:
        """A state's JSON, with its pages."""
        digests, pages, size = digests_in(state), {}, 0
        unread = self._stored(set(digests) - self._at_hand.keys())
        for digest in digests:
            page = self._at_hand.get(digest) or _checked(digest, unread.get(digest))
            if (size := size + len(page)) > MOST_BYTES:
                raise Unreadable
            pages[digest] = page
        self._at_hand = pages
        return Snapshot(state, pages)

    def shared_snapshot(self, state: bytes, file_version: Hashable) -> Snapshot:
        """The same, but gathered once for all connections, since each request opens its own."""
        snapshot = _gathered(self, state, file_version)
        self._at_hand = snapshot.pages
        return snapshot

    def keep(self, snapshot: Snapshot, *, after: Snapshot | None) -> None:
        """Store a state's pages. Those of the state that it comes `after` are stored already."""
        fresh = snapshot.pages.keys() - (after.pages if after else ())
        rows = [(digest, zlib.compress(snapshot.pages[digest])) for digest in sorted(fresh)]
        self._database.executemany("INSERT OR IGNORE INTO pages VALUES (?, ?)", rows)
        self._at_hand = snapshot.pages

    def _stored(self, digests: Collection[str]) -> dict[str, bytes]:
        """Some pages as they are stored, in one query, since a long campaign has hundreds."""
        marks = ", ".join("?" * len(digests))
        query = f"SELECT digest, page FROM pages WHERE digest IN ({marks})"
        return dict(self._database.execute(query, list(digests))) if digests else {}


@cached(LRUCache(8), key=lambda pages, state, file_version: (state, file_version), lock=Lock())
def _gathered(pages: StatePages, state: bytes, file_version: Hashable) -> Snapshot:
    return pages.snapshot(state)


@lru_cache(maxsize=1024)
def _checked(digest: str, stored: bytes) -> bytes:
    """A page, unpacked and checked. It is cached, because a move changes few pages."""
    if digest_of(page := inflate(stored)) != digest:
        raise Unreadable
    return page
