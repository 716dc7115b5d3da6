"""Starting the web app: for this machine alone, or for the phones on its network."""

import socket
import sys
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import uvicorn

from opsroom.engine.errors import NotAllowed
from opsroom.web.app import create_app
from opsroom.web.invitations import invitations, lan_addresses
from opsroom.web.keys import new_secret
from opsroom.web.shelf import Shelf

LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = "0.0.0.0"
_USUAL_PORT = 1940


def run(folder: Path, port: int | None, *, lan: bool, open_browser: bool) -> None:
    shelf, host_key = Shelf(folder), new_secret()
    # The socket listens before the link is given out, so that the first request waits for us.
    with listen(port, _EVERY_ADDRESS if lan else LOOPBACK) as listener:
        port = listener.getsockname()[1]
        if lan:
            _invite(shelf, [f"http://{address}:{port}" for address in lan_addresses()])
        link = f"http://{LOOPBACK}:{port}/?key={host_key}"
        print(f"Campaigns are kept in {folder}\nOpen {link}\nPress Ctrl-C to stop.", flush=True)
        if open_browser:
            webbrowser.open(link)
        with suppress(KeyboardInterrupt):
            server(shelf, host_key, lan_addresses if lan else list).run([listener])


def _invite(shelf: Shelf, origins: list[str]) -> None:
    """To the campaign that was last played, which is most likely tonight's."""
    if not origins:
        print("This machine is on no network. Join the hall's wifi, or start a hotspot.")
    elif latest := next((e for e in shelf.listing() if e.view and not e.view.finished), None):
        for each in invitations(shelf, shelf.paths()[latest.name], origins[0]):
            print(f"{latest.name}, {each.name}: {each.link or 'revoked'}")
            if each.link and sys.stdout.isatty():
                each.code.terminal(compact=True)
    print("Every campaign's links and QR codes are on its Seats page.\n")


def server(
    shelf: Shelf, host_key: str, addresses: Callable[[], Sequence[str]] = list
) -> uvicorn.Server:
    app = create_app(shelf, host_key, addresses=addresses, is_stopping=lambda: serving.should_exit)
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)
    serving: uvicorn.Server = uvicorn.Server(config)
    return serving


def listen(port: int | None, address: str = LOOPBACK) -> socket.socket:
    try:
        listener = socket.create_server((address, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, address)
        raise NotAllowed(f"Port {port} is in use or not allowed. Try another --port.") from error
    # Without this, each reply waits some 40 ms for the acknowledgement of its own headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
