import pytest

from opsroom.airwar.people.medals import as_worn
from opsroom.rulesets.long_haul import sequence
from opsroom.rulesets.long_haul.rules import medals
from opsroom.rulesets.long_haul.state import Sortie, Trait
from tests.rulesets.long_haul.dispersal import (
    BOOK,
    LUFTWAFFE,
    debriefed,
    down,
    in_combat,
    man,
    pilot,
    shot_down,
    umpire,
)

CROSSES = ["knights-cross", "oak-leaves", "swords", "diamonds", "grand-cross"]


def holding(*held, **record):
    return pilot(medals=dict.fromkeys(held, 1), **record)


def won(flyer, kills=0, nominated=False, **script):
    before = dict(flyer.medals)
    sortie = Sortie(flyer.id, 1, kills=kills, nominated=nominated)
    medals.award_outright(flyer, umpire())
    medals.roll_for_a_medal(flyer, sortie, umpire(**script))
    return [medal for medal, times in flyer.medals.items() if times != before.get(medal)]


def offered(flyer, kills):
    told = umpire(military_medal=[10] * (flyer.medals == {}), dsm=[10] * bool(flyer.medals))
    medals.roll_for_a_medal(flyer, Sortie(flyer.id, 1, kills=kills), told)
    return [option.id for option in told.asked["medal"][0].options]


@pytest.mark.parametrize(("kills", "awarded"), [(4, []), (5, ["knights-cross"])])
def test_five_kills_win_the_knights_cross_even_if_scored_earlier(kills, awarded):
    assert won(pilot(side=LUFTWAFFE, kills=kills, earlier_kills=kills)) == awarded


@pytest.mark.parametrize(
    ("grade", "kills", "at_most"), [(1, 10, 4), (2, 30, 4), (3, 50, 2), (4, 80, 2)]
)
def test_each_higher_cross_is_tried_for_after_every_mission(grade, kills, at_most):
    medal, experte = CROSSES[grade], holding(*CROSSES[:grade], side=LUFTWAFFE, kills=kills - 1)
    assert won(experte) == []
    experte.kills = kills
    assert won(experte, **{medal: [at_most + 1]}) == []
    assert won(experte, **{medal: [at_most]}) == [medal]
    assert won(experte) == []


def test_crosses_come_in_order_with_one_roll_a_mission():
    assert won(pilot(side=LUFTWAFFE, kills=80), oak_leaves=[1]) == CROSSES[:2]


def test_a_fifth_kill_wins_the_knights_cross_for_a_man_who_does_not_come_back():
    war = in_combat()
    man(war, "anton").kills = 4
    report = {"raf-1": down("anton"), "able": {"pilot": "back"}}
    debriefed(war, report | {"luftwaffe-1": down(), "anton": {"pilot": "captured"}})
    sequence.careers(war, umpire())
    assert man(war, "anton").medals == {"knights-cross": 1}


def test_each_nation_gives_only_its_own_medals():
    assert won(pilot(kills=80)) == []
    assert won(pilot(side=LUFTWAFFE, kills=3), kills=3, nominated=True) == []


@pytest.mark.parametrize(
    ("medal", "rank", "held", "kills", "at_most", "rivals"),
    [
        ("military-medal", 2, [], 2, 7, True),
        ("dfm", 2, [], 2, 4, True),
        ("dfc", 3, [], 2, 4, False),
        ("dsm", 2, ["military-medal"], 3, 3, True),
        ("dso", 3, ["dfc"], 3, 3, True),
    ],
)
def test_the_rafs_medals(medal, rank, held, kills, at_most, rivals):
    for face, awarded in [(at_most, [medal]), (at_most + 1, [])]:
        flyer = holding(*held, rank=rank)
        assert won(flyer, kills, medal=[medal] * rivals, **{medal: [face]}) == awarded


@pytest.mark.parametrize("rank", [1, 3])
def test_one_kill_in_a_mission_wins_nothing(rank):
    assert won(pilot(rank=rank, kills=4), kills=1) == []


def test_the_dso_needs_three_kills_and_the_dfc():
    assert won(holding("dfc"), kills=2, dfc=[1]) == ["dfc"]
    assert won(holding("military-medal"), kills=3, dfc=[1]) == ["dfc"]


def test_the_dsm_needs_three_kills_and_the_military_medal_which_is_won_once():
    assert offered(pilot(rank=1), kills=3) == ["military-medal", "dfm"]
    assert offered(holding("military-medal", rank=1), kills=3) == ["dsm", "dfm"]
    assert won(holding("military-medal", rank=1), kills=2, dfm=[10]) == []


@pytest.mark.parametrize(("medal", "rank"), [("dfm", 1), ("dsm", 1), ("dfc", 3), ("dso", 3)])
def test_four_medals_can_be_won_again_as_bars(medal, rank):
    flyer = holding("military-medal", "dfc", medal, rank=rank)
    won(flyer, kills=3, medal=[medal], **{medal: [1]})
    assert as_worn(medals.medals_of(flyer.side, BOOK), flyer.medals).count(" and bar") == 1


@pytest.mark.parametrize("rank", [1, 7])
@pytest.mark.parametrize(("face", "awarded"), [(1, {"victoria-cross": 1}), (2, {})])
def test_any_rank_may_be_nominated_for_the_victoria_cross_in_the_debrief(rank, face, awarded):
    war = in_combat()
    man(war, "able").rank = rank
    debriefed(war, {"able": {"vc": True}})
    sequence.careers(war, umpire(victoria_cross=[face]))
    assert man(war, "able").medals == awarded


def test_an_nco_with_the_military_medal_and_three_kills_wins_the_dsm_before_his_commission():
    war = in_combat()
    able = man(war, "able")
    able.rank, able.kills, able.medals = 1, 2, {"military-medal": 1}
    debriefed(war, shot_down(3, by="able"))
    sequence.careers(war, told := umpire(step_up_regular=[10], medal=["dsm"], dsm=[3]))
    assert told.told().splitlines()[-2:] == [
        "Able is awarded the Distinguished Service Medal.",
        "Able is promoted to Pilot Officer.",
    ]


def test_a_dso_a_vc_or_the_oak_leaves_makes_a_hero():
    flyers = [holding("dfc"), pilot(), holding("knights-cross", side=LUFTWAFFE, kills=10), pilot()]
    won(flyers[0], kills=3, dso=[1])
    won(flyers[1], nominated=True, victoria_cross=[1])
    won(flyers[2], oak_leaves=[1])
    won(flyers[3], kills=2, dfc=[1])
    assert [Trait.HERO in each.traits for each in flyers] == [True, True, True, False]


def test_a_card_says_what_the_next_medal_needs():
    experte = holding("knights-cross", side=LUFTWAFFE, kills=7)
    assert medals.next_medal(experte, BOOK) == "Oak Leaves: 3 more kills, a roll of 4 or less"
    assert medals.next_medal(pilot(), BOOK) == (
        "Distinguished Flying Cross: 2 kills in one mission, a roll of 4 or less."
        " Victoria Cross: a nomination, a roll of 1 or less"
    )
