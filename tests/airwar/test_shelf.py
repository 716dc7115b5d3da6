from collections import Counter

import pytest

import opsroom
from benchmarks.shelf import house_rules
from opsroom.airwar.missions.shelf import Owned, Wanted, models_board
from opsroom.kit import Role
from opsroom.kit.testing.inspecting import story
from tests.players import board, open_question, play_until

NINE = {
    "entente": {"Sopwith Camel": 2, "SPAD XIII": 2, "R.E.8": 1},
    "central": {"Albatros D.III": 3, "Fokker Dr.I": 1},
}
ROWS = [
    {"side": side, "name": name, "role": "fighter", "count": count, "quality": 0}
    for side, models in NINE.items()
    for name, count in models.items()
]
CAMELS = Owned("allied", "Sopwith Camel", Role.FIGHTER, 2)
BRISTOL = Owned("allied", "Bristol F.2B", Role.TWO_SEATER, 1)
FOKKERS = Owned("axis", "Fokker D.VII", Role.FIGHTER, 2)


def uses(shelf, **forces):
    return (found := models_board(forces, shelf)) and found.facts


def test_there_is_nothing_to_say_with_no_shelf_or_with_a_model_for_each():
    assert uses([], allied=[Wanted("Pup")]) is None
    assert uses([CAMELS], allied=[Wanted("Sopwith Camel")] * 2) is None


def test_a_type_keeps_its_own_models_and_another_gets_the_likest_that_is_left():
    allied = [Wanted("Pup"), Wanted("Camel"), Wanted("R.E.8", Role.TWO_SEATER), Wanted("Pup")]
    assert uses([CAMELS, BRISTOL, FOKKERS], allied=allied, axis=[Wanted("Pfalz D.III")]) == {
        "2 x Pup": "1 x Sopwith Camel and 1 x Fokker D.VII",
        "1 x Camel": "1 x Sopwith Camel",
        "1 x R.E.8": "1 x Bristol F.2B",
        "1 x Pfalz D.III": "1 x Fokker D.VII",
    }


def test_a_shelf_that_runs_out_says_so():
    found = models_board({"allied": [Wanted("Sopwith Camel")] * 3}, [CAMELS])
    assert found.text == "The shelf is 1 short for this game."


@pytest.mark.parametrize("options", [{}, {"head_to_head": True, "days": 12}])
def test_no_fight_of_wings_of_war_needs_a_model_that_is_not_on_the_shelf(new, options):
    campaign = new("wings-of-war", **options)
    campaign.set_entries({"collection": {"rows": ROWS}})
    campaign.auto()
    fights = [campaign.question(e.question) for e in campaign.log() if "Debrief" in e.text]
    owned = Counter(NINE["entente"] | NINE["central"])
    assert len(fights) > 5
    assert all(Counter(a.type for a in each.form.engagement.aircraft) <= owned for each in fights)


def test_a_flight_that_is_chosen_by_hand_and_does_not_fit_gets_a_warning(new):
    campaign = new("wings-of-war")
    campaign.set_entries({"collection": {"rows": ROWS}})
    flights = play_until(campaign, "flights")
    camels = [pilot for pilot, kind in flights.form.kinds.items() if kind == "Sopwith Camel"]
    others = {
        group: [each for each in pilots if each not in camels[:3]] or [camels.pop()]
        for group, pilots in flights.suggested.items()
    }
    campaign.answer(flights.id, others | {"a": camels[:3]})
    assert "needs 3 x Sopwith Camel (the shelf has 2)." in "".join(story(campaign))


def test_a_small_shelf_gives_neither_side_the_better_of_the_exchange():
    forecast = opsroom.simulate("wings-of-war", runs=100, seed=2, house=house_rules(6, 2), jobs=1)
    means = {name: each["mean"] for name, each in forecast.to_json()["measures"].items()}
    assert 0.75 < means["squadron_kills"] / means["squadron_losses"] < 1.25


@pytest.mark.thorough
def test_a_small_shelf_moves_the_mean_reputation_by_under_six_points():
    def reputation(*shelf):
        forecast = opsroom.simulate("wings-of-war", runs=400, seed=2, house=house_rules(*shelf))
        return forecast.measures["squadron_reputation"].mean

    usual = reputation(18, 18)
    for shelf in (5, 5), (3, 3), (6, 2):
        assert reputation(*shelf) == pytest.approx(usual, abs=6)


def test_the_rules_page_has_the_models_that_the_set_up_form_gave(new):
    campaign = new("wings-of-war")
    campaign.answer(open_question(campaign).id, {"entente": [{"name": "Pup", "count": 2}]})
    shown = next(each for each in campaign.rules().tables if each.id == "collection")
    assert [row[1] for row in shown.rows if row[0] == "entente"] == ["Pup"]


def shelf_of(allied, axis):
    counts = {"allied": allied, "axis": axis}
    rows = [{"side": e, "name": f"Our {e}", "role": "fighter", "count": counts[e]} for e in counts]
    return {"collection": {"rows": rows}}


@pytest.mark.parametrize("ruleset", ["battle-of-britain", "long-haul", "over-the-lines"])
def test_where_the_rules_dictate_the_types_the_briefing_names_the_models(new, ruleset):
    campaign = new(ruleset)
    campaign.set_entries(shelf_of(9, 12))
    play_until(campaign, "result")
    used = board(campaign, "models", seat="spectator").facts.values()
    assert {each.partition(" x ")[2] for each in used} == {"Our allied", "Our axis"}


@pytest.mark.parametrize(("allied", "axis", "each"), [(9, 9, 4), (9, 3, 3), (2, 9, 3)])
def test_the_long_haul_suggests_even_numbers_within_the_shelf_but_a_whole_vic(
    new, allied, axis, each
):
    campaign = new("long-haul")
    campaign.set_entries(shelf_of(allied, axis))
    assert play_until(campaign, "numbers").suggested == {"raf": each, "luftwaffe": each}


def test_models_that_the_set_up_form_changed_can_be_changed_back(new):
    campaign = new("wings-of-war")
    campaign.set_entries({"collection": {"rows": ROWS}})
    campaign.answer(open_question(campaign).id, {"entente": [{"name": "Pup", "count": 2}]})
    campaign.set_entries({"collection": {"rows": ROWS}})
    shown = next(each for each in campaign.rules().tables if each.id == "collection")
    assert [row[1] for row in shown.rows] == [row["name"] for row in ROWS]
