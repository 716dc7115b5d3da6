from unittest.mock import patch

import pytest

from opsroom.rulesets.air_support.rules import interception
from opsroom.rulesets.air_support.state import Load, Pilot
from tests.rulesets.air_support.battlefield import (
    ALLIES,
    AXIS,
    attacks,
    call,
    campaign,
    one_off,
    planes,
    play_on,
    screened,
)

RAID_WINS, SCREEN_WINS = [6, 1], [1, 6]
DRIVEN_OFF, SHOT_DOWN = [6, 6], [1, 1]


def met(war, **script):
    """A raid that has bombs keeps them, unless the script says otherwise."""
    with patch.object(interception, "_had_better_ditch", return_value=False):
        return play_on(war, interception=[2], **script)


def escorted(escorts=1, start=one_off):
    war = start(["P-40"] * escorts + ["Dauntless"])
    *fighters, bomber = (plane.id for plane in war.forces[ALLIES].planes)
    return screened(call(war, bomber, escorts=fighters))


def modifiers(told, rule="roll-off"):
    return [roll.modifiers for roll in told.rolls if roll.rule == rule]


def test_on_a_one_the_screen_misses_and_in_a_one_off_battle_that_is_all():
    told = play_on(war := screened(call(one_off())), interception=[1])
    assert (attacks(war), len(told.rolls)) == (1, 1)
    assert "Bf 109F" not in told.told("allies")


@pytest.mark.parametrize(
    ("dice", "attacked"), [([5, 1], 1), ([3, 1], 0), ([4, 1, 6, 2], 1), ([4, 1, 1, 1], 0)]
)
def test_an_unescorted_raid_rolls_off_itself_and_a_tie_is_rolled_again(dice, attacked):
    told = met(war := screened(call(one_off())), roll_off=dice, fate=DRIVEN_OFF)
    assert attacks(war) == attacked
    assert modifiers(told, "fate") == [{}]


@pytest.mark.parametrize(("dice", "left"), [([2, 2], []), ([2, 3], ["Dauntless"])])
def test_the_loser_is_shot_down_on_four_or_less(dice, left):
    met(war := screened(call(one_off())), roll_off=SCREEN_WINS, fate=dice)
    assert (planes(war), attacks(war)) == (left, 0)


@pytest.mark.parametrize(
    ("flown", "pilot", "load", "modified"),
    [
        ("Hurricane I", "regular", "guns only", {}),
        ("P-40", "regular", "guns only", {"fighter": 1}),
        ("Spitfire IX", "poor", "guns only", {"fighter": 2, "poor pilot": -1}),
        ("Meteor", "elite", "bombs", {"fighter": 3, "elite pilot": 1, "carrying bombs": -2}),
        ("Typhoon", "regular", "rockets", {}),
        ("B-17", "regular", "torpedoes", {"carrying torpedoes": -2}),
    ],
)
def test_what_a_raid_adds_to_its_roll_off(flown, pilot, load, modified):
    war = one_off([flown], extras={"observer": 1, "bombs": 1, "torpedoes": 1, "rockets": 1})
    war.plane("allies-1").pilot = Pilot(pilot)
    told = met(screened(call(war, load=load)), roll_off=RAID_WINS, fate=DRIVEN_OFF)
    assert modifiers(told)[0] == modified


def test_a_screen_fires_a_load_of_rockets_at_each_raid_and_rearms_only_while_there_are_more():
    war = one_off(["Dauntless"] * 3, extras={"observer": 1, "rockets": 2})
    for plane in ("allies-1", "allies-2", "allies-3"):
        call(war, plane)
    screened(war, "axis-1-rockets")
    told = play_on(war, interception=[2] * 3, roll_off=SCREEN_WINS * 3, fate=DRIVEN_OFF * 3)
    assert [each.get("firing rockets") for each in modifiers(told)[1::2]] == [1, 1, None]
    assert war.forces[AXIS].loads[Load.ROCKETS] == 0


def test_a_beaten_screen_is_gone_for_that_round_and_back_for_the_next():
    war = screened(call(call(call(one_off(["Dauntless"] * 3)), "allies-2"), "allies-3", wait=2))
    met(war, roll_off=RAID_WINS, fate=DRIVEN_OFF)
    assert attacks(war) == 2
    met(war, roll_off=RAID_WINS, fate=SHOT_DOWN)
    assert (planes(war, AXIS), war.forces[AXIS].screen) == ([], None)


@pytest.mark.parametrize(("flown", "attacked"), [("Dauntless", 0), ("P-40", 1), ("Typhoon", 1)])
def test_a_screen_may_decline_to_fight_a_plane_that_ditches_and_a_bomber_goes_home(flown, attacked):
    war = screened(call(one_off([flown]), load="bombs"))
    met(war, ditch=[True], engage=[False])
    assert (attacks(war), planes(war), war.forces[ALLIES].raids) == (attacked, [flown], [])
    assert war.forces[ALLIES].loads[Load.BOMBS] == 1


def test_ditching_loses_the_penalty_but_a_bomber_goes_home_even_if_it_wins():
    war = screened(call(one_off()))
    told = met(war, ditch=[True], engage=[True], roll_off=[3, 1], fate=DRIVEN_OFF)
    assert (modifiers(told)[0], attacks(war), war.forces[AXIS].tally.driven_off) == ({}, 0, 1)


def test_a_screen_has_no_say_unless_bombs_are_ditched_and_guns_cannot_be():
    told = met(screened(call(one_off(["P-40"]))), roll_off=RAID_WINS, fate=DRIVEN_OFF)
    assert list(told.asked) == ["round", "attack"]


def test_escorts_fight_one_at_a_time_and_if_one_wins_the_raid_is_through():
    met(war := escorted(3), roll_off=SCREEN_WINS + RAID_WINS, fate=SHOT_DOWN + DRIVEN_OFF)
    assert (attacks(war), planes(war)) == (1, ["P-40", "P-40", "Dauntless"])
    assert war.sorties == 1


@pytest.mark.parametrize(("dice", "left"), [([1, 1], ["P-40"]), ([1, 2], ["P-40", "Dauntless"])])
def test_bombers_that_lose_after_their_escort_add_two_to_their_fate(dice, left):
    told = met(war := escorted(), roll_off=SCREEN_WINS * 2, fate=DRIVEN_OFF + dice)
    assert modifiers(told, "fate") == [{}, {"time bought by the escort": 2}]
    assert (attacks(war), planes(war)) == (0, left)


def test_bombers_that_beat_the_screen_after_their_escort_are_through():
    met(war := escorted(), roll_off=SCREEN_WINS + RAID_WINS, fate=DRIVEN_OFF * 2)
    assert attacks(war) == 1


def test_a_screen_that_has_beaten_the_escort_may_leave_the_bombers_alone():
    met(war := escorted(), roll_off=SCREEN_WINS, fate=DRIVEN_OFF, press_on=[False])
    assert attacks(war) == 1


def test_an_escort_is_not_seen_unless_it_is_met():
    assert "P-40" not in play_on(escorted(), interception=[1]).told("axis")


def test_a_raid_that_slips_in_is_caught_leaving_on_a_five_without_its_bombs():
    war = screened(call(campaign()))
    told = play_on(
        war, interception=[1], interception_leaving=[5], roll_off=SCREEN_WINS, fate=SHOT_DOWN
    )
    assert (attacks(war), planes(war), modifiers(told)[0]) == (1, [], {})


@pytest.mark.parametrize(
    "script", [{"interception_leaving": [4]}, {"interception_leaving": [6], "engage": [False]}]
)
def test_it_gets_away_on_a_four_or_if_the_screen_lets_it(script):
    told = play_on(war := screened(call(campaign())), interception=[1], **script)
    assert (modifiers(told), len(war.forces[ALLIES].idle)) == ([], 1)


def test_its_escort_covers_it_on_the_way_out():
    script = {"interception_leaving": [5], "roll_off": RAID_WINS, "fate": DRIVEN_OFF}
    told = play_on(escorted(start=campaign), interception=[1], **script)
    assert modifiers(told) == [{"fighter": 1}] * 2


def test_a_raid_that_was_met_coming_in_is_not_attacked_again():
    told = met(escorted(start=campaign), roll_off=SCREEN_WINS, fate=DRIVEN_OFF, press_on=[False])
    assert "leaving" not in told.told()


@pytest.mark.parametrize(("then", "rolls"), [(None, 1), ("axis-2", 0), ("axis-none", 0)])
def test_only_the_screen_that_missed_it_can_catch_it_after_its_last_round(then, rolls):
    war = screened(call(campaign(axis=["Bf 109F"] * 2), rounds=2))
    play_on(war, interception=[1])
    told = play_on(screened(war, then) if then else war, interception_leaving=[1] * rolls)
    assert len(told.rolls) == rolls
