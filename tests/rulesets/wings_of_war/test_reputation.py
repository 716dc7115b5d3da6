import pytest

from opsroom import BadAnswer
from opsroom.rulesets.wings_of_war.state import Task
from tests.rulesets.wings_of_war.airfield import debriefed, down, give_kills, in_contact, pilot

MET = {"squadron": {"objective": True}}
FLED = {"squadron": {"fled": True}}


@pytest.mark.parametrize(("scoring", "points"), [("itemised", 8), ("simple", 2)])
def test_winning_two_against_five_with_two_kills_one_celebrated_for_one_loss(scoring, points):
    war = in_contact(2, 5, scoring=scoring)
    give_kills(war.enemies_in_the_air()[0], 3)
    kills = {"aircraft-1": down(pilot(war, 1)), "aircraft-2": down(pilot(war, 1))}
    assert debriefed(war, MET | kills | {"entente-2": down()}) == points


@pytest.mark.parametrize(("scoring", "points"), [("itemised", -10), ("simple", -1)])
def test_five_against_two_losing_a_four_kill_pilot_and_fleeing(scoring, points):
    war = in_contact(5, 2, scoring=scoring)
    give_kills(pilot(war, 1), 4)
    assert debriefed(war, FLED | {"entente-1": down()}) == points


@pytest.mark.parametrize(("scoring", "points"), [("itemised", -1), ("simple", 0)])
def test_fleeing_two_against_five_with_no_losses(scoring, points):
    assert debriefed(in_contact(2, 5, scoring=scoring), FLED) == points


@pytest.mark.parametrize(
    ("ours", "theirs", "report", "points"),
    [
        (3, 3, MET, 1),
        (3, 3, {}, -1),
        (2, 4, MET, 3),
        (2, 4, {}, -1),
        (4, 2, MET, 1),
        (4, 2, {}, -3),
    ],
)
def test_odds_count_only_for_winning_outnumbered_or_failing_with_more(ours, theirs, report, points):
    assert debriefed(in_contact(ours, theirs), report) == points


@pytest.mark.parametrize(("theirs", "points"), [(3, -2), (4, -1)])
def test_fleeing_costs_a_point_only_from_an_equal_or_smaller_enemy(theirs, points):
    assert debriefed(in_contact(3, theirs), FLED) == points


@pytest.mark.parametrize(("after", "points"), [(False, -2), (True, -3)])
def test_fleeing_is_judged_on_the_numbers_flying_when_the_flight_ran(after, points):
    loss = {"entente-1": down(**{"after-fleeing": after})}
    assert debriefed(in_contact(3, 3), FLED | loss) == points


HIT_AND_RUN = {"squadron": {"objective": True, "fled": True}}


def test_a_target_that_was_hit_before_fleeing_stands():
    assert debriefed(in_contact(2, 3, Task.STRAFING), HIT_AND_RUN) == 2


@pytest.mark.parametrize("task", [Task.PATROL, Task.SCRAMBLE])
def test_a_flight_that_fled_has_failed_and_cannot_claim_the_table(task):
    with pytest.raises(BadAnswer, match='able held" and "Fled" cannot both be so'):
        debriefed(in_contact(2, 3, task), HIT_AND_RUN)
    assert debriefed(in_contact(2, 3, task), {"squadron": {"fled": True}}) == -1


def test_a_patrol_that_destroys_every_enemy_has_held_the_table():
    assert debriefed(in_contact(1, 1), {"aircraft-1": down()}) == 2


def test_a_flight_with_nobody_left_has_not_held_the_table():
    assert debriefed(in_contact(1, 1), MET | {"entente-1": down()}) == -2


def test_a_scramble_must_stop_the_enemy_as_well_as_hold_the_table():
    assert debriefed(in_contact(1, 1, Task.SCRAMBLE), {"aircraft-1": down()}) == 0


def test_a_celebrated_kill_counts_the_record_at_take_off():
    war = in_contact(2, 2)
    give_kills(war.enemies_in_the_air()[0], 2)
    trade = {"entente-1": down("enemy-1"), "aircraft-1": down(pilot(war, 1))}
    assert debriefed(war, MET | trade) == 1 + 1 - 1 + 2


def test_an_observers_record_is_not_celebrated():
    war = in_contact(5, 5)
    give_kills(war.squadron.crew("entente-5")[1], 4)
    assert debriefed(war, MET | {"entente-5": down()}) == 0


def test_a_balloon_is_an_objective_and_not_a_kill():
    war = in_contact(2, 2, Task.BALLOON_BUSTING)
    assert (debriefed(war, MET), war.squadron.kills) == (1, 0)
    assert war.squadron.tallies["balloon busting"].objectives == 1
