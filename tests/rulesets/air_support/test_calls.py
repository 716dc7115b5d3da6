from itertools import pairwise

import pytest

from opsroom import BadAnswer
from opsroom.kit.testing.inspecting import answer_next, story
from opsroom.rulesets.air_support import sequence
from tests.players import play_until
from tests.rulesets.air_support.battlefield import (
    ALLIES,
    AXIS,
    act,
    attacks,
    board,
    call,
    form,
    one_off,
    planes,
    play_on,
    screened,
    umpire,
)


def attacks_by_round(war, rounds):
    before = [attacks(war)]
    for _ in range(rounds):
        play_on(war)
        before.append(attacks(war))
    return [after - each for each, after in pairwise(before)]


def on_offer(war, action):
    return [option.id for option in form(war, action).options]


@pytest.mark.parametrize(
    ("face", "rounds"), [(1, [1, 0, 0, 0]), (2, [0, 1, 0, 0]), (3, [0, 0, 1, 0])]
)
def test_a_plane_comes_d3_rounds_after_the_call_and_stays_for_one(face, rounds):
    assert attacks_by_round(call(one_off(), wait=face), 4) == rounds


def test_with_no_observer_it_waits_four_rounds_and_then_rolls_each_round_for_a_five():
    war = call(one_off(extras={}), wait=None)
    assert attacks_by_round(war, 3) == [0, 0, 0]
    assert play_on(war, unobserved_arrival=[4]).told("axis") == "Round: Next round."
    play_on(war, unobserved_arrival=[5])
    assert (attacks(war), war.forces[ALLIES].raids) == (1, [])


def test_an_ordinary_plane_stays_for_five_rounds():
    war = call(one_off(), wait=None, ordinary=True)
    attacks_by_round(war, 3)
    play_on(war, unobserved_arrival=[6])
    assert attacks_by_round(war, 5) == [1, 1, 1, 1, 0]


def test_a_plane_that_stays_faces_the_screen_only_once():
    war = screened(call(one_off(), rounds=3))
    play_on(war, interception=[2], ditch=[False], roll_off=[6, 1], fate=[6, 6])
    assert attacks_by_round(war, 3) == [1, 1, 0]
    assert war.sorties == 3


def test_a_raid_faces_the_screen_of_the_round_that_it_arrives_in_and_with_none_no_roll():
    war = screened(call(one_off(), wait=2))
    play_on(war)
    assert play_on(screened(war, "axis-none")).rolls == []
    assert attacks(war) == 1


@pytest.mark.parametrize(
    ("script", "attacked", "left"),
    [
        ({"attack": ["attacked"]}, 2, ["Dauntless"]),
        ({"attack": ["driven-off"]}, 0, ["Dauntless"]),
        ({"attack": ["shot-down"]}, 0, []),
        ({"attack": ["auto"], "anti_aircraft": [5, 5]}, 2, ["Dauntless"]),
        ({"attack": ["auto"], "anti_aircraft": [5, 6]}, 0, ["Dauntless"]),
        ({"attack": ["auto"], "anti_aircraft": [6, 6]}, 0, []),
    ],
)
def test_the_ground_game_gives_the_result_and_only_auto_play_rolls_it(script, attacked, left):
    play_on(war := call(one_off(), rounds=2), **script)
    play_on(war)
    assert (attacks(war), planes(war)) == (attacked, left)


@pytest.mark.parametrize(("flown", "reminded"), [("B-17", True), ("Boston", False)])
def test_players_are_reminded_about_high_bombers(flown, reminded):
    assert ("Light guns cannot reach" in play_on(call(one_off([flown]))).told()) is reminded


def test_a_plane_has_one_job_at_a_time():
    war = one_off(["Dauntless", "P-40", "Yak-9", "Il-2"], axis=[])
    screened(call(war, escorts=["allies-2"]), "allies-3")
    assert (on_offer(war, "call"), on_offer(war, "screen")) == (["allies-4"], ["allies-none"])
    told = act(war, "plan", {"plane": "allies-4", "escorts": ["allies-2", "allies-3"]})
    assert told.told().endswith("it would go as: bombs.")


@pytest.mark.parametrize("escort", ["allies-1", "axis-1"])
def test_an_escort_is_another_fighter_of_the_same_side(escort):
    with pytest.raises(BadAnswer, match="cannot escort"):
        act(one_off(["P-40"]), "plan", {"plane": "allies-1", "escorts": [escort]})


def test_nothing_is_called_before_round_one_but_a_screen_can_be_ordered():
    war = one_off()
    war.round = 0
    assert (form(war, "call"), on_offer(war, "screen")) == (None, ["axis-1"])


def test_what_came_of_each_sortie_stays_in_sight_for_the_round():
    play_on(war := screened(call(one_off())), interception=[1])
    assert board(war, "news").facts == {
        "Sortie 1": "The Allied Dauntless slips past the screen. The Allied Dauntless attacks."
    }
    play_on(war)
    assert war.news == {}


@pytest.mark.parametrize(("word", "over"), [("end", True), ("next", False)])
def test_the_last_round_ends_the_game_unless_the_battle_runs_on(word, over):
    play_on(war := one_off(rounds=1), round=[word])
    assert war.over is over


def test_a_call_warns_of_an_escort_that_is_busy_a_load_that_is_gone_and_a_late_arrival():
    war = one_off(["Dauntless", "P-40"], extras={"observer": 1}, rounds=2)
    act(war, "plan", {"plane": "allies-1", "escorts": ["allies-2"]})
    told = act(screened(war, "allies-2"), "call", "allies-1", arrival=[2]).told()
    assert told.splitlines()[-3:] == [
        "It has no bombs, since none are in store.",
        "No. 2 P-40 is busy, and cannot escort it.",
        "It will be too late unless the game goes past round 2.",
    ]


def test_the_enemy_is_not_told_how_long_a_raid_will_stay():
    shown = []
    for rounds in (1, 4):
        war = call(one_off(), rounds=rounds)
        sequence.orders(war, umpire())
        sequence.arrivals(war, umpire())
        shown.append(board(war, "raid"))
    assert shown[0] == shown[1]


def test_auto_play_leaves_up_a_screen_that_a_player_ordered():
    war = screened(one_off([]))
    for _ in range(10):
        play_on(war, round=["staff"])
        assert war.forces[AXIS].screen


def test_the_staff_gives_no_orders_for_a_side_that_does_not_agree(new):
    campaign = new("air-support")
    campaign.answer(play_until(campaign, "round").id, "next")
    answer_next(campaign, "staff", ALLIES)
    answer_next(campaign, True, ALLIES)
    answer_next(campaign, False, AXIS)
    (call_made,) = (line for line in story(campaign) if " is called " in line)
    assert "Dauntless" in call_made


def test_rounds_kept_on_paper_are_charged_and_tallied_when_they_are_typed_in():
    war = one_off(allies=("Dauntless", "Dauntless"))
    force = war.forces[ALLIES]
    spent, price = force.account.fifths_spent, force.planes[0].type.price
    act(
        war, "from-paper", {"allies-1": {"attacks": 2, "driven_off": 1}, "allies-2": {"lost": True}}
    )
    assert force.account.fifths_spent - spent == 3 * price + price
    assert (force.tally.attacks, force.tally.driven_off, force.tally.lost) == (2, 1, 1)
    assert [plane.sorties for plane in force.planes] == [2]
