"""Whether the phones in the room can reach Opsroom. They cannot, until they are let in."""

import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Lock, Thread

import uvicorn
from starlette.types import ASGIApp, Scope

from opsroom.engine.errors import NotAllowed
from opsroom.web.access.adapters import lan_addresses
from opsroom.web.hosting import LOOPBACK

EVERY_ADDRESS = "0.0.0.0"


def listener_on(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port))
    # Without this, each reply waits some 40 ms for the acknowledgement of its own headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_of(app: ASGIApp, *, is_the_first: bool) -> uvicorn.Server:
    """The guard reads forwarded headers itself. Only an app's first server starts and ends it."""
    return uvicorn.Server(
        uvicorn.Config(
            app,
            log_level="warning",
            timeout_graceful_shutdown=2,
            proxy_headers=False,
            lifespan="on" if is_the_first else "off",
        )
    )


class Phones:
    def __init__(
        self, find: Callable[[], Sequence[str]] = lan_addresses, *, from_the_start: bool = False
    ) -> None:
        """With `from_the_start`, the main server is listening on every address already."""
        self.are_let_in = self._is_listening_everywhere = from_the_start
        self._find, self._lock = find, Lock()
        self._found: Sequence[str] = []
        self._listening_on: list[str] = []
        self._serving: tuple[uvicorn.Server, Thread] | None = None

    def addresses(self) -> Sequence[str]:
        """Those at which they can reach it, the likeliest first."""
        if not self.are_let_in:
            return []
        return self._find() if self._is_listening_everywhere else self._listening_on

    def allow(self, scope: Scope) -> bool:
        return self.are_let_in or scope["server"][0] == LOOPBACK

    def let_in(self, app: ASGIApp, port: int) -> None:
        """A second server listens on the same port, at each address that the machine now has."""
        with self._lock:
            is_current = self.are_let_in and self._found == self._find()
            if not (is_current or self._is_listening_everywhere):
                self._listen(app, port)
            self.are_let_in = True

    def _listen(self, app: ASGIApp, port: int) -> None:
        if not (found := self._find()):
            raise NotAllowed(
                "This machine is on no network. Join the hall's wifi, or start a hotspot."
            )
        self.are_let_in, listeners = False, {}
        if self._serving:
            self._serving[0].should_exit = True
            self._serving[1].join()
        for address in found:
            with suppress(OSError):
                listeners[address] = listener_on(address, port)
        if not listeners:
            raise NotAllowed(
                f"Another program has port {port} on the network. Close it, and try again."
            )
        server = server_of(app, is_the_first=False)
        thread = Thread(target=server.run, args=(list(listeners.values()),))
        self._found, self._listening_on, self._serving = found, list(listeners), (server, thread)
        thread.start()

    def shut_out(self) -> None:
        with self._lock:
            self.are_let_in = False
            if self._serving:
                self._serving[0].should_exit = True
