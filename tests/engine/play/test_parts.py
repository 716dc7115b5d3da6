"""A question of which each side has a part of its own."""

import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, story
from tests.players import open_question, sheet

SET_UPS = [
    ("wings-of-war", {"head_to_head": True}, "entente", "central"),
    ("battle-of-britain", {}, "raf", "luftwaffe"),
    ("over-the-lines", {"players": 2}, "player-1", "player-2"),
]
NAMES = {
    "entente": {"entente-name": "Alpha"},
    "central": {"central-name": "Bravo"},
    "raf": {"squadron": "Alpha"},
    "luftwaffe": {"luftwaffe": [{"name": each} for each in ("Bravo", "Cy", "Di")]},
    "player-1": "Alpha",
    "player-2": "Bravo",
}
every_set_up = pytest.mark.parametrize(("ruleset", "options", "first", "second"), SET_UPS)


@every_set_up
def test_each_side_names_itself_from_the_form_that_it_already_has(
    new, ruleset, options, first, second
):
    campaign = new(ruleset, **options)
    forms = {seat: open_question(campaign, seat).id for seat in (second, first)}
    for seat, question in forms.items():
        campaign.answer(question, NAMES[seat], seat=seat)
    campaign.auto(missions=1)
    shown = str(campaign.show().to_json())
    assert "Alpha" in shown
    assert "Bravo" in shown


@every_set_up
def test_on_one_screen_it_is_one_form_until_a_side_has_answered(
    new, ruleset, options, first, second
):
    campaign = new(ruleset, **options)
    assert [each.is_shared for each in campaign.show().questions] == [True]
    answer_next(campaign, NAMES[first], first)
    assert [each.seat for each in campaign.show().questions] == [second]
    campaign.undo(seat=first)
    assert [each.is_shared for each in campaign.show().questions] == [True]


def test_one_sides_part_is_corrected_and_the_others_stands(new):
    campaign = new("wings-of-war", head_to_head=True)
    parts = {seat: open_question(campaign, seat).id for seat in ("entente", "central")}
    for seat, question in parts.items():
        campaign.answer(question, NAMES[seat], seat=seat)
    campaign.auto(missions=2)
    campaign.correct(parts["entente"], {"entente-name": "Able"}, why="misspelt")
    assert [sheet(campaign, seat)["name"] for seat in parts] == ["Able", "Bravo"]


def test_a_part_that_clashes_with_another_is_refused_to_whoever_gave_it(new):
    campaign = new("over-the-lines")
    answer_next(campaign, "Cy", "player-1")
    with pytest.raises(opsroom.BadAnswer, match="repeats Cy"):
        answer_next(campaign, "Cy", "player-2")


def test_an_absent_side_answers_its_own_part_alone(new):
    campaign = new("battle-of-britain")
    campaign.set_absent("luftwaffe")
    assert campaign.show().waiting_for == ["raf"]
    assert story(campaign)[0].startswith("Set up, Luftwaffe")
