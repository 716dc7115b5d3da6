"""`opsroom serve`: starts the web app, and says how to reach it."""

import sys
import webbrowser
from contextlib import suppress
from io import StringIO
from pathlib import Path
from threading import Thread

from opsroom.campaign_folder import Folder
from opsroom.campaign_folder.keys import new_secret
from opsroom.cli.terminal import say
from opsroom.web.access.invitations import Invitation, invitations, lan_addresses
from opsroom.web.server import EVERY_ADDRESS, LOOPBACK, listen, server

_BLACK, _WHITE = 16, 231
"""Black on white, from among the 256 colours that no terminal theme changes."""


def serve(path: Path, port: int | None, *, lan: bool, open_browser: bool, new_key: bool) -> None:
    folder = Folder(path)
    # The socket listens before the link is given out, so that the first request waits for us.
    with listen(port, EVERY_ADDRESS if lan else LOOPBACK) as listener:
        port = listener.getsockname()[1]
        key = folder.keys.change_host(new_secret()) if new_key else folder.keys.host()
        if lan:
            _invite(folder, [f"http://{address}:{port}" for address in lan_addresses()])
        link = f"http://{LOOPBACK}:{port}/?key={key}"
        say(f"Campaigns are kept in {path}\nOpen {link}\nPress Ctrl-C to stop.")
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server(folder, lan_addresses if lan else list).run([listener])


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
