"""The reply to an answer, which is the next page itself if the sender prefers that."""

import gc
import re
from unittest.mock import patch

import pytest

from opsroom.engine.errors import BrokenRule
from opsroom.kit.testing.inspecting import answer_next, story
from opsroom.web.access.request_context import RequestContext
from opsroom.web.responses import page
from tests.players import open_question, to_the_debrief

PREFERS_THE_PAGE = {"Prefer": "return=representation", "Ticket": "t"}
LAST_ON_ITS_CONNECTION = {"Connection": "close"}
"""The server hangs up after an error of its own, which would cut off a request that followed."""


@pytest.fixture
def campaign(new):
    to_the_debrief(campaign := new("long-haul"))
    return campaign


def answer(client, campaign, home, query="", *, headers=PREFERS_THE_PAGE, **fields):
    address = f"{home}/questions/{open_question(campaign).id}{query}"
    fields = fields or {"instead": "auto"}
    return client.post(address, data=fields, headers=headers, follow_redirects=False)


def without_tokens(reply):
    return re.sub(r'name="once" value="[^"]*"', "", reply.text)


@pytest.mark.parametrize("query", ["", "?seat=umpire", "?seat=raf"])
def test_the_hosts_is_the_page_at_the_address_that_it_gives(host, campaign, query):
    reply = answer(host, campaign, "/campaigns/campaign-1", query)
    assert without_tokens(reply) == without_tokens(host.get(reply.headers["content-location"]))


def test_a_seats_is_its_own_page_and_has_a_receipt(stranger, campaign, keys_to):
    home = f"/seat/{keys_to(campaign)['raf']}"
    reply = answer(stranger, campaign, home)
    assert reply.headers["content-location"] == home
    assert without_tokens(reply) == without_tokens(stranger.get(home))
    assert stranger.get(f"{home}/receipts/t").json() == {"outcome": "saved", "address": home}


def test_a_form_that_is_sent_without_a_script_is_redirected(host, campaign):
    assert answer(host, campaign, "/campaigns/campaign-1", headers={}).status_code == 303


def test_a_refusal_gives_no_address_to_go_on_to(host, new):
    reply = answer(host, new("wings-of-war"), "/campaigns/campaign-1", **{"answer.name": "Ours"})
    assert (reply.status_code, reply.headers.get("content-location")) == (400, None)
    assert host.get("/receipts/t").json()["outcome"] == "not saved"


@pytest.mark.parametrize(("error", "status"), [(BrokenRule("No account."), 303), (KeyError(), 500)])
def test_an_answer_is_known_to_be_saved_though_the_next_page_fails(host, campaign, error, status):
    with patch("opsroom.web.responses.Latest.of", side_effect=error):
        headers = PREFERS_THE_PAGE | LAST_ON_ITS_CONNECTION
        reply = answer(host, campaign, "/campaigns/campaign-1", headers=headers)
    assert (reply.status_code, host.get("/receipts/t").json()["outcome"]) == (status, "saved")
    assert any(line.startswith("Debrief") for line in story(campaign))


def test_an_action_is_known_to_be_saved_though_finding_where_it_leads_fails(host, campaign):
    fields = {"answer.name": "Ann", "answer.team": "raf"}
    with patch.object(RequestContext, "look", side_effect=KeyError()):
        headers = PREFERS_THE_PAGE | LAST_ON_ITS_CONNECTION
        reply = host.post("/campaigns/campaign-1/actions/join", data=fields, headers=headers)
    assert (reply.status_code, host.get("/receipts/t").json()["outcome"]) == (500, "saved")
    assert "Ann" in campaign.show().seat_names.values()


def test_an_answer_and_its_page_leave_nothing_for_the_garbage_collector(campaign):
    def play_on():
        with RequestContext(campaign.path, "raf").kept_open() as context:
            answer_next(context.opened)
            page("play.html", context)

    # The first of each kind loads templates and schemas.
    for _ in range(12):
        play_on()
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        for _ in range(12):
            play_on()
        gc.collect()
        # Other tests' threads may leave some of their own.
        kinds = {str(type(each)) for each in gc.garbage}
        assert [kind for kind in kinds if "opsroom" in kind] == []
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
