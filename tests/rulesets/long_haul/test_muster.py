import pytest

from opsroom.rulesets.long_haul import sequence
from opsroom.rulesets.long_haul.rules.replacements import muster
from opsroom.rulesets.long_haul.state import Month, Quality, Standing
from tests.players import sheet
from tests.rulesets.long_haul.dispersal import (
    LUFTWAFFE,
    RAF,
    at_war,
    board,
    debriefed,
    in_combat,
    man,
    on_mission,
    present,
    umpire,
)


def wound(war, name, missions):
    debriefed(in_combat(war), {name: {"wounded": True}}, wound=[7], recovery=[missions])


def mustered(war, mission, side=RAF, **script):
    muster(war.sections[side], on_mission(war, mission), told := umpire(**script))
    return told


@pytest.mark.parametrize(
    ("side", "rank", "table"),
    [
        (RAF, 5, "quality-limited"),
        (RAF, 6, "quality-average"),
        (LUFTWAFFE, 5, "quality-good"),
        (LUFTWAFFE, 6, "quality-excellent"),
    ],
)
def test_a_leader_of_rank_six_draws_replacements_from_the_next_better_table(side, rank, table):
    war = at_war()
    section = war.sections[side]
    section.leader.rank = rank
    section.strike_off(section.holder(3), Standing.KILLED, war.date)
    assert mustered(war, 2, side, **{table: [10]}).rolls[0].rule == table
    assert (section.holder(3).quality, section.holder(3).rank) == (Quality.VETERAN, 4)


def test_the_new_leader_is_chosen_before_the_replacement_is_rolled():
    war = at_war()
    man(war, "able").rank, man(war, "charlie").rank = 6, 4
    war.sections[RAF].strike_off(man(war, "able"), Standing.KILLED, war.date)
    mustered(war, 2, quality_limited=[10])
    assert war.sections[RAF].leader.id == "charlie"


def test_a_man_who_is_out_for_two_missions_misses_exactly_two():
    wound(war := at_war(), "baker", missions=2)
    mustered(war, 2, quality_limited=[1])
    mustered(war, 3)
    assert "baker" not in present(war)
    mustered(war, 4)
    assert present(war) == ["able", "baker", "charlie", "dog"]
    assert [each.status for each in war.sections[RAF].roster.gone] == [Standing.TRANSFERRED]


def test_the_owner_may_keep_the_stand_in_instead():
    wound(war := at_war(), "baker", missions=1)
    mustered(war, 2, quality_limited=[1])
    stand_in = war.sections[RAF].holder(1)
    mustered(war, 3, place_kept=[stand_in.id])
    assert (stand_in.status.is_available, man(war, "baker").status) == (True, Standing.TRANSFERRED)


def test_a_stand_in_is_wounded_before_the_man_he_replaced_is_back():
    wound(war := at_war(), "baker", missions=2)
    raf = war.sections[RAF]
    mustered(war, 2, quality_limited=[10])
    first = raf.holder(1)
    wound(war, first.id, missions=4)
    mustered(war, 3, quality_limited=[1])
    second = raf.holder(1)
    assert [row[-1] for row in board(war, "roster-raf").rows[1:4]] == [
        "in hospital; back for mission 4 (October, week 2)",
        "in hospital; back for mission 7 (October, week 4)",
        f"standing in for Baker and {first.name}",
    ]

    mustered(war, 4, place_kept=["baker"])
    assert (raf.holder(1).id, second.status) == ("baker", Standing.TRANSFERRED)
    mustered(war, 7, place_kept=[first.id])
    assert (raf.holder(1), man(war, "baker").status) == (first, Standing.TRANSFERRED)
    assert len(raf.roster.serving) == 4


def test_a_man_who_returns_to_an_empty_place_takes_it_and_nobody_is_rolled():
    wound(war := at_war(), "baker", missions=1)
    raf = war.sections[RAF]
    mustered(war, 2, quality_limited=[1])
    raf.strike_off(raf.holder(1), Standing.KILLED, war.date)
    assert mustered(war, 3).told() == "Baker is back."


def test_the_senior_pilot_leads_until_the_leader_is_back():
    wound(war := at_war(), "able", missions=1)
    mustered(war, 2, quality_limited=[1])
    assert war.sections[RAF].leader.id == "baker"
    mustered(war, 3)
    assert war.sections[RAF].leader.id == "able"


def test_a_senior_man_who_returns_takes_over_from_an_acting_leader():
    war = at_war()
    man(war, "dog").rank = 6
    wound(war, "able", missions=9)
    wound(war, "dog", missions=1)
    mustered(war, 2, quality_limited=[1, 1])
    assert war.sections[RAF].leader.id == "baker"
    mustered(war, 3)
    assert war.sections[RAF].leader.id == "dog"


def test_a_section_that_is_wiped_out_finds_a_leader_among_its_replacements():
    war = in_combat(at_war(pilots=2))
    lost = {"fate": "down"}
    killed = {"pilot": "killed"}
    debriefed(war, {"raf-1": lost, "raf-2": lost, "able": killed, "baker": killed})
    sequence.careers(war, umpire())
    mustered(war, 2, quality_limited=[1, 10])
    assert war.sections[RAF].leader.quality is Quality.VETERAN


class TestAPilotWhoWasSpared:
    def away_for_one_mission(self, war, name):
        wound(war, name, 1)
        man(war, name).spared = True
        mustered(war, war.date.mission + 1, **{"quality-limited": [10]})
        return war.sections[RAF].holder(man(war, name).place)

    def test_keeps_his_place_from_a_better_stand_in(self):
        stand_in = self.away_for_one_mission(war := at_war(), "dog")
        mustered(war, 3)
        assert (present(war)[3], stand_in.status) == ("dog", Standing.TRANSFERRED)

    def test_stays_beside_a_stand_in_who_was_spared_too(self):
        stand_in = self.away_for_one_mission(war := at_war(), "dog")
        stand_in.spared = True
        mustered(war, 3)
        assert present(war)[3:] == ["dog", stand_in.id]

    def test_is_never_sent_away_by_auto_play(self, new):
        campaign = new("long-haul", seed=11, campaign="II", spare_pilots=True)
        campaign.auto(missions=20)
        spared = {next(iter(e.mentions)) for e in campaign.log() if "but is spared" in e.text}
        assert any(
            " keeps the place" in e.text and spared & e.mentions.keys() for e in campaign.log()
        )
        assert "transferred" not in [sheet(campaign, each)["status"] for each in spared]


@pytest.mark.parametrize(("month", "kills"), [(Month.JANUARY, 0), (Month.APRIL, 0), (Month.MAY, 6)])
def test_an_raf_replacement_brings_no_kills_and_is_no_ace_before_may_1940(month, kills):
    war = at_war(month)
    war.sections[RAF].strike_off(man(war, "dog"), Standing.KILLED, war.date)
    mustered(
        war, war.date.mission, quality_limited=[10], earlier_kills_veteran=[10] if kills else []
    )
    newcomer = war.sections[RAF].holder(3)
    assert (newcomer.kills, newcomer.is_ace) == (kills, kills > 0)


def test_the_pilots_page_says_who_leads_who_is_away_until_when_and_who_stands_in():
    wound(war := at_war(), "able", missions=2)
    man(war, "baker").kills, man(war, "baker").earlier_kills = 3, 2
    mustered(war, 2, quality_limited=[7])
    assert [card.note for card in board(war, "cards-raf").cards[:3]] == [
        "Regular; in hospital; back for mission 4 (October, week 2)",
        "Regular; standing in for Able",
        "Regular; acting leader",
    ]
    assert board(war, "leading-scorers").rows[0][:2] == ["Pilot Officer Baker", "3 (2 earlier)"]
