"""One link's requests are served a few at a time, so that they cannot hold up anyone else's."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

AT_A_TIME, LIVE_PAGES = 2, 60


class Turns:
    def __init__(self) -> None:
        self._queues = WeakValueDictionary[Hashable, asyncio.Semaphore]()

    @asynccontextmanager
    async def taken_by(self, secret: str, *, is_live: bool) -> AsyncIterator[bool]:
        """Waits for a turn. A live page keeps its turn, so one too many is given False."""
        # Phones may come in by a second server, which has an event loop of its own.
        whose = secret, is_live, asyncio.get_running_loop()
        queue = self._queues.setdefault(
            whose, asyncio.Semaphore(LIVE_PAGES if is_live else AT_A_TIME)
        )
        if is_live and queue.locked():
            yield False
            return
        async with queue:
            yield True
