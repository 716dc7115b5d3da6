import pytest

from opsroom.rulesets.long_haul.rules.leaders import offer_the_lead
from opsroom.rulesets.long_haul.state import Quality, Trait
from tests.players import board
from tests.rulesets.long_haul.dispersal import RAF, alter, at_war, man, umpire


def offered(war, **script):
    offer_the_lead(war.sections[RAF], told := umpire(**script))
    return told.asked.get("leader")


def test_the_lead_is_offered_once_for_each_rank_at_which_a_pilot_outranks_the_leader():
    war = at_war()
    assert not offered(war)
    man(war, "dog").rank = 4
    (question,) = offered(war, leader=["able"])
    assert (question.prompt, question.suggested_answer()) == (
        "Able is outranked. Who leads?",
        "dog",
    )
    assert not offered(war)
    man(war, "dog").rank = 5
    assert offered(war, leader=["dog"])
    assert war.sections[RAF].leader.id == war.sections[RAF].named_leader == "dog"


@pytest.mark.parametrize("record", [{"quality": Quality.VETERAN}, {"traits": [Trait.ACE]}])
def test_a_leader_who_adds_to_the_sections_rolls_is_suggested_though_outranked(record):
    alter(man(war := at_war(), "able"), **record)
    man(war, "dog").rank = 4
    assert offered(war)[0].suggested_answer() == "able"


def test_a_player_can_change_his_own_leader_at_any_time_and_the_pilots_page_says_who_leads(new):
    (campaign := new("long-haul")).auto(missions=1)
    (action,) = (each for each in campaign.show(seat="raf").actions if each.id == "change-leader")
    chosen = action.form.options[-1]
    assert all(
        each.id in [c.id for c in board(campaign, "cards-raf").cards]
        for each in action.form.options
    )
    assert campaign.act("change-leader", chosen.id, seat="raf")
    leaders = [card.id for card in board(campaign, "cards-raf").cards if "leader" in card.note]
    assert leaders == [chosen.id]
