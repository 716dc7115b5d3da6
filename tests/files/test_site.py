import io
import re
from zipfile import ZipFile

import pytest
from markupsafe import escape

import opsroom
from opsroom.kit.testing.club import hang_a_portrait, picture
from tests.players import amend, play_until

SCRIPT = "<script>alert(1)</script>"


def files_of(campaign, **how):
    with ZipFile(io.BytesIO(opsroom.export(campaign, "site", **how))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def links_in(page):
    return set(re.findall(r'(?:href|src)="([^"]*)"', page.decode()))


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_every_file_is_reached_from_the_index_and_no_link_leads_elsewhere(new, ruleset):
    (campaign := new(ruleset)).auto(missions=6)
    opsroom.write_up(campaign, opsroom.story(campaign).accounts()[0].id, photographs=[picture()])
    if campaign.show().has_pilots:
        hang_a_portrait(campaign)
    files, reached, waiting = files_of(campaign), set(), {"index.html"}
    while waiting:
        reached.add(name := waiting.pop())
        waiting |= links_in(files[name]) - reached if name.endswith(".html") else set()
    assert reached == files.keys()
    assert sum(name.startswith("story-") for name in files) == len(campaign.missions())
    assert not any(b"<script" in each or b"://" in each for each in files.values())


def test_it_has_a_page_for_each_pilot_the_fallen_and_the_next_briefing(new):
    (campaign := new("battle-of-britain", seed=3)).auto(missions=3)
    play_until(campaign, "result")
    files, pilots = files_of(campaign), [each for each in campaign.sheets() if each.side]
    for each in pilots:
        career = escape(opsroom.story(campaign).career(each.id))
        assert career in files[f"pilots-{each.id}.html"].decode()
        is_honoured = f"pilots-{each.id}.html" in links_in(files["roll-of-honour.html"])
        assert is_honoured == (each.values["Status"] == "killed")
    assert b"Game 4" in files["briefing.html"]


def test_it_is_a_spectators_whoever_asks_for_it(new):
    (campaign := new("wings-of-war", head_to_head=True)).auto(missions=6)
    assert files_of(campaign) == files_of(campaign, seat="entente")
    known = {who for entry in campaign.log(seat="spectator") for who in entry.mentions}
    unscored = [e.id for e in campaign.sheets() if e.side and e.values["Status"] == "serving"]
    assert any(f"pilots-{each}.html" not in files_of(campaign) for each in known & {*unscored})


def test_names_and_write_ups_stay_text(new):
    (campaign := new("battle-of-britain")).auto(missions=1)
    amend(campaign, next(each.id for each in campaign.sheets() if each.side), name=SCRIPT)
    opsroom.write_up(campaign, 1, f"{SCRIPT} [/quote]\n# Big")
    pages = files_of(campaign, title=SCRIPT)
    assert not any(b"<script" in each for each in pages.values())
    assert pages["story-game-1.html"].decode().count(escape(SCRIPT)) > 3
    assert opsroom.export(campaign, "bbcode").count(b"[/quote]") == 1
    assert b"> \\# Big" in opsroom.export(campaign, "markdown")


@pytest.mark.parametrize(
    ("ruleset", "options"), [("battle-of-britain", {}), ("over-the-lines", {"missions": 2})]
)
def test_the_front_page_has_the_chart_and_no_ranking_twice(new, ruleset, options):
    (campaign := new(ruleset, **options)).auto()
    page = files_of(campaign)["index.html"].decode()
    assert (page.count('<svg class="chart"'), page.count("<h2>Leading scorers</h2>")) == (1, 1)
