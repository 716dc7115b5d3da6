"""`opsroom serve`: starts the web app, and says how to reach it."""

import gc
import sys
import webbrowser
from contextlib import suppress
from io import StringIO
from pathlib import Path
from threading import Thread

from opsroom.campaign_folder import Folder
from opsroom.campaign_folder.keys import new_secret
from opsroom.cli.terminal import say
from opsroom.engine.errors import BadOption
from opsroom.web.access.adapters import lan_addresses
from opsroom.web.access.invitations import Invitation, invitations
from opsroom.web.access.phones import EVERY_ADDRESS, Phones
from opsroom.web.hosting import LOOPBACK, Hosting
from opsroom.web.server import USUAL_PORT, listen, server

_OBJECTS_BETWEEN_COLLECTIONS = 500_000
_BLACK, _WHITE = 16, 231
"""Black on white, from among the 256 colours that no terminal theme changes."""


def serve(
    path: Path,
    port: int | None,
    public_url: str | None,
    *,
    lan: bool,
    open_browser: bool,
    new_key: bool,
) -> None:
    if lan and public_url:
        raise BadOption("Give --lan or --public-url. With a public address, phones use that.")
    where, folder = Hosting.at(public_url) if public_url else Hosting(), Folder(path)
    # A proxy sends to one port, so no other will do in its place.
    port = USUAL_PORT if public_url and port is None else port
    # The socket listens before the link is given out, so that the first request waits for us.
    with listen(port, EVERY_ADDRESS if lan else LOOPBACK) as listener:
        port = listener.getsockname()[1]
        key = folder.keys.change_host(new_secret()) if new_key else folder.keys.host()
        if lan:
            _invite(folder, [f"http://{address}:{port}" for address in lan_addresses()])
        if public_url:
            say(f"Waiting for the proxy at http://{LOOPBACK}:{port}")
        link = f"{where.public_origin or f'http://{LOOPBACK}:{port}'}{where.root}/?key={key}"
        say(f"Campaigns are kept in {path}\nOpen {link}\nPress Ctrl-C to stop.")
        if open_browser and not public_url:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        serving = server(folder, Phones(from_the_start=lan), where)
        _collect_garbage_seldom()
        with suppress(KeyboardInterrupt):
            serving.run([listener])


def _collect_garbage_seldom() -> None:
    """Spare requests the garbage collector's long pauses over loaded code and caches."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _invite(folder: Folder, origins: list[str]) -> None:
    """Print the links to the campaign that was last played, which is most likely tonight's."""
    unfinished = (e.name for e in folder.campaigns.listing() if e.view and not e.view.finished)
    if not origins:
        say("This machine is on no network. Join the hall's wifi, or start a hotspot.")
    elif name := next(unfinished, None):
        for each in invitations(folder, folder.campaigns.paths()[name], origins[0]):
            say(f"{name}, {each.name}: {each.link or 'revoked'}")
            if each.link and sys.stdout.isatty():
                _print_the_code(each)
    say("Every campaign's links and QR codes are on its Seats page.\n")


def _print_the_code(invitation: Invitation) -> None:
    """The blocks are the code's light squares, so both colours are set, whatever the theme."""
    invitation.code.terminal(drawn := StringIO(), compact=True)
    for row in drawn.getvalue().splitlines():
        say(row, fg=_WHITE, bg=_BLACK, color=True)
