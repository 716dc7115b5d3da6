import pytest

from opsroom.rulesets.long_haul import sequence
from opsroom.rulesets.long_haul.rules import promotion
from opsroom.rulesets.long_haul.rules.promotion import roll_for_promotion
from opsroom.rulesets.long_haul.state import Standing, Stint
from tests.rulesets.long_haul.dispersal import (
    BOOK,
    LUFTWAFFE,
    alter,
    board,
    in_combat,
    man,
    pilot,
    umpire,
)


def rank_after(flyer, **script):
    roll_for_promotion(flyer, umpire(**script))
    return flyer.rank


def flies(flyer, missions=1, kills=0):
    flyer.missions += missions
    flyer.at_rank.missions += missions
    flyer.kills += kills
    flyer.at_rank.kills += kills
    return flyer


def test_ranks_are_named_as_printed():
    assert [pilot(rank=rank).rank_name(BOOK) for rank in range(1, 9)] == [
        *("Flight Sergeant", "Warrant Officer", "Pilot Officer", "Flying Officer"),
        *("Flight Lieutenant", "Squadron Leader", "Wing Commander", "Group Captain"),
    ]
    assert [pilot(side=LUFTWAFFE, rank=rank).rank_name(BOOK) for rank in range(1, 9)] == [
        *("Oberfeldwebel", "Stabsfeldwebel", "Leutnant", "Oberleutnant"),
        *("Hauptmann", "Major", "Oberstleutnant", "Oberst"),
    ]


@pytest.mark.parametrize(("missions", "rank"), [(14, 1), (15, 2)])
def test_fifteen_missions_with_no_kill_raise_rank_one_to_two(missions, rank):
    assert rank_after(flies(pilot(rank=1), missions)) == rank


def test_a_sergeant_with_a_kill_never_goes_to_rank_two():
    sergeant = flies(pilot(rank=1), kills=1)
    rank_after(sergeant, commission=[10])
    assert rank_after(flies(sergeant, 30)) == 1


@pytest.mark.parametrize(("face", "rank"), [(6, 3), (7, 1)])
def test_a_first_kill_commissions_on_five_less_the_kill_itself(face, rank):
    assert rank_after(flies(pilot(rank=1), kills=1), commission=[face]) == rank


@pytest.mark.parametrize(("face", "rank"), [(7, 3), (8, 1)])
def test_a_second_kill_earns_one_more_roll(face, rank):
    sergeant = flies(pilot(rank=1), kills=1)
    rank_after(sergeant, commission=[7])
    assert rank_after(flies(sergeant, kills=1), commission=[face]) == rank


@pytest.mark.parametrize(("faces", "rank"), [([6], 3), ([7, 7], 3), ([7, 8], 1)])
def test_two_kills_at_once_are_rolled_for_one_by_one(faces, rank):
    assert rank_after(flies(pilot(rank=1), kills=2), commission=faces) == rank


@pytest.mark.parametrize(("rank", "kills", "after"), [(1, 3, 3), (2, 2, 2), (2, 3, 3)])
def test_three_kills_commission_any_nco_without_a_roll(rank, kills, after):
    assert rank_after(flies(pilot(rank=rank), kills=kills)) == after


@pytest.mark.parametrize(
    ("missions", "kills", "leaves"), [(24, 2, None), (25, 2, Standing.DESK), (25, 3, None)]
)
def test_rank_two_goes_to_a_desk_at_twenty_five_missions_in_all(missions, kills, leaves):
    warrant_officer = pilot(rank=2, missions=missions, kills=kills, at_rank=(10, 0))
    assert roll_for_promotion(warrant_officer, umpire()) is leaves


@pytest.mark.parametrize("rank", [3, 4])
def test_a_junior_officer_rolls_at_ten_missions_in_rank_and_then_every_third_at_one_better(rank):
    officer = pilot(rank=rank, missions=50, at_rank=(9, 0))
    assert rank_after(officer) == rank
    assert rank_after(flies(officer), promotion_junior=[7]) == rank
    assert rank_after(flies(officer, 2)) == rank
    assert rank_after(flies(officer), promotion_junior=[8]) == rank
    assert rank_after(flies(officer, 3), promotion_junior=[8]) == rank + 1


@pytest.mark.parametrize(("kills", "at_most"), [(0, 6), (2, 8)])
def test_each_kill_at_the_current_rank_takes_one_off(kills, at_most):
    for face, rank in [(at_most, 4), (at_most + 1, 3)]:
        officer = pilot(kills=9, at_rank=(10, kills))
        assert rank_after(officer, promotion_junior=[face]) == rank


def test_a_kill_earns_a_junior_officer_no_roll():
    officer = pilot(at_rank=(10, 0))
    rank_after(officer, promotion_junior=[7])
    assert rank_after(flies(officer, kills=1)) == 3


SENIOR = [(5, 40, "promotion-rank-5", 5), (6, 60, "promotion-senior", 4)]
SENIOR += [(7, 80, "promotion-senior", 4)]


@pytest.mark.parametrize(("rank", "missions", "check", "at_most"), SENIOR)
def test_a_senior_officer_needs_missions_in_all_and_five_kills(rank, missions, check, at_most):
    assert rank_after(pilot(rank=rank, missions=missions - 1, kills=5)) == rank
    assert rank_after(pilot(rank=rank, missions=missions, kills=4)) == rank
    for face, after in [(at_most, rank + 1), (at_most + 1, rank)]:
        assert rank_after(pilot(rank=rank, missions=missions, kills=5), **{check: [face]}) == after


@pytest.mark.parametrize(("rank", "missions", "check", "at_most"), SENIOR)
def test_a_senior_officer_tries_again_after_five_missions_or_a_kill(rank, missions, check, at_most):
    officer = pilot(rank=rank, missions=missions, kills=5)
    assert rank_after(officer, **{check: [10]}) == rank
    assert rank_after(flies(officer, 4)) == rank
    assert rank_after(flies(officer), **{check: [at_most + 1]}) == rank
    assert rank_after(flies(officer, kills=1), **{check: [at_most + 1]}) == rank + 1


def test_a_pilot_rises_one_rank_in_a_mission_however_much_he_has_done():
    assert rank_after(pilot(rank=5, missions=90, kills=20), promotion_rank_5=[1]) == 6


def test_rank_eight_leaves_for_the_hall_of_fame():
    war = in_combat()
    alter(man(war, "able"), rank=7, missions=79, kills=5)
    sequence.careers(war, umpire(promotion_senior=[4]))
    assert [row[0] for row in board(war, "hall-of-fame").rows] == ["Group Captain Able"]
    assert not man(war, "able").status.is_available


@pytest.mark.parametrize(
    ("record", "needs"),
    [
        (
            {"rank": 1, "missions": 4},
            "Pilot Officer: 3 more kills, or one and a roll of 5 or less, with -1 on the die."
            " Warrant Officer: 11 more missions with no kill",
        ),
        (
            {"rank": 2, "missions": 20, "kills": 2},
            "Pilot Officer: 1 more kill within 5 missions, or he goes to a desk",
        ),
        (
            {"at_rank": (7, 1)},
            "Flying Officer: 3 more missions, then a roll of 6 or less, with -1 on the die",
        ),
        (
            {"rank": 5, "missions": 38, "kills": 4},
            "Squadron Leader: 2 more missions and 1 more kill,"
            " then a roll of 5 or less, with -1 on the die",
        ),
        (
            {"rank": 6, "at_rank": (9, 2), "last_passed_over": Stint(7, 2)},
            "Wing Commander: 3 more missions, then a roll of 4 or less, with -2 on the die."
            " A kill brings that roll sooner, with -3",
        ),
        ({"rank": 1, "kills": 2, "at_rank": (5, 2)}, "Pilot Officer: 1 more kill"),
    ],
)
def test_a_card_says_what_the_next_rank_needs(record, needs):
    assert promotion.next_rank(pilot(**record), BOOK) == needs
