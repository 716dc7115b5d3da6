import io
import re
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

import opsroom
from opsroom.kit.testing.club import picture
from tests.web.access import faults_on
from tests.web.phone import Phone


@pytest.fixture
def war(new):
    (campaign := new("battle-of-britain")).auto(missions=2)
    return campaign


def test_a_player_writes_a_mission_up_from_latest_and_the_room_sees_it(war, phones_for):
    raf, spectator = phones_for(war, "raf", "spectator")
    raf.sees(opsroom.story(war).accounts()[-1].paragraphs[1])
    raf.follow("Add a write-up or photographs")
    raf.fill("In your own words", "Out of the sun.")
    Image.new("RGB", (3000, 2000), "teal").save(large := io.BytesIO(), "PNG")
    chosen = {"name": "a.png", "mimeType": "image/png", "buffer": large.getvalue()}
    raf.page.locator("[type=file]").set_input_files(chosen)
    raf.press("Save the write-up")
    spectator.follow("Read 1 write-up")
    spectator.sees("Out of the sun.")
    expect(spectator.page.locator(".write-up img")).to_have_js_property("naturalWidth", 1024)
    expect(spectator.page.get_by_label("In your own words")).to_have_count(0)
    assert not spectator.scrolls_sideways


def test_only_the_umpire_takes_down_anothers_write_up(war, host, stranger, keys_to):
    keys = keys_to(war)
    opsroom.write_up(war, 1, "Rude words", seat="raf")
    for seat, form in (("luftwaffe", {"take-down": "raf"}), ("spectator", {"text": "Mine"})):
        assert stranger.post(f"/seat/{keys[seat]}/story/1", data=form).is_client_error
    assert len(opsroom.story(war).account("1").write_ups) == 1
    host.post(f"/campaigns/{war.path.stem}/story/1", data={"take-down": "raf"}).raise_for_status()
    assert opsroom.story(war).account("1").write_ups == []


def test_a_refused_photograph_gives_the_words_back(war, host):
    sent = {"data": {"text": "An hour's typing"}, "files": {"upload": ("a.jpg", b"no picture")}}
    reply = host.post(f"/campaigns/{war.path.stem}/story/1", **sent)
    assert "not a whole JPEG" in reply.text
    assert "An hour&#39;s typing</textarea>" in reply.text


def test_the_api_has_the_story_and_its_write_ups(war, stranger, keys_to):
    stranger.headers["Authorization"] = f"Bearer {keys_to(war)['raf']}"
    at = f"/api/campaigns/{war.path.stem}"
    stranger.put(f"{at}/story/2", json={"text": "Tally ho"}).raise_for_status()
    sent = {"content": picture(), "headers": {"Content-Type": "application/octet-stream"}}
    stranger.post(f"{at}/story/2/photographs", **sent).raise_for_status()
    (account,) = stranger.get(f"{at}/story", params={"last": 1}).json()["accounts"]
    (ours,) = account["write_ups"]
    assert (ours["by"], ours["paragraphs"]) == ("raf", ["Tally ho"])
    assert stranger.get(f"{at}/photographs/{ours['photographs'][0]}").content[:2] == b"\xff\xd8"


def test_the_story_is_read_a_page_at_a_time(new, host):
    (campaign := new("wings-of-war")).auto(missions=45)
    pages = (host.get(f"/campaigns/{campaign.path.stem}/story?back={n}").text for n in (0, 1))
    latest, earlier = (set(re.findall(r'story/([\w-]+)"', page)) for page in pages)
    ids = [each.id for each in opsroom.story(campaign).accounts()]
    assert (latest, earlier) == (set(ids[5:]), set(ids[:5]))


def test_the_site_has_no_key_and_is_good_on_a_phone_from_a_folder(
    war, browser, stranger, keys_to, tmp_path
):
    key = keys_to(war)["raf"]
    with ZipFile(io.BytesIO(stranger.get(f"/seat/{key}/export?kind=site").content)) as site:
        assert not any(key.encode() in site.read(each) for each in site.namelist())
        site.extractall(folder := tmp_path / "site")
    pilot = next(folder.glob("pilots-*.html")).stem
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        phone = Phone(context.new_page())
        for page in ("index", "standings", "rosters", "briefing", "rules", "story-game-1", pilot):
            phone.page.goto((folder / f"{page}.html").as_uri())
            assert faults_on(phone) == [], page
