"""The form that is printed for a fight is made from its debrief."""

import pytest

from opsroom.kit.testing.inspecting import story
from tests.players import board, open_question, play_until, to_the_debrief

SEATS = {
    "wings-of-war": "squadron",
    "long-haul": "raf",
    "battle-of-britain": "raf",
    "over-the-lines": "player-1",
}


def text_of(form):
    cells = [cell for each in form for row in getattr(each, "rows", []) for cell in row]
    words = " ".join([*map(str, cells), *(getattr(each, "text", "") for each in form)])
    return " ".join(words.split())


def at_the_table(campaign):
    return play_until(
        campaign, "debrief" if campaign.show().ruleset == "wings-of-war" else "result"
    )


@pytest.mark.parametrize("ruleset", SEATS)
def test_it_has_a_row_for_each_aircraft_and_a_box_for_all_that_the_debrief_asks(new, ruleset):
    at_the_table(campaign := new(ruleset))
    form = campaign.result_form(SEATS[ruleset])
    debrief = to_the_debrief(campaign).form
    ours, theirs = debrief.engagement.flights
    grids = [each for each in form if each.id in (f"result-{ours.id}", f"result-{theirs.id}")]
    assert [len(each.rows) for each in grids] == [len(ours.aircraft), len(theirs.aircraft)]
    asked = {each.question.prompt for part in debrief.parts.values() for each in part.details}
    asked |= {man.name for man in ours.crew} | {
        f"☐ {fate.capitalize()}" for fate in debrief.questionnaire.fates
    }
    assert [each for each in asked if each not in text_of(form)] == []


def test_a_long_haul_side_has_its_own_names_and_none_of_the_enemys(new):
    at_the_table(campaign := new("long-haul"))
    printed = text_of(campaign.result_form("raf"))
    _, theirs = to_the_debrief(campaign).form.engagement.flights
    assert "No. 1, Bf 109E-3" in printed
    assert [man.name for man in theirs.crew if man.name in printed] == []


def test_kenley_has_all_twelve_aircraft_and_the_rules_of_top_cover(new):
    at_the_table(campaign := new("battle-of-britain", seed=42))
    raf, luftwaffe = (campaign.result_form(seat) for seat in ("raf", "luftwaffe"))
    assert [len(each.rows) for each in raf if each.kind == "grid"] == [4, 8]
    assert [each.id for each in luftwaffe if each not in raf] == ["cover-log"]
    assert all(
        each in text_of(raf) for each in ("Bombers that flew 16", "Turns played", "Scored hits")
    )
    assert list(board(campaign, "top-cover", "raf").facts) == [
        "Calling",
        "Timing",
        "Distance",
        "Placing",
    ]


def test_a_game_with_top_cover_is_typed_in_afterwards_without_counting_turns(new):
    campaign = new("battle-of-britain", seed=42)
    campaign.answer(at_the_table(campaign).id, "enter")
    cover = open_question(campaign, "raf")
    assert (len(cover.form.options), cover.suggested) == (6, []), "It tells what was held."
    campaign.answer(cover.id, ["yellow-2", "yellow-3"], seat="raf")
    debrief = open_question(campaign)
    raiders = [each.id for each in debrief.form.engagement.flights[1].aircraft]
    assert [each for each in raiders if "yellow" in each] == [
        "yellow-1",
        "yellow-4",
        "yellow-5",
        "yellow-6",
    ]
    campaign.answer(debrief.id, {"raf": {"turns": 17}, "yellow-1": {"fate": "down"}})
    assert any("17 for 17 turns" in line for line in story(campaign))
    assert board(campaign, "score").facts["RAF"] == 2


def test_air_support_has_a_line_for_each_round_with_the_results_of_an_attack(new):
    play_until(campaign := new("air-support", rounds=7), "round")
    rounds, totals, rolls = campaign.result_form("axis")
    assert totals.columns[2:4] == ["Attacks made", "Times driven off"]
    assert [row[0] for row in rounds.rows] == [1, 2, 3, 4, 5, 6, 7]
    assert all(
        each.name in text_of([rounds]) for each in play_until(campaign, "attack").form.options[:3]
    )
    assert rolls.facts["Interception"] == "D6; 2 or more: contact; otherwise: slips past"
