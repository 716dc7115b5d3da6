import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, everything, story
from tests.players import board, open_question


def in_round_one(new, **options):
    campaign = new("air-support", **options)
    for _ in range(3):
        answer_next(campaign, open_question(campaign).suggested)
    return campaign


@pytest.mark.parametrize(
    ("games", "action", "answer"),
    [
        (3, "call", "allies-2"),
        (3, "screen", "allies-1"),
        (3, "plan", {"plane": "allies-2", "escorts": ["allies-1"], "target": "North"}),
        (3, "expect", {"type": "Me 262"}),
        (3, "change-type", {"plane": "allies-2", "type": "Hurricane I"}),
        (3, "move", {"plane": "allies-1", "airfield": "North"}),
        (1, "call", "allies-1"),
    ],
)
def test_the_enemy_learns_nothing_of_an_order_or_of_its_being_undone(new, games, action, answer):
    campaign = in_round_one(new, games=games)
    own, enemys = everything(campaign, "allies"), everything(campaign, "axis")
    assert campaign.act(action, answer, seat="allies")
    assert everything(campaign, "allies") != own
    assert everything(campaign, "axis") == enemys
    campaign.undo()
    assert everything(campaign, "axis") == enemys


def test_a_round_looks_the_same_to_the_enemy_with_a_screen_up_and_a_raid_on_its_way(new):
    quiet, busy = in_round_one(new), in_round_one(new)
    busy.act("screen", "allies-1", seat="allies")
    busy.act("plan", {"plane": "allies-2", "ordinary": True}, seat="allies")
    busy.act("call", "allies-2", seat="allies")
    for campaign in (quiet, busy) * 3:
        answer_next(campaign, "next")
    assert everything(busy, "axis") == everything(quiet, "axis")


def test_a_seat_cannot_order_the_enemys_planes(new):
    with pytest.raises(opsroom.BadAnswer, match="no choice 'axis-2'"):
        in_round_one(new).act("call", "axis-2", seat="allies")


def test_the_price_list_can_be_changed_while_the_sides_are_buying(new):
    campaign = new("air-support")
    assert campaign.act("change-price", {"of": "observer", "price": 5}, seat="axis")
    assert open_question(campaign).form.cost({"observer": 1}) == 5


def test_a_game_can_be_ended_early(new):
    campaign = in_round_one(new)
    campaign.act("end-game", seat="axis")
    assert campaign.show().step == "game-2/buying"


def test_auto_play_gives_the_orders_and_missions_counts_the_sorties(new):
    campaign = new("air-support")
    campaign.auto(until="game")
    arrivals = sum(" makes for " in line for line in story(campaign))
    assert campaign.show().missions == arrivals > 4
    campaign.auto()
    assert all(attacks > 3 for _, attacks, _, _ in board(campaign, "tallies").rows)


@pytest.mark.parametrize("games", [1, 3])
def test_sides_with_no_points_still_reach_the_end(new, games):
    campaign = new("air-support", points=0, income=0, games=games)
    campaign.auto()
    assert (campaign.show().finished, campaign.show().missions) == (True, 0)
