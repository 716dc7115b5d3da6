"""What an action is told in reply."""

import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, story
from tests.players import open_question, play_until, roster


def test_a_change_of_price_gets_one_reply_whatever_the_enemy_has_bought(new):
    replies = []
    for has_bought_it in (True, False):
        battle = new("air-support")
        plane = open_question(battle, "axis").form.wares[0].id
        answer_next(battle, {plane: 1} if has_bought_it else {}, "axis")
        replies.append(battle.act("change-price", {"of": plane, "price": 99}, seat="allies"))
    assert replies == [False, False]


def test_a_new_name_shows_at_once_even_while_an_answer_is_under_seal(new):
    campaign = new("over-the-lines")
    play_until(campaign, "pilots")
    answer_next(campaign, seat="player-1")
    assert campaign.act("rename", {"who": "player-2", "name": "Cy"}, seat="player-2")


@pytest.mark.parametrize("picked", [1, 2], ids=["one under seal", "both picked"])
def test_a_refusal_does_not_tell_an_umpire_who_flies_whom_the_enemy_has_sent(new, picked):
    campaign = new("long-haul")
    campaign.answer(play_until(campaign, "numbers").id, {"raf": 3, "luftwaffe": 1})
    for seat in ["luftwaffe", "raf"][:picked]:
        answer_next(campaign, seat=seat)
    for name in roster(campaign, "Luftwaffe")[:4]:
        for action, given in [
            ("amend", {"of": name, "set": {"Status": "KIA"}}),
            ("remove", {"who": name}),
        ]:
            with pytest.raises(opsroom.BadAnswer, match="secret just now"):
                campaign.act(action, given | {"why": "to see"}, seat="raf", umpire=True)
        with pytest.raises(opsroom.BadAnswer, match="secret just now"):
            opsroom.import_roster(campaign, f"Name,Status\n{name},KIA".encode(), seat="raf")


@pytest.mark.parametrize(
    "taps",
    [
        [("sit-out", "player-3")],
        [("sit-out", "player-3"), ("sit-out", "player-3-back")],
        [("leave", "player-3")],
    ],
)
def test_a_second_tap_on_a_players_attendance_changes_nothing(new, taps):
    campaign = new("over-the-lines")
    campaign.auto(missions=1)
    for tap in taps:
        campaign.act(*tap)
    once = story(campaign)
    assert campaign.act(*taps[-1])
    assert story(campaign) == once


@pytest.mark.parametrize("action", ["call", "screen"])
def test_a_second_tap_on_an_order_to_a_plane_changes_nothing(new, action):
    battle = new("air-support")
    battle.answer(play_until(battle, "round").id, "next")
    tapped = next(each for each in battle.show(seat="axis").actions if each.id == action).suggested
    battle.act(action, tapped, seat="axis")
    once = story(battle)
    assert battle.act(action, tapped, seat="axis")
    assert story(battle) == once
