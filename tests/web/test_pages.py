import re
from contextlib import closing
from http.client import HTTPConnection

import pytest

import opsroom
from tests.players import open_question, play_until, story


def address(campaign, page=""):
    return f"/campaigns/{campaign.path.stem}{page}"


@pytest.mark.parametrize("name", ["../up", "a:b", ".hidden", "NUL", " ", "CAMPAIGN-1"])
def test_a_name_that_cannot_be_a_new_files_is_refused(host, new, tmp_path, name):
    existing = new("wings-of-war").path
    refused = host.post("/new/wings-of-war", data={"name": name, "option.days": "17"})
    assert refused.status_code == 400
    assert 'value="17"' in refused.text
    assert list(tmp_path.iterdir()) == [existing]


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
    assert f'href="{address(campaign)}?seat=umpire"' in text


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
    assert list(tmp_path.iterdir()) == []


def test_a_request_that_is_far_too_large_is_refused_before_it_is_read(site):
    with closing(HTTPConnection(site.removeprefix("http://"))) as connection:
        connection.request("POST", "/open", headers={"Content-Length": str(10**9)})
        assert connection.getresponse().status == 413


def test_the_house_rules_editor_sent_back_untouched_changes_nothing(host, new):
    campaign = new("long-haul")
    told, blank = campaign.log(), opsroom.house_template("long-haul")
    host.post(f"/campaigns/{campaign.path.stem}/house", data={"house": blank}).raise_for_status()
    assert campaign.log() == told


def test_a_wrong_address_is_explained_in_plain_words(host):
    assert "There is no such page." in host.get("/nowhere").text
    assert "cannot be used in that way" in host.get("/campaigns/any/undo").text
