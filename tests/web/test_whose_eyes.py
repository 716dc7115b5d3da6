"""Once a campaign is shared, no page shows a secret unless the umpire asks for it."""

import re

import pytest

from tests.web.conftest import HOST_KEY, client_of
from tests.web.routes import ROUTES

SECRET = "Axis: buy"


def start(host, screens):
    host.post("/new/air-support", data={"name": "Battle", "screens": screens}).raise_for_status()


def pages(client, **query):
    routes = (r for r in ROUTES if r.method == "GET" and r.path.startswith("/campaigns/"))
    return {
        route.path: re.sub(
            r'"once" value=".*?"', "", route.call(client, HOST_KEY, name="Battle", query=query)[1]
        )
        for route in routes
    }


@pytest.mark.parametrize("screens", ["own", "shared"])
def test_in_any_browser_every_page_is_as_in_the_shared_view(host, site, screens):
    start(host, screens)
    with client_of(site) as another:
        assert pages(another) == pages(another, seat="spectator")
    assert SECRET not in host.get("/campaigns/Battle").text


def test_the_umpires_view_is_for_as_long_as_he_stays_in_it(host):
    start(host, "own")
    page = host.get("/campaigns/Battle?seat=umpire").text
    assert SECRET in page
    assert 'href="/campaigns/Battle/journal?seat=umpire"' in page
    assert SECRET not in host.get("/campaigns/Battle").text


def test_on_one_screen_all_is_shown_until_links_go_out_and_again_when_they_are_shut(host):
    start(host, "one")
    page = host.get("/campaigns/Battle").text
    assert SECRET in page
    seats = host.get(re.search(r'href="([^"]*/seats[^"]*)"', page)[1]).text
    assert "board-account" not in seats
    assert SECRET not in host.get(re.search(r'main" href="([^"]*)">Play', seats)[1]).text
    link = re.search(r"/seat/[\w-]+", seats)[0]
    assert SECRET in host.post("/campaigns/Battle/one-screen").text
    assert host.get(link).status_code == 403


def test_printing_a_sides_sheets_does_not_make_a_campaign_shared(host):
    start(host, "one")
    assert "Briefing: Axis" in host.get("/campaigns/Battle/sheets?of=axis").text
    assert SECRET in host.get("/campaigns/Battle").text


def test_another_sides_sheets_cannot_be_had_from_the_shared_view(host):
    start(host, "shared")
    assert "board-account" not in host.get("/campaigns/Battle/sheets?of=axis").text


def test_a_copy_and_an_upload_are_shared_too(host, tmp_path):
    start(host, "shared")
    host.post("/campaigns/Battle/copy")
    host.post(
        "/open", files={"upload": ("Sent.opsroom", (tmp_path / "Battle.opsroom").read_bytes())}
    )
    for name in ("Battle copy", "Sent"):
        assert "Shared view" in host.get(f"/campaigns/{name}").text
