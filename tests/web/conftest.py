import os
import shutil
from contextlib import ExitStack
from threading import Thread

import httpx
import pytest
from playwright.sync_api import sync_playwright

from opsroom.campaign_folder import Folder
from opsroom.web.access.phones import Phones
from opsroom.web.hosting import LOOPBACK
from opsroom.web.server import listen, server
from tests.web.phone import Phone

HOST_KEY = "host-key"
A_NETWORK = "127.0.0.2"
"""Another loopback address, which stands for this machine's on the hall's wifi."""
NO_TRAFFIC_OF_ITS_OWN = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
]


@pytest.fixture
def site(tmp_path):
    """The address of a server that keeps its campaigns where the `new` fixture makes them."""
    (folder := Folder(tmp_path)).keys.change_host(HOST_KEY)
    serving = server(folder, Phones(lambda: [A_NETWORK]))
    with listen(0) as listener:
        thread = Thread(target=serving.run, args=([listener],))
        thread.start()
        yield f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        serving.should_exit = True
        thread.join()


def client_of(site):
    """It speaks no TLS, and loading the certificates would take longer than most tests."""
    return httpx.Client(base_url=site, follow_redirects=True, trust_env=False, verify=False)


@pytest.fixture
def stranger(site):
    with client_of(site) as client:
        yield client


@pytest.fixture
def host(site):
    with client_of(site) as client:
        client.get("/", params={"key": HOST_KEY})
        yield client


def program(*names):
    """The path of the first of those programs that is installed."""
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"This test needs {names[0]} on PATH, and there is none.")
    return path


def chromium():
    return program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=NO_TRAFFIC_OF_ITS_OWN)


@pytest.fixture
def phone_at(browser, site):
    """Opens a path on a phone of its own, which may fetch nothing from anywhere else."""
    phones, fetched = [], []
    with ExitStack() as contexts:

        def open_on_a_phone(path):
            context = browser.new_context(viewport={"width": 360, "height": 740})
            contexts.enter_context(context).on("request", lambda each: fetched.append(each.url))
            phones.append(phone := Phone(context.new_page()))
            phone.page.goto(site + path)
            return phone

        yield open_on_a_phone
        assert [error for phone in phones for error in phone.script_errors] == []
        assert [url for url in fetched if not url.startswith(site)] == []


@pytest.fixture
def phone(phone_at):
    """The host's."""
    return phone_at(f"/?key={HOST_KEY}")


@pytest.fixture
def keys_to(host):
    """The key to each seat of a campaign."""

    def keys(campaign):
        seats = host.get(f"/api/campaigns/{campaign.path.stem}/seats").json()
        return {each["seat"]: each["key"] for each in seats}

    return keys


@pytest.fixture
def phones_for(phone_at, keys_to):
    """A phone at each of those seats' links."""
    return lambda campaign, *seats: [phone_at(f"/seat/{keys_to(campaign)[s]}") for s in seats]
