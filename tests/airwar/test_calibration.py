"""The bands that docs/dogfight.md gives, on fewer campaigns than its figures."""

import pytest

from benchmarks.calibration import (
    battle_of_britain_in_the_long_haul,
    fighters_in,
    joined_in_wings_of_war,
)
from tests.airwar.engagements import FIGHTS, engagement, fights, flight, losses


@pytest.mark.thorough
def test_the_summer_of_1940_is_much_as_it_was():
    summer = battle_of_britain_in_the_long_haul(80)
    assert 1.0 < summer.raf_lost_for_each_109 < 1.6
    assert 0.3 < summer.raf_losses_that_cost_the_pilot < 0.5
    assert 0.05 < summer.share_lost < 0.15
    assert summer.kills_of_the_best_fifth > 0.6


@pytest.mark.parametrize("size", [2, 4, 6])
def test_an_even_tabletop_fight_costs_a_quarter_to_two_fifths_of_those_in_it(size):
    fought = fights(engagement(flight("red", size), flight("blue", size)))
    assert 0.25 < (losses(fought, "red") + losses(fought, "blue")) / (2 * size * FIGHTS) < 0.4


@pytest.mark.parametrize("ruleset", ["battle-of-britain", "over-the-lines"])
def test_so_do_the_fights_of_a_club_campaign(ruleset):
    assert 0.25 < fighters_in(ruleset, 30).share_lost < 0.4


def test_so_do_those_in_wings_of_war_that_neither_flight_runs_from():
    assert 0.25 < joined_in_wings_of_war(30).share_lost < 0.4
