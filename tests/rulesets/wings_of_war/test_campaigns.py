import pytest

import opsroom
from opsroom.engine.rules.dice import seeded_luck
from opsroom.kit.testing.inspecting import answer_next, story
from opsroom.rulesets.wings_of_war import RULES
from tests.players import board, open_question, play_until, simulate


def test_at_most_a_quarter_of_default_campaigns_lose_every_machine():
    wars = [simulate(RULES, RULES.options(), seeded_luck(seed)) for seed in range(100)]
    assert sum(war.squadron.had_grant for war in wars) <= 25
    assert sum(war.squadron.losses for war in wars) > 1000


def test_going_on_to_the_next_contact_stops_before_the_home_edge_is_picked(new):
    campaign = new("wings-of-war")
    answer_next(campaign)
    campaign.auto(until="contact")
    assert open_question(campaign).id.startswith("home-edge-")
    assert campaign.show().stops == {}


def test_a_new_name_shows_at_once_in_the_open_question_and_all_through_the_journal(new):
    campaign = new("wings-of-war")
    man = play_until(campaign, "debrief").form.engagement.flights[0].crew[0]
    assert campaign.act("rename", {"who": man.id, "name": "Biggles"}, seat="squadron")
    assert open_question(campaign).form.engagement.flights[0].crew[0].name == "Biggles"
    assert [line for line in story(campaign) if man.name in line] == [
        f"{man.name} is now called Biggles."
    ]


def test_a_voided_mission_uses_its_slot_and_scores_nothing(new):
    campaign = new("wings-of-war")
    play_until(campaign, "debrief")
    flown = campaign.show().missions
    campaign.act("void", {"why": "The cat sat on the table."})
    assert campaign.show().missions == flown + 1
    assert board(campaign, "squadron").facts["Reputation earned"] == 0


def test_men_can_change_machines_until_the_flights_are_locked(new):
    campaign = new("wings-of-war")
    first, second = play_until(campaign, "flights").form.items[:2]
    campaign.act("change-crew", {"who": first.id, "machine": "entente-2"})
    assert [row[1] for row in board(campaign, "machines").rows[:2]] == [second.name, first.name]
    with pytest.raises(opsroom.BadAnswer, match="already flies"):
        campaign.act("change-crew", {"who": first.id, "machine": "entente-2"})
    answer_next(campaign)
    with pytest.raises(opsroom.NotAllowed):
        campaign.act("change-crew")


def test_an_open_ended_campaign_runs_until_the_owner_disbands(new):
    campaign = new("wings-of-war", days=0)
    campaign.auto(missions=5)
    play_until(campaign, "flights")
    campaign.act("disband", seat="squadron")
    assert campaign.show().finished
