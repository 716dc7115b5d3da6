import json
import re
from contextlib import closing
from http.client import HTTPConnection

import pytest

import opsroom
from opsroom.kit.testing.inspecting import story
from tests.players import open_question, play_until
from tests.web.conftest import HOST_KEY


def address(campaign, page=""):
    return f"/campaigns/{campaign.path.stem}{page}"


@pytest.mark.parametrize("name", ["../up", "a:b", ".hidden", "NUL", " ", "CAMPAIGN-1"])
def test_a_name_that_cannot_be_a_new_files_is_refused(host, new, tmp_path, name):
    existing = new("wings-of-war").path
    refused = host.post("/new/wings-of-war", data={"name": name, "option.days": "17"})
    assert refused.status_code == 400
    assert 'value="17"' in refused.text
    assert list(tmp_path.glob("*.opsroom")) == [existing]


def test_a_name_with_marks_that_mean_something_in_an_address_works(host):
    page = host.post("/new/wings-of-war", data={"name": "Zoë's #1 & 50%"})
    assert "Name the squadron" in page.text
    link = re.search(r'href="(/campaigns/[^"]*)"', host.get("/").text)[1]
    assert host.get(link).url.path == page.url.path


def test_a_file_that_is_not_a_campaign_is_listed_with_its_trouble(host, new, tmp_path):
    new("wings-of-war")
    (tmp_path / "junk.opsroom").write_text("junk")
    listing = host.get("/").text
    assert "not an Opsroom campaign" in listing
    assert "/campaigns/campaign-1" in listing


@pytest.mark.parametrize("page", ["", "/pilots", "/journal", "/actions", "/sheets?seat=squadron"])
def test_a_name_stays_text_on_every_page(host, new, page):
    campaign = new("wings-of-war")
    play_until(campaign, "debrief")
    campaign.act("rename", {"name": "<i>'\"x"})
    text = host.get(address(campaign, page)).text
    assert "&lt;i&gt;" in text
    assert "<i>" not in text


def test_a_refused_answer_comes_back_in_its_form_with_the_cause(host, new):
    campaign = new("wings-of-war")
    url = address(campaign, f"/questions/{open_question(campaign).id}")
    page = host.post(url, data={"answer.name": "The Lost Boys"})
    assert page.status_code == 400
    assert "Entente models: Give from 1 to 40 rows" in page.text
    assert 'value="The Lost Boys"' in page.text


def test_a_double_tap_on_undo_takes_back_one_answer(host, new):
    campaign = new("wings-of-war")
    campaign.auto(missions=1)
    for _ in range(2):
        host.post(address(campaign, "/undo"), data={"once": "same form"})
    assert sum(entry.is_note for entry in campaign.log()) == 1


def test_a_campaigns_rules_keep_the_way_back_to_it(host, new):
    campaign = new("wings-of-war")
    text = host.get(address(campaign, "/rules")).text
    assert "Our rulings" in text
    assert f'href="{address(campaign)}"' in text


def test_the_journal_is_paged_and_loses_no_line(host, new):
    campaign = new("wings-of-war", days=15)
    campaign.auto()
    pages = [host.get(address(campaign, f"/journal?back={back}")).text for back in range(4)]
    assert ["Earlier" in page for page in (pages[0], pages[3])] == [True, False]
    assert sum(page.count("<li ") for page in pages) == len(story(campaign))


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_each_rule_set_has_a_page_of_its_tables_and_a_form_to_start_it(host, ruleset):
    page = host.get(f"/rules/{ruleset}").text
    assert all(f'id="{table.id}"' in page for table in opsroom.rules(ruleset).tables)
    assert host.get(f"/new/{ruleset}").is_success


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/campaigns/lost", "no campaign called lost"),
        ("/campaigns/campaign-1?seat=raf", "no seat"),
        ("/campaigns/campaign-1/journal?back=x", "bad back"),
        ("/rules/chess", "no rule set"),
    ],
)
def test_a_bad_address_gets_a_page_that_names_the_cause(host, new, path, cause):
    new("wings-of-war")
    page = host.get(path)
    assert page.is_client_error
    assert cause in page.text


def test_a_file_that_is_no_campaign_is_not_taken_in(host, tmp_path):
    refused = host.post("/open", files={"upload": ("../notes.opsroom", b"Pilot,Kills\n" * 40)})
    assert "notes.opsroom is not an Opsroom campaign" in refused.text
    assert [path.name for path in tmp_path.iterdir()] == [".opsroom-data"]


def test_a_request_that_is_far_too_large_is_refused_before_it_is_read(site):
    headers = {"Content-Length": str(10**9), "Cookie": f"opsroom-{site.split(':')[-1]}={HOST_KEY}"}
    with closing(HTTPConnection(site.removeprefix("http://"))) as connection:
        connection.request("POST", "/open", headers=headers)
        assert connection.getresponse().status == 413


def test_the_house_rules_editor_sent_back_untouched_changes_nothing(host, new):
    campaign = new("long-haul")
    told, blank = campaign.log(), opsroom.house_template("long-haul")
    host.post(f"/campaigns/{campaign.path.stem}/house", data={"house": blank}).raise_for_status()
    assert campaign.log() == told


def test_a_wrong_address_is_explained_in_plain_words(host):
    assert "There is no such page." in host.get("/nowhere").text
    assert "cannot be used in that way" in host.get("/campaigns/any/undo").text


def test_a_double_tap_on_start_makes_one_campaign_and_opens_it(host):
    once = re.search(r'"once" value="(.*?)"', host.get("/new/long-haul").text)[1]
    for _ in range(2):
        page = host.post("/new/long-haul", data={"name": "Ours", "once": once})
        assert (page.status_code, page.url.path) == (200, "/campaigns/Ours")


def test_one_die_of_two_is_kept_and_the_other_is_asked_for_in_words(host, new):
    campaign = new("wings-of-war", dice="real")
    question = play_until(campaign, "mission")
    page = host.post(address(campaign, f"/questions/{question.id}"), data={"answer.1": "4"}).text
    assert "2D6 needs 2 faces, not 1." in page
    assert re.findall(r'name="(answer.\d)" value="(\d)" checked', page) == [("answer.1", "4")]


def test_a_campaign_is_renamed_and_removed_through_the_api(host, stranger, keys_to, new):
    link = f"/seat/{keys_to(new('long-haul'))['raf']}"
    assert host.patch("/api/campaigns/campaign-1", json={"name": "Ours"}).json()["name"] == "Ours"
    assert "Ours" in stranger.get(link).text
    assert host.delete("/api/campaigns/Ours").status_code == 204
    assert (host.get("/api/campaigns").json(), stranger.get(link).status_code) == ([], 403)
    host.post(f"/api/bin/{host.get('/api/bin').json()[0]['id']}/restore").raise_for_status()
    (day,) = host.get("/api/campaigns/Ours/backups").json()
    host.post(f"/api/campaigns/Ours/backups/{day}/restore").raise_for_status()
    assert stranger.get(link).is_success


HALF = "\ud83d"


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "", {"name": HALF, "ruleset": "long-haul"}),
        ("POST", "", {"name": "a", "ruleset": HALF}),
        ("POST", "", {"name": "a", "ruleset": "long-haul", "options": {HALF: HALF}}),
        ("POST", "", {"name": "a", "ruleset": "long-haul", "house": f"# {HALF}"}),
        ("POST", "", {"name": "a", "ruleset": "long-haul", "start": {"raf": {"unit": HALF}}}),
        ("POST", "", {"name": "a", "ruleset": "long-haul", "start": {"raf": {"roster": HALF}}}),
        ("PATCH", "/campaign-1", {"name": HALF}),
        ("PATCH", "/campaign-1", {HALF: "a"}),
        ("POST", "/campaign-1/actions/rename", {"answer": {"name": HALF}}),
        ("POST", "/campaign-1/actions/amend", {"answer": {"set": {HALF: HALF}, "why": "a"}}),
        ("POST", "/campaign-1/undo", {"to": HALF}),
        ("POST", "/campaign-1/undo", {"why": HALF}),
        ("PUT", "/campaign-1/house", {"text": f"# {HALF}"}),
    ],
    ids=ascii,
)
def test_half_of_a_character_is_refused_in_words(host, new, method, path, body):
    new("long-haul").auto(missions=1)
    sent = {"content": json.dumps(body), "headers": {"Content-Type": "application/json"}}
    reply = host.request(method, f"/api/campaigns{path}", **sent)
    assert reply.is_client_error
    assert reply.json()["error"]


def test_a_file_whose_name_is_not_text_is_listed_and_opens(host, new):
    (path := new("long-haul").path).rename(path.with_stem("caf\udce9"))
    link = re.search(r'href="(/campaigns/[^"]*)"', host.get("/").text)[1]
    assert "Name the RAF section" in host.get(link).text
