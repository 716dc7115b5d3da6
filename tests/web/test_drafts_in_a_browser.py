"""Whatever is half entered outlasts all that can happen to a page."""

import re

import pytest
from playwright.sync_api import expect

from opsroom.kit.testing.inspecting import story
from tests.players import amend, open_question, play_until, roster, sheet, to_the_debrief
from tests.web.phone import Phone
from tests.web.processes import OPSROOM, started


def value_of(phone, label):
    return expect(phone.page.get_by_label(label).filter(visible=True).first)


def test_a_purchase_outlasts_a_reload_another_tab_taking_it_back_and_a_new_link(
    new, phones_for, host
):
    (axis,) = phones_for(new("air-support"), "axis")
    axis.fill("Load of rockets", "2")
    axis.page.reload()
    axis.follow("Boards")
    axis.follow("Play")
    axis.press("Confirm")
    axis.press("Take back my answer")
    value_of(axis, "Load of rockets").to_have_value("2")

    tab = Phone(axis.page.context.new_page())
    tab.page.goto(host.post("/api/campaigns/campaign-1/seats/axis/key").json()["link"])
    value_of(tab, "Load of rockets").to_have_value("2")
    tab.press("Clear it")
    value_of(tab, "Load of rockets").to_have_value("")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("page", "drawer", "label"),
    [
        ("actions", "Rename someone", "New name"),
        ("house", None, "House rules"),
        ("import", None, "paste"),
        ("pen", None, "Why"),
        ("journal", "Go back to here", "Why"),
        ("amendments/raf", None, "Call sign"),
        ("forecast", None, "Seed"),
    ],
)
def test_every_other_form_outlasts_a_reload(new, phone, page, drawer, label):
    (campaign := new("long-haul")).auto(missions=1)
    phone.visit(campaign, page)
    if drawer:
        phone.unfold(drawer)
    phone.fill(label, "17")
    phone.page.reload()
    value_of(phone, label).to_have_value("17")


def test_a_start_from_paper_outlasts_a_reload_and_is_forgotten_once_it_is_made(phone, site):
    phone.follow("Start The Long Haul")
    phone.fill("Campaign name", "Ours")
    phone.tick("We have already begun it on paper")
    phone.press("Start")
    phone.fill("Mission", "70")
    phone.page.reload()
    value_of(phone, "Mission").to_have_value("70")
    phone.press("Take it up")
    assert (phone.step[:10], phone.page.title()) == ("Mission 70", "Ours · Opsroom")
    phone.page.goto(f"{site}/new/long-haul")
    value_of(phone, "Campaign name").to_have_value("The Long Haul")


def test_rows_that_were_added_come_back(new, phone):
    phone.visit(campaign := new("battle-of-britain"))
    for row, name in [(4, "Cy"), (5, "Di")]:
        phone.page.locator(f"[name='answer.luftwaffe.{row}.name']").fill(name)
    phone.page.reload()
    phone.press("Confirm")
    assert "Luftwaffe player 4, Cy, Di" in story(campaign)[0]


def test_an_amendment_that_comes_back_does_not_undo_what_has_changed_since(new, phone):
    (campaign := new("long-haul")).auto(missions=1)
    phone.visit(campaign, "amendments/raf")
    phone.fill("Call sign", "Tiger")
    amend(campaign, "raf", probables=7)
    phone.page.reload()
    phone.fill("Why", "a new one")
    phone.press("Amend")
    assert [sheet(campaign, "raf")[key] for key in ("call_sign", "probables")] == ["Tiger", 7]


def test_a_debrief_outlasts_the_renaming_of_one_of_its_pilots(new, phones_for):
    to_the_debrief(campaign := new("long-haul"))
    (raf,) = phones_for(campaign, "raf")
    victor, *_, victim = raf.names_in_the_debrief
    raf.shoots_down(victor, victim)
    campaign.act("rename", {"who": victor, "name": "Biggles"})
    raf.sees("What you had entered is back")
    raf.press("Save the result")
    raf.finds_in_the_latest(f"Biggles shoots down {victim}'s")


def test_on_a_shared_device_no_seat_sees_anothers_draft(new, phone):
    (campaign := new("long-haul")).auto(missions=1)
    for seat, found in [("raf", ""), ("luftwaffe", ""), ("umpire", ""), ("raf", "raf")]:
        phone.visit(campaign, "actions", seat=seat)
        phone.page.locator("#action-rename").evaluate("drawer => drawer.open = true")
        value_of(phone, "New name").to_have_value(found)
        phone.fill("New name", seat)


def test_going_on_asks_before_it_passes_over_flights_that_were_changed(new, phone):
    question = play_until(campaign := new("wings-of-war"), "flights")
    phone.visit(campaign)
    phone.unfold("Change")
    phone.tick("Stood down", under=roster(campaign, "Squadron")[0])
    with phone.page.expect_event("dialog") as asked:
        phone.page.once("dialog", lambda dialog: dialog.dismiss())
        phone.page.get_by_role("button", name="Go on to the next contact").click()
    assert "Go on without your changes?" in asked.value.message
    assert open_question(campaign).id == question.id
    phone.page.once("dialog", lambda dialog: dialog.accept())
    phone.press("Go on to the next contact")
    assert open_question(campaign).id != question.id


@pytest.mark.thorough
def test_a_draft_and_the_hosts_link_outlast_a_restart(new, browser, tmp_path):
    new("long-haul")
    with browser.new_context() as context:
        with started(OPSROOM, tmp_path) as printed:
            link, port = re.search(r"Open (http://[\d.]+:(\d+)\S+)", printed).groups()
            (before := Phone(context.new_page())).page.goto(link)
            before.follow("campaign-1")
            before.fill("Call sign", "Tiger")
            before.page.close()
        with started(OPSROOM, tmp_path, port=port):
            (after := Phone(context.new_page())).page.goto(link)
            after.follow("campaign-1")
            value_of(after, "Call sign").to_have_value("Tiger")
