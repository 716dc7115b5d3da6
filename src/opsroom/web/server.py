"""The socket that the web app listens on, and the server behind it."""

import socket

import uvicorn

from opsroom.campaign_folder import Folder
from opsroom.engine.errors import NotAllowed
from opsroom.web.access.phones import Phones, listener_on, server_of
from opsroom.web.app import create_app
from opsroom.web.hosting import LOOPBACK, Hosting

USUAL_PORT, _ANY_PORT = 1940, 0
_SECONDS_TO_KNOCK = 0.2


def server(
    folder: Folder, phones: Phones | None = None, where: Hosting | None = None
) -> uvicorn.Server:
    where, phones = where or Hosting(), phones or Phones()
    app = create_app(folder, where, phones, is_stopping=lambda: serving.should_exit)
    serving: uvicorn.Server = server_of(app, is_the_first=True)
    return serving


def listen(port: int | None, address: str = LOOPBACK) -> socket.socket:
    """Listen on a port. If none is given, take the usual one if it is free, or else any."""
    try:
        return _bound(address, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return listen(_ANY_PORT, address)
        raise NotAllowed(f"Port {port} is in use or not allowed. Try another --port.") from error


def _bound(address: str, port: int) -> socket.socket:
    """macOS and Windows let one server have a port on loopback and another on every address."""
    with socket.socket() as caller:
        caller.settimeout(_SECONDS_TO_KNOCK)
        if port != _ANY_PORT and caller.connect_ex((LOOPBACK, port)) == 0:
            raise OSError(f"something already answers on port {port}")
    return listener_on(address, port)
