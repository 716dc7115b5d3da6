import re
from time import sleep

import pytest
from playwright.sync_api import expect

from tests.web.access import faults_on, out_of_the_keyboards_reach


@pytest.mark.thorough
def test_a_rule_set_is_forecast_with_a_comparison(phone):
    phone.follow("Forecast Battle of Britain")
    phone.fill("Runs", "20")
    phone.unfold("Compare with other options")
    phone.page.locator("[name='versus.lethality']").select_option("historical")
    phone.press("Forecast")
    expect(
        phone.page.get_by_text("With “Lethality” at historical in place of tabletop:")
    ).to_be_visible(timeout=30_000)
    expect(phone.page.get_by_text("Download this report")).to_be_visible(timeout=30_000)
    assert faults_on(phone) == []
    assert out_of_the_keyboards_reach(phone) == []


def test_play_goes_on_during_a_players_forecast_which_he_can_cancel(new, phones_for):
    (raf,) = phones_for(new("long-haul"), "raf")
    raf.unfold("RAF view")
    raf.follow("Forecast")
    raf.fill("Runs", "20000")
    raf.press("Forecast")
    raf.sees("Playing 20000 campaigns")
    raf.follow("Play")
    raf.press("Confirm")
    raf.sees("Waiting for Luftwaffe")
    raf.unfold("RAF view")
    raf.follow("Forecast")
    raf.press("Cancel")
    raf.sees("Play it out many times")


def test_first_figures_show_while_it_runs(phone):
    phone.follow("Forecast Wings of War")
    phone.fill("Runs", "20000")
    phone.press("Forecast")
    phone.sees("These are first figures")
    first = phone.page.locator("#so-far .notice").inner_text()
    expect(phone.page.locator("#so-far .notice")).not_to_have_text(first, timeout=30_000)
    phone.press("Cancel")


def adoption_on(page):
    return dict(re.findall(r'name="(job|variant)" value="(.*?)"', page))


def finished(client, page):
    while client.get(f"{page}/progress").json() is not None:
        sleep(0.05)
    return client.get(page).text


def test_the_form_remembers_and_the_umpire_alone_can_adopt_a_variant(new, host, stranger, keys_to):
    (campaign := new("wings-of-war", days=3)).auto(missions=1)
    page, typed = f"/campaigns/{campaign.path.stem}/forecast", {"runs": 4, "versus.days": 5}
    key = keys_to(campaign)["squadron"]
    host.post(page, data=typed | {"option.flight_limit": 3})
    shown = finished(host, page)
    assert 'name="versus.days" value="5"' in shown
    adopting = adoption_on(shown)
    assert stranger.post(f"/seat/{key}/forecast/adopt", data=adopting).is_client_error
    assert "has gone" in host.post(f"{page}/adopt", data=adopting | {"job": "an earlier one"}).text
    host.post(f"{page}/adopt", data=adopting).raise_for_status()
    assert [campaign.rules().in_force[each] for each in ("days", "flight_limit")] == [5, 3]


def test_house_rules_are_adopted_unless_the_campaigns_own_have_changed_since(new, host):
    (campaign := new("battle-of-britain", games=2)).auto(missions=1)
    page = f"/campaigns/{campaign.path.stem}/forecast"
    host.post(page, data={"runs": 4, "house": "[numbers]\nbombing = 9"})
    adopting = adoption_on(finished(host, page))
    campaign.set_entries({"ace-kills": 3})
    assert "have changed since" in host.post(f"{page}/adopt", data=adopting).text
    campaign.undo()
    host.post(f"{page}/adopt", data=adopting).raise_for_status()
    assert [each.id for each in campaign.rules().house_tables] == ["bombing"]


def test_a_finished_campaign_is_set_against_par(new, host):
    (campaign := new("battle-of-britain", games=1)).auto()
    host.post(page := f"/campaigns/{campaign.path.stem}/forecast")
    assert re.search(r"RAF did \w+ than .* auto-played", finished(host, page))
