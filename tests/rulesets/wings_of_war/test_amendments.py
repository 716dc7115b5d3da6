import pytest

import opsroom
from tests.players import amend, open_question, play_until, roster, sheet


@pytest.fixture
def morning(new):
    campaign = new("wings-of-war")
    play_until(campaign, "flights")
    return campaign


@pytest.fixture
def lost_by_the_wrong_edge(new):
    """A campaign with a flight still to take off, and the pilot who has just been killed."""
    campaign = new("wings-of-war", seed=2)
    play_until(campaign, "debrief")
    question = open_question(campaign)
    aircraft = question.form.engagement.flights[0].aircraft[0]
    machine = sheet(campaign, aircraft.pilot.name)["machine"]
    campaign.answer(question.id, {aircraft.id: {"fate": "wrong edge"}})
    assert campaign.show().step.endswith("take-off")
    return campaign, aircraft.pilot.name, machine


def test_a_pilot_whose_machine_is_given_to_another_takes_the_one_left_empty(morning):
    first, second, *_ = roster(morning, "Squadron")
    machines = [sheet(morning, each)["machine"] for each in (first, second)]
    amend(morning, first, machine=machines[1])
    assert [sheet(morning, each)["machine"] for each in (second, first)] == machines


def test_a_dead_man_stays_dead_when_his_machine_is_given_away(lost_by_the_wrong_edge):
    campaign, dead, machine = lost_by_the_wrong_edge
    campaign.act("add", {"side": "squadron", "name": "New Man", "why": "posted in"})
    amend(campaign, "New Man", machine=machine)
    assert sheet(campaign, dead)["status"] == "killed"


def test_a_man_killed_by_a_slip_keeps_his_machine(lost_by_the_wrong_edge):
    campaign, dead, machine = lost_by_the_wrong_edge
    amend(campaign, dead, status="serving")
    assert sheet(campaign, dead)["machine"] == machine


def test_an_imported_pilot_does_not_displace_one_whom_the_roster_names(morning):
    first = roster(morning, "Squadron")[0]
    before = sheet(morning, first)
    opsroom.import_roster(morning, f"Name,Post\n{first},pilot\nNew Man,pilot\n".encode())
    assert sheet(morning, first) == before
    assert sheet(morning, "New Man")["machine"] != "spare"


def test_flights_sent_again_in_another_order_are_the_same_answer(morning):
    question = open_question(morning)
    morning.answer(question.id, question.suggested)
    told = morning.log()
    morning.answer(question.id, {name: ids[::-1] for name, ids in question.suggested.items()})
    assert morning.log() == told


def test_an_old_debrief_shows_each_pilot_as_he_was_at_take_off(new):
    play_until(campaign := new("wings-of-war"), "debrief")
    question = open_question(campaign)
    ours, theirs = (flight.aircraft[0] for flight in question.form.engagement.flights)
    campaign.answer(question.id, {theirs.id: {"fate": "down", "by": [ours.pilot.id]}})
    assert campaign.question(question.id).form == question.form


def test_a_collection_with_a_misspelt_side_is_refused():
    sides = ["entente", "Entente", "central"]
    rows = [f'{{side="{s}", name="{s}", role="fighter", count=3, quality=0}}' for s in sides]
    with pytest.raises(opsroom.BadTable, match="Did you mean 'entente'"):
        opsroom.rules("wings-of-war", house=f"[catalogues.collection]\nrows = [{','.join(rows)}]")
