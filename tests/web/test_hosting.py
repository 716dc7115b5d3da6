"""Who can reach the installed program, and how much of it one link can take."""

import asyncio
import re
from unittest.mock import Mock

import httpx
import pytest

import opsroom
from opsroom import api
from opsroom.web.access.phones import LOOPBACK, Phones
from opsroom.web.access.turns import AT_A_TIME, LIVE_PAGES, Turns
from opsroom.web.hosting import Hosting
from opsroom.web.pages import forecasts
from tests.web.conftest import A_NETWORK, client_of


@pytest.mark.parametrize(
    ("typed", "host", "root"),
    [
        ("https://club.example", "club.example", ""),
        (" HTTPS://Club.Example:443/ ", "club.example", ""),
        ("https://club.example:8443/air/Opsroom/", "club.example:8443", "/air/Opsroom"),
    ],
)
def test_a_public_address_gives_the_name_and_the_root(typed, host, root):
    assert Hosting.at(typed) == Hosting(root, host)


@pytest.mark.parametrize(
    "typed",
    ["http://club.example", "club.example", "https://a@club.example", "https://club.example/../a"],
)
def test_any_other_address_is_refused(typed):
    with pytest.raises(opsroom.BadOption, match="Give the public address as https://"):
        Hosting.at(typed)


def test_phones_join_once_the_button_is_pressed_and_until_it_is_pressed_again(site, host, new):
    home = f"/campaigns/{new('long-haul').path.stem}"
    on_the_wifi = site.replace(LOOPBACK, A_NETWORK)
    with client_of(on_the_wifi) as phone:
        assert "Let phones join" in host.get(f"{home}/seats").text
        with pytest.raises(httpx.ConnectError):
            phone.get("/")
        for _ in range(2):
            page = host.post(f"{home}/phones", data={"join": "yes"}).text
            link = re.search(rf"{on_the_wifi}/seat/[\w-]+", page)[0]
            assert (phone.get(link).status_code, phone.get("/").status_code) == (200, 403)
            with phone.stream("GET", f"{link}/live") as live:
                assert "Let phones join" in host.post(f"{home}/phones", data={"join": "no"}).text
                live.read()
            with pytest.raises(httpx.HTTPError):
                phone.get(link).raise_for_status()


def test_with_no_network_phones_cannot_be_let_in():
    with pytest.raises(opsroom.NotAllowed, match="on no network"):
        (phones := Phones(list)).let_in(Mock(), 0)
    assert not phones.are_let_in


def test_phones_that_came_in_by_the_flag_can_be_shut_out_too():
    phones, by_wifi = Phones(lambda: [A_NETWORK], from_the_start=True), {"server": (A_NETWORK, 1)}
    assert phones.allow(by_wifi)
    phones.shut_out()
    assert (phones.allow(by_wifi), phones.allow({"server": (LOOPBACK, 1)})) == (False, True)


def test_a_request_without_a_key_opens_no_campaign(new, keys_to, stranger, monkeypatch):
    keys_to(campaign := new("long-haul"))
    monkeypatch.setattr(api, "open_campaign", opening := Mock())
    for path in ("/", "/seat/guess", f"/campaigns/{campaign.path.stem}", "/api/campaigns"):
        assert stranger.get(path, headers={"Authorization": "Bearer guess"}).status_code == 403
    opening.assert_not_called()


def served_at_once(*requests):
    """What each of those requests, as a secret and a route, is told before any has ended."""

    async def all_together():
        turns, told = Turns(), []

        async def request(secret, route):
            async with turns.taken_by(secret, route) as has_room:
                told.append((secret, has_room))
                await asyncio.Event().wait()

        waiting = [asyncio.create_task(request(*each)) for each in requests]
        await asyncio.wait(waiting, timeout=0.01)
        return list(told)

    return asyncio.run(all_together())


def test_one_links_flood_waits_and_another_link_does_not():
    told = served_at_once(*[("a", "/seat/a")] * 50, ("b", "/seat/b"))
    assert told == [("a", True)] * AT_A_TIME + [("b", True)]


def test_live_pages_have_a_limit_of_their_own():
    told = served_at_once(*[("a", "/seat/a/live")] * (LIVE_PAGES + 1), ("a", "/seat/a"))
    assert told == [("a", True)] * LIVE_PAGES + [("a", False), ("a", True)]


def test_a_seats_upload_has_a_smaller_limit(new, keys_to, stranger):
    link = f"/seat/{keys_to(new('long-haul'))['raf']}"
    reply = stranger.post(f"{link}/forecast", content=bytes(7 * 1024 * 1024))
    assert (reply.status_code, "nothing over 6 MB" in reply.text) == (413, True)


def test_a_seats_forecast_is_stopped_when_its_time_is_up(new, keys_to, stranger, monkeypatch):
    monkeypatch.setattr(forecasts, "SECONDS_FOR_A_SEAT", 0)
    link = f"/seat/{keys_to(new('battle-of-britain'))['raf']}"
    stranger.post(f"{link}/forecast", data={"runs": 20_000})
    while stranger.get(f"{link}/forecast/progress").json() is not None:
        pass
    assert "Ask for fewer" in stranger.get(f"{link}/forecast").text
