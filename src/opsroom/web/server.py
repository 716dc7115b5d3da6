"""Starting the web app on this machine."""

import secrets
import socket
import webbrowser
from contextlib import suppress
from pathlib import Path

import uvicorn

from opsroom.engine.errors import NotAllowed
from opsroom.web.app import create_app
from opsroom.web.shelf import Shelf

LOOPBACK = "127.0.0.1"
_USUAL_PORT = 1940


def run(folder: Path, port: int | None, *, open_browser: bool) -> None:
    shelf, host_key = Shelf(folder), secrets.token_urlsafe(24)
    # The socket listens before the link is given out, so that the first request waits for us.
    with listen(port) as listener:
        link = f"http://{LOOPBACK}:{listener.getsockname()[1]}/?key={host_key}"
        print(f"Campaigns are kept in {folder}\nOpen {link}\nPress Ctrl-C to stop.", flush=True)
        if open_browser:
            webbrowser.open(link)
        with suppress(KeyboardInterrupt):
            server(shelf, host_key).run([listener])


def server(shelf: Shelf, host_key: str) -> uvicorn.Server:
    app = create_app(shelf, host_key)
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2))


def listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise NotAllowed(f"Port {port} is in use or not allowed. Try another --port.") from error
