"""An absent seat takes the actions that a player would, as well as answering."""

from opsroom.kit.testing.inspecting import replay, story
from tests.players import board, open_question, play_until


def at_kenley(new):
    campaign = new("battle-of-britain", seed=42)
    campaign.set_absent("luftwaffe")
    campaign.answer(play_until(campaign, "result").id, "begin", seat="raf")
    return campaign


def test_an_absent_luftwaffe_calls_its_top_cover_down_in_secret_and_it_arrives(new):
    campaign = at_kenley(new)
    assert sum(line.startswith("Called down") for line in story(campaign)) == 1
    assert not any(line.startswith("Called down") for line in story(campaign, "raf"))
    for _ in range(6):
        campaign.answer(open_question(campaign, "raf").id, "moved", seat="raf")
    assert any(line.startswith("Top cover arrives!") for line in story(campaign, "raf"))
    assert replay(campaign)


def test_undo_gets_past_what_an_absent_seat_did(new):
    campaign = at_kenley(new)
    assert campaign.undo() == "The umpire takes back the last answer in Game 1 · Briefing."
    assert not any(line.startswith("Called down") for line in story(campaign))
    assert campaign.show().waiting_actions == []


def test_a_seat_that_leaves_in_mid_game_calls_it_then(new):
    campaign = new("battle-of-britain", seed=42)
    campaign.answer(play_until(campaign, "result").id, "begin")
    campaign.set_absent("luftwaffe")
    assert any(line.startswith("Called down") for line in story(campaign))


def test_an_absent_side_in_air_support_calls_planes_and_screens_once_a_round(new):
    campaign = new("air-support")
    campaign.set_absent("axis")
    campaign.answer(open_question(campaign, "allies").id, "auto", seat="allies")
    while campaign.show().step != "game-1/round-9/orders":
        question = open_question(campaign, "allies")
        campaign.answer(question.id, question.suggested, seat="allies")
    allies, axis = (row[1] for row in board(campaign, "tallies").rows)
    assert (allies, axis > 1) == (0, True)
    assert story(campaign).count("The Axis staff gives this round's orders.") == 10
    assert any("flies the screen" in line for line in story(campaign, "axis"))
    assert replay(campaign)


def test_a_correction_keeps_the_orders_of_an_absent_side(new):
    campaign = new("air-support")
    campaign.set_absent("axis")
    campaign.answer(buying := open_question(campaign, "allies").id, "auto")
    for _ in range(3):
        campaign.answer(play_until(campaign, "round").id, "next")
    theirs = story(campaign, "axis")
    campaign.correct(buying, {"P-40": 1}, why="we meant a fighter")
    assert story(campaign, "axis") == theirs
