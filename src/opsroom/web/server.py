"""The socket that the web app listens on, and the server behind it."""

import socket
from collections.abc import Callable, Sequence

import uvicorn

from opsroom.campaign_folder import Folder
from opsroom.engine.errors import NotAllowed
from opsroom.web.app import create_app

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
_USUAL_PORT, _ANY_PORT = 1940, 0
_SECONDS_TO_KNOCK = 0.2


def server(folder: Folder, addresses: Callable[[], Sequence[str]] = list) -> uvicorn.Server:
    app = create_app(folder, addresses=addresses, is_stopping=lambda: serving.should_exit)
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)
    serving: uvicorn.Server = uvicorn.Server(config)
    return serving


def listen(port: int | None, address: str = LOOPBACK) -> socket.socket:
    """Listen on a port. If none is given, take the usual one if it is free, or else any."""
    try:
        listener = _bound(address, _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return listen(_ANY_PORT, address)
        raise NotAllowed(f"Port {port} is in use or not allowed. Try another --port.") from error
    # Without this, each reply waits some 40 ms for the acknowledgement of its own headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _bound(address: str, port: int) -> socket.socket:
    """macOS and Windows let one server have a port on loopback and another on every address."""
    with socket.socket() as caller:
        caller.settimeout(_SECONDS_TO_KNOCK)
        if port != _ANY_PORT and caller.connect_ex((LOOPBACK, port)) == 0:
            raise OSError(f"something already answers on port {port}")
    return socket.create_server((address, port))
