import json

import pytest
from jsonschema import Draft202012Validator

from opsroom.kit.testing.inspecting import story
from tests.players import open_question, roster


class Bot:
    """Knows nothing but its key and the OpenAPI description, against which it checks each reply."""

    def __init__(self, client, key):
        self.client, self.headers = client, {"Authorization": f"Bearer {key}"}
        self.description = client.get("/api/openapi.json", headers=self.headers).json()
        self.name = None
        self.name = self.call("get", "/api/me")["campaign"]

    def call(self, method, path, body=None, **parts):
        url = path.format(name=self.name, **parts)
        reply = self.client.request(method, url, json=body, headers=self.headers)
        responses = self.description["paths"][path][method]["responses"]
        described = responses.get(str(reply.status_code), responses["4XX"])
        schema = described["content"]["application/json"]["schema"]
        Draft202012Validator(schema | self.description).validate(reply.json())
        return reply.json()

    def show(self):
        return self.call("get", "/api/campaigns/{name}")

    def answer(self, question, answer):
        path = "/api/campaigns/{name}/questions/{question}"
        return self.call("post", path, {"answer": answer}, question=question)


@pytest.fixture
def bots(stranger, keys_to):
    return lambda campaign: {seat: Bot(stranger, key) for seat, key in keys_to(campaign).items()}


@pytest.mark.parametrize("ruleset", ["long-haul", "over-the-lines"])
def test_bots_play_a_mission_with_nothing_but_their_keys(new, bots, ruleset):
    campaign = new(ruleset)
    seated = bots(campaign)
    while not (shown := seated["spectator"].show())["missions"]:
        bot = seated[shown["waiting_for"][-1]]
        question = bot.show()["questions"][0]
        assert "error" not in bot.answer(question["id"], question["suggested"])
    for seat, bot in seated.items():
        assert bot.show() == campaign.show(seat=seat).to_json()
        log = bot.call("get", "/api/campaigns/{name}/log")
        assert [entry["text"] for entry in log] == story(campaign, seat)


def test_a_second_and_different_answer_is_refused_with_both(new, bots):
    campaign = new("battle-of-britain")
    campaign.answer(open_question(campaign).id, "auto")
    question, raf = open_question(campaign).id, bots(campaign)["raf"]
    raf.answer(question, "Marksman")
    assert (
        "What stands: Marksman. Yours was not recorded: Lucky."
        in raf.answer(question, "Lucky")["error"]
    )


def test_the_host_starts_plays_and_undoes_a_campaign(host):
    made = host.post("/api/campaigns", json={"name": "Bots", "ruleset": "wings-of-war"})
    assert made.status_code == 201
    assert [each["name"] for each in host.get("/api/campaigns").json()] == ["Bots"]
    assert host.post("/api/campaigns/Bots/auto", json={"missions": 2}).json()["missions"] >= 2
    assert host.post("/api/campaigns/Bots/undo", json={"to": "day-1"}).json()["missions"] == 0


def test_a_retried_request_is_acted_on_once(host, new):
    campaign = new("long-haul")
    for _ in range(2):
        url = f"/api/campaigns/{campaign.path.stem}/auto"
        host.post(url, json={"missions": 1}, headers={"Idempotency-Key": "a"}).raise_for_status()
    assert campaign.show().missions == 1


def test_a_retry_gets_the_first_reply_and_a_preview_uses_up_no_key(host, new):
    campaign = new("battle-of-britain")
    campaign.auto(missions=1)
    roll = [entry.roll.id for entry in campaign.log() if entry.roll and entry.roll.rule == "raid"]
    home, key = f"/api/campaigns/{campaign.path.stem}", {"Idempotency-Key": "a"}
    overruling, kenley = f"{home}/overrulings/{roll[-1]}", {"outcome": "Kenley", "why": "agreed"}
    host.post(overruling, json=kenley | {"dry_run": True}, headers=key).raise_for_status()
    for url, body in [
        ("/api/campaigns", {"name": "Bots", "ruleset": "long-haul"}),
        (f"{home}/seats/raf/key", None),
        (overruling, kenley),
    ]:
        first, again = (host.post(url, json=body, headers=key).raise_for_status() for _ in "12")
        assert first.json() == again.json()
    assert campaign.roll(roll[-1]).outcome == "Kenley"


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/campaign-1/auto", {}, "Give one of"),
        ("/campaign-1/auto", {"mission": 1}, "bad mission"),
        ("/campaign-1/actions/dance", {"answer": "auto"}, "no action 'dance'"),
        ("/lost/undo", {}, "no campaign called lost"),
    ],
)
def test_a_mistake_is_json_that_names_the_cause(host, new, path, body, cause):
    new("long-haul")
    assert cause in host.post(f"/api/campaigns{path}", json=body).json()["error"]


def test_the_stream_tells_of_a_move_and_ends_when_its_key_is_revoked(host, stranger, new, keys_to):
    campaign = new("long-haul")
    home = f"/api/campaigns/{campaign.path.stem}"
    headers = {"Authorization": f"Bearer {keys_to(campaign)['raf']}"}
    with stranger.stream("GET", f"{home}/live", headers=headers, timeout=20) as stream:
        events = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
        first = next(events)
        campaign.auto(missions=1)
        assert any(version != first for version, _ in zip(events, range(3), strict=False))
        host.delete(f"{home}/seats/raf/key")
        assert len(list(zip(events, range(10), strict=False))) < 10


def test_the_host_puts_things_right_and_takes_files_in_and_out(host, new):
    campaign = new("battle-of-britain")
    home = f"/api/campaigns/{campaign.path.stem}"
    assert host.post(f"{home}/import", content="Name\nZoë".encode()).json()["waits"] is False
    host.put(f"{home}/house", json={"text": "[numbers]\nace-kills = 3"}).raise_for_status()
    ability = next(e.question for e in campaign.log() if e.text.startswith("Ability"))
    change = {"answer": "Lucky", "why": "misheard"}
    written = host.post(f"{home}/corrections/{ability}", json=change).json()["written"]
    assert "Lucky" in written[0]["text"]
    assert host.post(f"{home}/undo", json={}).json()["can_redo"]
    assert not host.post(f"{home}/redo", json={}).json()["can_redo"]
    assert "Zoë,RAF" in host.get(f"{home}/export/csv").text


def test_options_are_changed_and_survivors_carried_over(new, host):
    (campaign := new("over-the-lines", missions=1)).auto()
    name = campaign.path.stem
    started = host.post(
        "/api/campaigns", json={"name": "Next", "ruleset": "over-the-lines", "survivors": name}
    )
    assert started.status_code == 201
    assert {each["name"] for each in host.get("/api/campaigns/Next/sheets").json()} & set(
        roster(campaign, "German")
    )
    refused = host.patch(f"/api/campaigns/{name}/options", json={"options": {"players": 6}})
    assert (refused.status_code, "cannot change" in refused.json()["error"]) == (400, True)
    shown = host.patch(f"/api/campaigns/{name}/options", json={"options": {"missions": 3}}).json()
    assert shown["step"] == "mission-2/muster"
    assert host.get(f"/api/campaigns/{name}/rules").json()["in_force"]["missions"] == 3
