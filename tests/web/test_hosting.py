"""Who can reach the installed program, and how much of it one link can take."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from unittest.mock import Mock

import httpx
import pytest

import opsroom
from opsroom import api
from opsroom.web.access.phones import Phones, listener_on
from opsroom.web.access.turns import AT_A_TIME, LIVE_PAGES, Turns
from opsroom.web.hosting import LOOPBACK, Hosting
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
    """The replies to requests that are all open at once. Each is a key, and whether it is live."""

    async def all_together():
        turns, told = Turns(), []

        async def request(secret, is_live):
            async with turns.taken_by(secret, is_live=is_live) as has_room:
                told.append((secret, has_room))
                await asyncio.Event().wait()

        waiting = [asyncio.create_task(request(*each)) for each in requests]
        await asyncio.wait(waiting, timeout=0.01)
        return list(told)

    # A browser test may have left its own event loop running in this thread.
    with ThreadPoolExecutor(1) as apart:
        return apart.submit(asyncio.run, all_together()).result()


def test_one_links_flood_waits_and_another_link_does_not():
    told = served_at_once(*[("a", False)] * 50, ("b", False))
    assert told == [("a", True)] * AT_A_TIME + [("b", True)]


def test_live_pages_have_a_limit_of_their_own():
    told = served_at_once(*[("a", True)] * (LIVE_PAGES + 1), ("a", False))
    assert told == [("a", True)] * LIVE_PAGES + [("a", False), ("a", True)]


def test_a_bots_live_streams_do_not_use_up_its_turns(new, keys_to, stranger):
    campaign = new("long-haul")
    stranger.headers["Authorization"] = f"Bearer {keys_to(campaign)['raf']}"
    with ExitStack() as streams:
        for _ in range(AT_A_TIME):
            streams.enter_context(
                stranger.stream("GET", f"/api/campaigns/{campaign.path.stem}/live")
            )
        assert stranger.get("/api/me").json()["seat"] == "raf"


@pytest.mark.parametrize(("kind", "most"), [("application/json", 1), ("image/png", 6)])
def test_a_seat_can_send_less_than_the_host_by_either_door(new, keys_to, stranger, kind, most):
    key = keys_to(campaign := new("long-haul"))["raf"]
    headers = {"Authorization": f"Bearer {key}", "Content-Type": kind}
    for path in (f"/seat/{key}/forecast", f"/api/campaigns/{campaign.path.stem}/undo"):
        reply = stranger.post(path, content=bytes(most * 1024 * 1024 + 1), headers=headers)
        assert (reply.status_code, f"nothing over {most} MB" in reply.text) == (413, True)


def test_a_long_forecast_does_not_keep_a_short_one_waiting(new, keys_to, stranger):
    long, short = (f"/seat/{keys_to(new('battle-of-britain'))['raf']}/forecast" for _ in range(2))
    stranger.post(long, data={"runs": 20_000})
    stranger.post(short, data={"runs": 30})
    while stranger.get(f"{short}/progress").json() is not None:
        pass
    assert stranger.get(f"{short}/report").status_code == 200
    assert stranger.get(f"{long}/progress").json() is not None


def test_a_port_that_is_taken_on_the_network_is_named():
    with listener_on(A_NETWORK, 0) as taken, pytest.raises(opsroom.NotAllowed, match="has port"):
        Phones(lambda: [A_NETWORK]).let_in(Mock(), taken.getsockname()[1])


def test_phones_follow_the_laptop_to_another_network():
    phones = Phones(lambda: found)
    for found in ([A_NETWORK], ["127.0.0.3"]):
        phones.let_in(Mock(), 0)
        assert phones.addresses() == found
    phones.shut_out()


def test_a_seats_forecast_is_stopped_when_its_time_is_up(new, keys_to, stranger, monkeypatch):
    monkeypatch.setattr(forecasts, "SECONDS_FOR_A_SEAT", 0)
    link = f"/seat/{keys_to(new('battle-of-britain'))['raf']}"
    stranger.post(f"{link}/forecast", data={"runs": 20_000})
    while stranger.get(f"{link}/forecast/progress").json() is not None:
        pass
    assert "Ask for fewer" in stranger.get(f"{link}/forecast").text
