"""What must hold of every kind of page, in a real browser."""

import re

import pytest

import opsroom
from opsroom import api
from opsroom.engine.rules.boards import cards_on
from opsroom.kit.testing.inspecting import answer_next
from tests.players import open_question, play_until, quickly_only
from tests.web.access import faults_in_the_dark, faults_on, out_of_the_keyboards_reach

TABS = ["", "pilots", "boards", "journal", "actions", "rules", "hall", "sheets", "seats"]
TABS += ["story", "story/1"]
DESK = ["pen", "options", "house", "import", "exports", "amendments/{pilot}", "overrulings/{roll}"]
DESK += [f"rules/entries/{each}" for each in ("raids", "types", "ace-kills")]
QUESTIONS = [
    ("air-support", "purchase"),
    ("battle-of-britain", "text"),
    ("long-haul", "form"),
    ("over-the-lines", "pick"),
    ("over-the-lines", "register"),
    ("wings-of-war", "allocation"),
    ("wings-of-war", "debrief"),
    ("wings-of-war", "throw"),
]

every_check = pytest.mark.parametrize(
    "check",
    [
        faults_on,
        pytest.param(faults_in_the_dark, marks=pytest.mark.thorough),
        pytest.param(out_of_the_keyboards_reach, marks=pytest.mark.thorough),
    ],
)


@every_check
def test_the_pages_outside_a_campaign_are_accessible(check, phone, site, new):
    new("long-haul")
    for path in (
        "/",
        "/new/air-support",
        "/rules/wings-of-war",
        "/shelf",
        "/rules/wings-of-war/entries/mission",
        "/lost",
    ):
        phone.page.goto(site + path)
        assert check(phone) == [], path


@pytest.mark.parametrize(
    "tabs",
    [[*TABS, "curtain/raf", "pilots/{pilot}"], pytest.param(DESK, marks=pytest.mark.thorough)],
    ids=["play", "desk"],
)
@every_check
def test_each_page_of_a_campaign_is_accessible(check, phone, new, tabs):
    campaign = new("battle-of-britain")
    campaign.auto(missions=1)
    pilot = next(each.cards[0].id for each in campaign.show().boards if cards_on(each))
    roll = next(entry.roll.id for entry in campaign.log() if entry.roll)
    for tab in tabs:
        phone.visit(campaign, tab.format(pilot=pilot, roll=roll), seat="raf")
        assert "That did not work" not in phone.page.title()
        assert check(phone) == [], tab


@pytest.mark.thorough
@every_check
def test_each_kind_of_question_is_accessible(check, phone, new):
    for ruleset, kind in QUESTIONS:
        campaign = new(ruleset, dice="real")
        while open_question(campaign).kind != kind:
            answer_next(campaign)
        phone.visit(campaign)
        assert check(phone) == [], kind


def test_the_debrief_can_be_used_in_the_dark_and_from_the_keyboard(phone, new):
    campaign = new("wings-of-war")
    play_until(campaign, "debrief")
    phone.visit(campaign)
    assert faults_in_the_dark(phone) + out_of_the_keyboards_reach(phone) == []


def test_the_checks_find_a_fault_where_there_is_one(phone):
    phone.page.evaluate("document.querySelector('main').innerHTML = '<input tabindex=-1>'")
    assert [fault[0] for fault in faults_on(phone)] == ["label"]
    assert out_of_the_keyboards_reach(phone) == ['<input tabindex="-1">']


@pytest.mark.parametrize(
    "ruleset",
    quickly_only("long-haul", opsroom.list_rulesets()),
)
def test_a_demo_fits_a_phone_and_its_sheets_fit_a4_and_letter(phone, tmp_path, ruleset):
    with api.demo(ruleset, path := tmp_path / "demo.opsroom") as demo:
        demo.path, seat = path, open_question(demo).seat
    for tab in TABS:
        phone.visit(demo, tab, seat=seat)
        assert not phone.scrolls_sideways, tab
    with opsroom.open(path) as playing:
        rules = {"air-support": "round", "wings-of-war": "debrief", "league": "debrief"}
        play_until(playing, rules.get(ruleset, "result"))
        seat = open_question(playing).seat
    phone.visit(demo, "sheets", seat=seat)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", phone.page.pdf(format=paper))) == 3
