"""Several phones at one campaign, in a real browser."""

import pytest
from playwright.sync_api import expect

from opsroom.kit.testing.inspecting import story
from tests.players import open_question, to_the_debrief


@pytest.fixture
def debrief(new):
    campaign = new("long-haul")
    to_the_debrief(campaign)
    return campaign


def test_a_long_haul_mission_from_two_phones_and_a_spectator(new, phones_for):
    raf, luftwaffe, spectator = phones_for(new("long-haul"), "raf", "luftwaffe", "spectator")
    luftwaffe.sees("Waiting for RAF.")
    raf.press("Confirm")
    spectator.sees("Waiting for Luftwaffe.")
    luftwaffe.answer("Name the Luftwaffe section")
    raf.answer("agree the numbers")

    for phone in (raf, luftwaffe):
        phone.sees("Fly it on the table")
    spectator.sees("Waiting for RAF and Luftwaffe.")
    assert spectator.page.locator("main form").count() == 0
    luftwaffe.press("Enter the result")

    raf.sees("Save the result")
    victor, *_, victim = raf.names_in_the_debrief
    raf.shoots_down(victor, victim)
    raf.press("Save the result")
    for phone in (raf, luftwaffe, spectator):
        phone.finds_in_the_latest(f"{victor} shoots down {victim}'s")
    spectator.follow("Pilots")
    spectator.follow(victor)
    expect(spectator.page.locator("section", has_text="Victories").last).to_contain_text(victim)


@pytest.mark.thorough
def test_an_over_the_lines_mission_from_four_phones(new, phones_for):
    campaign = new("over-the-lines")
    phones = first, second, third, fourth = phones_for(campaign, *campaign.show().seats)
    for phone in phones:
        phone.answer("What is your name?")
    second.answer("Who is on which team?")
    third.answer("Is everyone here?")
    for phone in (fourth, second, third):
        phone.answer("Pick 1 pilot")
    fourth.sees("Waiting for Player 1.")
    first.answer("Pick 1 pilot")
    second.answer("Which type is the odd aircraft?")
    second.answer("gives out the aircraft")

    fourth.sees("Fly it on the table")
    fourth.press("Enter the result")
    victor, *_, victim = fourth.names_in_the_debrief
    fourth.shoots_down(victor, victim)
    fourth.press("Save the result")
    for phone in phones:
        phone.finds_in_the_latest(f"{victor} shoots down {victim}'s")
    assert campaign.show().missions == 1


def test_news_arrives_without_touching_a_form_that_is_being_filled_in(new, phones_for):
    campaign = new("air-support")
    (allies,) = phones_for(campaign, "allies")
    allies.sees("Also asked: Axis.")
    allies.fill("Load of bombs", "3")
    campaign.answer(open_question(campaign, "axis").id, "auto")
    expect(allies.page.get_by_text("Also asked")).to_be_hidden()
    expect(allies.page.get_by_label("Load of bombs")).to_have_value("3")
    expect(allies.page.get_by_label("Load of bombs")).to_be_focused()


def test_a_phone_that_loses_the_wifi_keeps_its_form_and_catches_up(debrief, phones_for):
    (raf,) = phones_for(debrief, "raf")
    victor, *_, victim = raf.names_in_the_debrief
    raf.shoots_down(victor, victim)
    raf.page.context.set_offline(True)
    raf.page.get_by_role("button", name="Save the result").click()
    raf.sees("No connection")

    raf.page.context.set_offline(False)
    raf.sees("That was not saved")
    raf.press("Save the result")
    raf.finds_in_the_latest(f"{victor} shoots down {victim}'s")


def test_a_phone_that_is_unlocked_catches_up(debrief, phones_for):
    (raf,) = phones_for(debrief, "raf")
    raf.set_locked(True)
    debrief.auto(missions=3)
    raf.set_locked(False)
    expect(raf.page.locator("h1")).to_contain_text("Mission 4")


def test_three_taps_on_save_record_one_result(debrief, phones_for):
    (raf,) = phones_for(debrief, "raf")
    victor, *_, victim = raf.names_in_the_debrief
    raf.shoots_down(victor, victim)
    raf.page.get_by_role("button", name="Save the result").click(click_count=3)
    raf.finds_in_the_latest(f"{victor} shoots down {victim}'s")
    assert raf.page.get_by_role("alert").count() == 0
    assert sum(line.startswith("Debrief") for line in story(debrief)) == 1
    assert debrief.show().missions == 1


def test_the_later_of_two_different_results_is_shown_as_a_conflict(debrief, phones_for):
    raf, luftwaffe = phones_for(debrief, "raf", "luftwaffe")
    briton, *_, german = raf.names_in_the_debrief
    luftwaffe.shoots_down(german, briton)
    raf.shoots_down(briton, german)
    raf.press("Save the result")
    luftwaffe.sees("Play has moved on")
    recorded = story(debrief)
    luftwaffe.press("Save the result")
    luftwaffe.sees("has already been answered differently")
    assert story(debrief) == recorded


def test_a_revoked_phone_is_shut_out_and_the_new_link_opens(new, phone, phones_for):
    campaign = new("long-haul")
    (raf,) = phones_for(campaign, "raf")
    phone.visit(campaign, "seats")
    phone.unfold("RAF")
    phone.press("Issue a new link")
    raf.sees("This link opens nothing")
    expect(phone.page.get_by_role("img", name="QR code")).to_be_visible()
    raf.page.goto(phone.page.get_by_role("link", name="/seat/").inner_text())
    raf.sees("Name the RAF section")


def test_one_phone_is_passed_round_behind_a_curtain(phone):
    phone.follow("Start Air support")
    phone.tick("Pass the phone a curtain hides each side\u2019s secrets")
    phone.press("Start")
    for side in ("Axis", "Allies"):
        assert "Load of bombs" not in phone.page.content()
        phone.follow(f"Pass the phone to {side}")
        phone.sees(f"For {side} only")
        assert "Load of bombs" not in phone.page.content()
        phone.press("Show me")
        phone.sees(f"{side}: buy for game 1, in secret")
        phone.press("Confirm")
        phone.page.go_back()
        assert "Load of bombs" not in phone.page.content()
        phone.sees("Shared view")
    phone.sees("Before round 1")
    assert phone.page.locator("[id^=board-account]").count() == 0


def test_the_umpire_who_flies_answers_for_an_absent_seat_on_the_record(new, phone):
    campaign = new("long-haul")
    phone.visit(campaign, seat="luftwaffe")
    phone.unfold("Answer for RAF")
    phone.press("Confirm")
    assert "(entered by the umpire)" in " ".join(story(campaign))
    phone.press("Undo")
    phone.press("Let RAF play itself")
    phone.sees("RAF is away, and the umpire lets that seat play itself.")
    phone.sees("Name the Luftwaffe section")


def test_a_demo_opens_half_played_in_one_tap(phone):
    phone.press("Try a demo of Battle of Britain")
    assert phone.step.startswith(("Game 5", "Game 6"))
    phone.follow("Boards")
    expect(phone.page.locator(".chart polyline")).to_have_count(2)
