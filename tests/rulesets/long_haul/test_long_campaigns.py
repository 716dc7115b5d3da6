from random import Random

import pytest

from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.options import read_options
from opsroom.kit.testing.inspecting import story
from opsroom.rulesets.long_haul import RULES
from opsroom.rulesets.long_haul.state import Standing
from tests.players import board, play_until, simulate

OPTIONS = {
    "pilots": range(1, 7),
    "raf_type": ["hurricane", "blenheim", "battle"],
    "luftwaffe_type": ["bf109", "bf110"],
    "lethality": ["historical", "tabletop"],
}


def played(seed, **options):
    return simulate(RULES, read_options(RULES.options, options), seeded_luck(seed))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(("campaign", "missions"), [("I", 152), ("II", 88)])
def test_a_campaign_lasts_152_or_88_missions_on_any_seed(campaign, missions, seed):
    rng = Random(seed)
    war = played(seed, campaign=campaign, **{key: rng.choice(OPTIONS[key]) for key in OPTIONS})
    assert war.missions() == missions
    assert list(RULES.faults(war)) == []


@pytest.mark.parametrize("spare", [False, True])
def test_with_spare_pilots_nobody_is_lost_off_the_table(spare):
    war = played(1, campaign="II", lethality="tabletop", spare_pilots=spare)
    fates = {Standing.KILLED, Standing.CAPTURED, Standing.DISCHARGED}
    assert fates.isdisjoint(pilot.status for pilot in war.everyone()) == spare


def test_auto_play_stops_at_the_end_of_the_mission_the_week_or_the_month(new):
    campaign = new("long-haul")
    play_until(campaign, "numbers")
    flown = []
    for stop in ("mission", "week", "week", "month", "month"):
        campaign.auto(until=stop)
        flown.append(campaign.show().missions)
    assert flown == [1, 2, 4, 8, 16]
    calendar = board(campaign, "calendar")
    assert calendar.rows[calendar.marked][:2] == ["December 1939", "17-24; today is 17 (light)"]


def test_a_voided_mission_uses_its_slot_and_counts_for_nobody(new):
    campaign = new("long-haul")
    play_until(campaign, "numbers")
    campaign.act("void")
    assert campaign.show().missions == 1
    assert {row[1] for row in board(campaign, "roster-raf").rows} == {0}


def test_the_campaign_ends_with_its_result_the_tallies_and_the_hall_of_fame(new):
    campaign = new("long-haul", campaign="II", pilots=1)
    campaign.auto()
    first = [each.id for each in campaign.show().boards if each.place == "needed"]
    assert first == ["result", "tallies", "hall-of-fame", "aces"]
    assert all(" ends with " in line for line in story(campaign)[-3:-1])
