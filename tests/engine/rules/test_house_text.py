import pytest

import opsroom
from tests.players import open_question, play_until

HOUSE = "# Ours.\n[numbers]\nace-kills = 10\n\n[tables]\nrecovery.rows = { 1-6 = 2 }\n"


def own(campaign):
    return {each.id for each in campaign.rules().house_tables}


def test_one_entry_is_changed_or_taken_back_and_the_rest_stay_as_written(new):
    (campaign := new("wings-of-war")).set_house(HOUSE)
    campaign.set_entries({"contact": {"at_least": 2}, "ace-kills": {"value": 7}})
    assert own(campaign) == {"ace-kills", "recovery", "contact"}
    campaign.set_entries({"recovery": None})
    assert own(campaign) == {"ace-kills", "contact"}
    assert campaign.rules().house.startswith("# Ours.")
    campaign.undo()
    assert "recovery" in own(campaign)


def test_two_changes_that_wait_for_one_step_both_take_effect(new):
    campaign = new("wings-of-war", head_to_head=True)
    campaign.answer(play_until(campaign, "flights").id, "auto")
    assert not campaign.set_entries({"ace-kills": 7})
    assert not campaign.set_entries({"contact": {"at_least": 2}})
    campaign.answer(open_question(campaign).id, "auto")
    assert own(campaign) == {"ace-kills", "contact"}


@pytest.mark.parametrize(
    ("entries", "refusal"),
    [
        ({"misson": 3}, "no entry 'misson'"),
        ({"mission": {"rows": {"2-11": "patrol"}}}, "no row covers a total of 12"),
        ({"mission": {"rows": None}}, "cannot be written"),
    ],
)
def test_an_entry_goes_through_the_checks_of_any_house_rules(new, entries, refusal):
    with pytest.raises(opsroom.BadTable, match=refusal):
        new("wings-of-war").set_entries(entries)


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_every_entry_is_in_a_chapter(ruleset):
    assert [each.id for each in opsroom.rules(ruleset).tables if not each.chapter] == []


def test_an_entry_among_dotted_keys_is_changed_and_keeps_its_own_title(new):
    campaign = new("wings-of-war")
    campaign.set_house('tables.mission.title = "Ours"\nnumbers.ace-kills = 7\n')
    campaign.set_entries({"mission": {"dice": "D6", "rows": {"1-6": "patrol"}}})
    assert [e.title for e in campaign.rules().house_tables] == ["Ours", "Kills that make an ace"]
