"""Every route, with every kind of key that should not open it."""

import re

import pytest

import opsroom
from opsroom.campaign_folder import Folder
from tests.players import open_question
from tests.web.conftest import HOST_KEY
from tests.web.routes import ROUTES

FOR_ANY_KEY = re.compile(r"/api/(me|openapi\.json|rulesets.*)|/seat/.*/receipts/.*")


@pytest.fixture
def battle(new):
    """Both sides are about to buy in secret."""
    return new("air-support")


@pytest.fixture
def walk(stranger, battle, tmp_path):
    """The routes that a key opens, aimed at the Axis question. No call may change any file."""

    def opened_by(key, **query):
        parts = {"name": battle.path.stem, "question": open_question(battle, "axis").id}
        files = {path: path.read_bytes() for path in tmp_path.glob("*.opsroom")}
        replies = {r: r.call(stranger, key, query=query, whose="axis", **parts) for r in ROUTES}
        assert {path: path.read_bytes() for path in tmp_path.glob("*.opsroom")} == files
        assert [str(r) for r, (status, _) in replies.items() if status >= 500] == []
        assert [str(r) for r, (_, text) in replies.items() if "Axis: buy" in text] == []
        return {r: text for r, (status, text) in replies.items() if status != 403}

    return opened_by


def test_the_walk_takes_in_pages_streams_and_the_api():
    paths = {route.path for route in ROUTES}
    assert {"/", "/seat/{key}/live", "/campaigns/{name}/undo", "/api/openapi.json"} < paths


@pytest.mark.parametrize("key", [None, "guess"])
def test_no_route_opens_without_a_key(walk, keys_to, battle, key):
    keys_to(battle)
    assert walk(key) == {}


@pytest.mark.parametrize("method", ["DELETE", "POST"], ids=["revoked", "reissued"])
def test_no_route_opens_to_a_key_that_has_been_taken_back(walk, keys_to, battle, host, method):
    key = keys_to(battle)["axis"]
    host.request(method, f"/api/campaigns/{battle.path.stem}/seats/axis/key").raise_for_status()
    assert walk(key) == {}


@pytest.mark.parametrize("seat", ["allies", "spectator"])
def test_another_seats_key_opens_its_own_view_and_no_power(walk, keys_to, battle, seat):
    opened = walk(keys_to(battle)[seat])
    calls = "log|rules|live|undo|sheets|export/.*|questions/.*|actions/.*|portraits/.*"
    calls += "|story|story/.*|photographs/.*"
    own = rf"/seat/.*|/api/campaigns/\{{name\}}(/({calls}))?"
    beyond = [r for r in opened if not re.fullmatch(f"{own}|{FOR_ANY_KEY.pattern}", r.path)]
    assert beyond == []


@pytest.mark.parametrize("seat", ["axis", "umpire"])
def test_a_seats_key_cannot_ask_for_other_eyes(walk, keys_to, battle, seat):
    opened = walk(keys_to(battle)["allies"], seat=seat)
    assert [route for route in opened if not FOR_ANY_KEY.fullmatch(route.path)] == []


def test_another_campaigns_key_opens_nothing_of_this_one(walk, keys_to, new, battle):
    opened = walk(keys_to(new("battle-of-britain"))["raf"])
    assert [route for route in opened if "{name}" in route.path] == []
    assert [route for route, text in opened.items() if battle.path.stem in text] == []


def test_an_old_link_does_not_open_a_new_campaign_of_the_same_name(stranger, keys_to, new, battle):
    link = f"/seat/{keys_to(battle)['axis']}"
    assert stranger.get(link).is_success
    battle.path.write_bytes(new("air-support").path.read_bytes())
    assert stranger.get(link).status_code == 403


@pytest.mark.parametrize("seat", ["allies", pytest.param("spectator", marks=pytest.mark.thorough)])
@pytest.mark.parametrize("holder", ["the seat", "the umpire"])
def test_a_secret_changes_no_route_for_other_eyes(stranger, keys_to, battle, seat, holder):
    key = keys_to(battle)[seat] if holder == "the seat" else HOST_KEY
    question, blank = open_question(battle, "axis"), battle.path.read_bytes()

    def fetched_after(purchase):
        battle.path.write_bytes(blank)
        battle.answer(question.id, purchase)
        battle.answer(open_question(battle, "allies").id, "auto")
        parts = {"name": battle.path.stem, "whose": "axis", "query": {"seat": seat}}
        return {
            str(route): re.sub(r'"once" value=".*?"', "", route.call(stranger, key, **parts)[1])
            for route in ROUTES
            if route.method == "GET"
        }

    assert fetched_after(question.suggested) == fetched_after({})


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://127.0.0.1:1"}, {"Sec-Fetch-Site": "cross-site"}, {"Host": "evil.example"}],
)
def test_another_site_cannot_act_for_the_host_or_a_player(host, keys_to, battle, headers):
    question = open_question(battle, "axis").id
    for home in (f"/campaigns/{battle.path.stem}", f"/seat/{keys_to(battle)['axis']}"):
        sent = host.post(f"{home}/questions/{question}", data={"instead": "auto"}, headers=headers)
        assert sent.is_client_error
    assert open_question(battle, "axis").id == question


def test_a_forged_host_header_reads_nothing(host):
    assert host.get("/", headers={"Host": "evil.example"}).status_code == 400


def test_a_damaged_registry_is_explained_to_the_host_alone(stranger, keys_to, battle, tmp_path):
    link = f"/seat/{keys_to(battle)['axis']}"
    (tmp_path / ".opsroom-data" / "registry.sqlite").write_text("{" * 200)
    assert "Tell the umpire" in stranger.get(link).text
    assert "registry" not in stranger.get(link).text
    with pytest.raises(opsroom.BadFile, match=r"Delete .*registry\.sqlite"):
        Folder(tmp_path).keys.host()


def test_a_link_to_a_player_who_was_undone_does_not_open_the_next_ones_seat(stranger, keys_to, new):
    campaign = new("over-the-lines")
    campaign.auto(missions=1)
    campaign.act("join", {"name": "Cy"})
    cy = keys_to(campaign)["player-5"]
    campaign.set_absent("player-5")
    campaign.undo()
    assert campaign.show().absent == []
    campaign.act("join", {"name": "Di"})
    di = keys_to(campaign)["player-5"]

    def opens():
        return [stranger.get(f"/seat/{key}").is_success for key in (cy, di)]

    assert (opens(), campaign.show().absent) == ([False, True], [])
    campaign.redo(line=campaign.lines()[0].id)
    assert opens() == [True, False]


def test_a_late_players_link_outlasts_a_new_name_and_a_correction(stranger, keys_to, new):
    campaign = new("over-the-lines")
    campaign.auto(missions=1)
    campaign.act("join", {"name": "Cy"})
    link = f"/seat/{keys_to(campaign)['player-5']}"
    campaign.act("rename", {"who": "player-5", "name": "Cyril"})
    campaign.correct(campaign.log()[0].question, [{"name": each} for each in "ABCD"], why="names")
    assert "Cyril view" in stranger.get(link).text


def test_a_new_key_for_the_host_keeps_his_browser_in_and_shuts_the_old_link(host, stranger):
    assert host.post("/key").is_success
    assert host.get("/").is_success
    assert stranger.get("/", params={"key": HOST_KEY}).status_code == 403
