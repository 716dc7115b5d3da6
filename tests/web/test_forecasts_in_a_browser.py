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
    expect(phone.page.get_by_text("With lethality=historical, these")).to_be_visible(timeout=30_000)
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
