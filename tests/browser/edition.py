"""The built browser edition: on a plain web server under a sub-path, and on a phone."""

import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from tests.web.conftest import NO_TRAFFIC_OF_ITS_OWN, chromium
from tests.web.phone import Phone

BUILT = Path(__file__).parents[2] / "dist" / "browser"
UNDER = "our club/opsroom"
_MILLISECONDS_TO_START = 90_000


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def published(folder):
    """Gives the address of a copy of the edition in that folder."""
    shutil.copytree(BUILT, folder / UNDER)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{UNDER.replace(' ', '%20')}/"
        finally:
            server.shutdown()


@contextmanager
def device(playwright, profile):
    """A browser whose storage outlasts it."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=chromium(),
        args=NO_TRAFFIC_OF_ITS_OWN,
        viewport={"width": 360, "height": 740},
    ) as context:
        yield context


def phone_in(tab):
    """Waits for Opsroom to start in a tab, and gives its frame as a `Phone`."""
    frame = tab.wait_for_selector("iframe", timeout=_MILLISECONDS_TO_START).content_frame()
    frame.wait_for_selector("main")
    phone = Phone(tab)
    phone.page = frame
    return phone


def opened(context, address):
    (tab := context.new_page()).goto(address)
    return tab, phone_in(tab)
