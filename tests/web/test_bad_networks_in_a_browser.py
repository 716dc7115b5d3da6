"""Phones whose network is slow, or is cut in the middle of a save."""

import re

import pytest
from playwright.sync_api import expect

from opsroom.kit.testing.inspecting import answer_next, story
from tests.players import open_question, play_until, to_the_debrief
from tests.web.phone import Phone
from tests.web.processes import OPSROOM, started


def hold_back(phone):
    """Whatever it now sends waits in the list, but it still hears the news."""
    held = []
    phone.page.route(
        "**/*", lambda r: r.fallback() if r.request.method == "GET" else held.append(r)
    )
    return held


@pytest.mark.thorough
def test_a_slow_phone_that_taps_the_same_button_second_goes_on_updating(new, phones_for):
    play_until(battle := new("air-support"), "round")
    quick, slow = phones_for(battle, "allies", "axis")
    held = hold_back(slow)
    slow.page.get_by_role("button", name="Next round").click()
    quick.press("Next round")
    slow.sees("Round 1 of 12")
    slow.sees("Sending…")
    slow.page.unroute("**/*")
    expect(slow.page.get_by_text("Sending…")).to_be_hidden()

    quick.press("Next round")
    slow.sees("Round 2 of 12")
    assert (len(held), slow.page.get_by_role("alert").count()) == (1, 0)


@pytest.mark.parametrize(("arrives", "told"), [(True, "that was saved"), (False, "was not saved")])
def test_a_cut_during_the_save_keeps_the_page_and_says_whether_it_saved(
    new, phones_for, arrives, told
):
    to_the_debrief(campaign := new("long-haul"))
    (raf,) = phones_for(campaign, "raf")
    victor, *_, victim = raf.names_in_the_debrief
    raf.shoots_down(victor, victim)

    def cut(route):
        if arrives:
            route.fetch(max_redirects=0)
        route.abort()

    raf.page.route("**/questions/**", cut, times=1)
    raf.page.get_by_role("button", name="Save the result").click()
    raf.sees(f"The connection is back, and {told}" if arrives else told)
    if not arrives:
        raf.press("Save the result")
    raf.finds_in_the_latest(f"{victor} shoots down {victim}'s")
    assert sum(line.startswith("Debrief") for line in story(campaign)) == 1


@pytest.mark.thorough
def test_a_save_that_a_restart_cut_off_is_known_not_to_have_been_made(new, browser, tmp_path):
    new("long-haul")
    with browser.new_context() as context:
        with started(OPSROOM, tmp_path) as printed:
            link, port = re.search(r"Open (http://[\d.]+:(\d+)\S+)", printed).groups()
            (phone := Phone(context.new_page())).page.goto(link)
            phone.follow("campaign-1")
        phone.page.get_by_role("button", name="Confirm").click()
        phone.sees("No connection")
        with started(OPSROOM, tmp_path, port=port):
            phone.page.get_by_text("That was not saved").wait_for()
            phone.press("Confirm")
            phone.sees("Name the Luftwaffe section")


def test_two_phones_that_both_sit_a_player_out_leave_him_out(new, phone, phones_for):
    (campaign := new("over-the-lines")).auto(missions=1)
    (his_own,) = phones_for(campaign, "player-3")
    phone.visit(campaign)
    his_own.set_locked(True)
    phone.press("Player 3 sits out")
    his_own.press("Player 3 sits out")
    his_own.sees("Player 3 is back")
    assert his_own.page.get_by_role("alert").count() == 0


def test_each_side_names_itself_on_its_own_phone(new, phones_for):
    campaign = new("wings-of-war", head_to_head=True)
    entente, central = phones_for(campaign, "entente", "central")
    entente.fill("Entente squadron", "Alpha")
    central.fill("Central Powers squadron", "Bravo")
    entente.press("Confirm")
    expect(central.page.get_by_text("Also asked")).to_be_hidden()
    central.press("Confirm")
    for phone in (entente, central):
        phone.sees("Alpha is formed")
        phone.sees("Bravo is formed")


def test_a_browser_that_lacks_what_safari_16_brought_still_sends_and_updates(new, phones_for):
    (raf,) = phones_for(campaign := new("long-haul"), "raf")
    raf.page.add_init_script(
        "delete AbortSignal.timeout; delete HTMLFormElement.prototype.requestSubmit;"
        " delete SubmitEvent.prototype.submitter"
    )
    raf.page.reload()
    raf.press("Confirm")
    while not open_question(campaign).id.startswith("result"):
        answer_next(campaign)
    raf.sees("Fly it on the table")
    raf.press("Enter the result")
    raf.sees("Save the result")
