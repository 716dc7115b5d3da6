import pytest

from opsroom.rulesets.air_support.state import Pilot
from tests.rulesets.air_support.battlefield import (
    ALLIES,
    act,
    call,
    campaign,
    one_off,
    play_on,
    screened,
)


def raid_ordered(war):
    act(war, "staff", "allies", arrival=[3])
    (raid,) = war.forces[ALLIES].raids
    return raid.plan


def test_the_staff_sends_a_free_fighter_as_escort_but_not_one_that_is_the_screen():
    assert raid_ordered(campaign(["P-40", "Dauntless"])).escorts == ("allies-1",)
    assert raid_ordered(screened(campaign(["P-40", "Dauntless"]), "allies-1")).escorts == ()


@pytest.mark.parametrize(
    ("game", "round_", "raids_an_airfield"), [(1, 1, True), (1, 2, False), (3, 1, False)]
)
def test_the_staff_opens_each_game_but_the_last_on_an_airfield(game, round_, raids_an_airfield):
    war = campaign()
    war.game, war.round = game, round_
    assert bool(raid_ordered(war).airfield) is raids_an_airfield


def test_the_staff_keeps_to_a_players_own_plan():
    act(war := campaign(["P-40", "Dauntless"]), "plan", {"plane": "allies-2", "rounds": 2})
    assert raid_ordered(war) == war.plane("allies-2").plan


@pytest.mark.parametrize(
    ("flown", "pilot", "ditches"),
    [
        ("Dauntless", "poor", True),
        ("Dauntless", "elite", False),
        ("Typhoon", "elite", True),
        ("Meteor", "elite", False),
    ],
)
def test_a_bomber_would_ditch_when_it_is_hopeless_and_a_fighter_bomber_when_it_is_likely_to_lose(
    flown, pilot, ditches
):
    war = one_off([flown])
    war.plane("allies-1").pilot = Pilot(pilot)
    told = play_on(
        screened(call(war, load="bombs")),
        interception=[2],
        ditch=[False],
        roll_off=[6, 1],
        fate=[6, 6],
    )
    assert told.asked["ditch"][0].suggested is ditches
