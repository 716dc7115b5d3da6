import pytest

import opsroom
from tests.players import to_the_debrief
from tests.rulesets.trials import TRIALS

SET_UP = ["Camels", "", ""]
TO_THE_FIRST_DEBRIEF = [*SET_UP, "", "1", "south"]


def played(run, *typing, dice="app"):
    run(f"new wings-of-war a.opsroom --seed 1 --set days=2 --dice {dice}")
    sitting = run("play a.opsroom", typing=typing)
    assert sitting.code == 0
    return sitting, run("log a.opsroom").out


def test_enter_alone_plays_a_campaign_to_its_end(run):
    sitting, _ = played(run, *[""] * 200)
    assert "The campaign is over. No. 28 Squadron has had the worst of it" in sitting.out


def test_a_result_is_typed_in_and_a_slip_is_asked_again(run):
    held, fled, eventful, fate, claimant = "y", "", "5", "down", "1"
    sitting, log = played(run, *TO_THE_FIRST_DEBRIEF, held, fled, "99", eventful, fate, claimant)
    assert "Type a number from 1 to 7" in sitting.err
    assert "Camels is formed" in log
    assert "William Tapley shoots down Emil Mertens's Roland C.II" in log


def test_flights_are_given_out_by_hand(run):
    _, log = played(run, *SET_UP, "by hand", "1 2", "1", "1", "-", "1", "")
    assert "William Tapley and Philip Pemberton to A Flight (patrol); Henry Barlow to B" in log
    assert "to Hunt 1." in log


def test_real_dice_are_typed_or_left_to_the_app(run):
    sitting, log = played(run, *SET_UP, "7", "3", "6 6", "/rest", dice="real")
    assert "A D6 cannot show 7" in sitting.err
    assert "rolled 6 and 6 = 12: balloon busting (typed)" in log
    assert "Mission, B Flight: rolled 1 and 5 = 6: reconnaissance (auto)" in log


def test_commands_fight_undo_act_and_quit(run):
    commands = ["/auto", "/undo", "/act", "1", "1", "Biggles", "/quit", "/auto"]
    _, log = played(run, *TO_THE_FIRST_DEBRIEF, *commands)
    assert "SPAD XIII no. 1: Biggles" in log
    assert "takes back" in log
    assert "Debrief:" not in log


@pytest.mark.parametrize("trial", [each for each in TRIALS if not each.further], ids=str)
@pytest.mark.parametrize("dice", [pytest.param("app", marks=pytest.mark.thorough), "real"])
def test_enter_alone_plays_on_in_every_rule_set(run, tmp_path, trial, dice):
    trial.start(tmp_path / "a.opsroom", dice=dice).close()
    sitting = run("play a.opsroom", typing=[""] * 60)
    assert (sitting.code, sitting.err) == (0, "")
    assert len(run("log a.opsroom --json").json) > 15


def test_a_purchase_is_changed_until_it_fits_and_actions_at_hand_are_commands(run):
    run("new air-support a.opsroom --seed 1")
    overspend, mend = ["B-17", "1", ""], ["B-17", "0", ""]
    orders = ["/screen", "1", "", "/call", "1"]
    sitting = run("play a.opsroom", typing=[*overspend, *mend, "", *orders])
    assert "90 more than the 300 in hand" in sitting.err
    log = run("log a.opsroom --seat allies").out
    assert "No. 1 P-40 flies the screen" in log
    assert "No. 2 Dauntless is called" in log


def test_a_detail_that_a_flights_answer_calls_for_is_asked_of_everyone(run, tmp_path):
    run("new battle-of-britain a.opsroom --seed 1")
    with opsroom.open(tmp_path / "a.opsroom") as campaign:
        to_the_debrief(campaign)
    turns, own_count, bombed, eventful, each_pilot = "", "y", "", "", ["", "", "7"]
    run("play a.opsroom", typing=[turns, own_count, bombed, eventful, *each_pilot * 4])
    assert run("log a.opsroom").out.count("gains 14 EP") == 4
