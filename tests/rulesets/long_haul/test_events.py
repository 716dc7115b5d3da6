import pytest

from opsroom.engine.codec import to_json
from opsroom.rulesets.long_haul import sequence
from opsroom.rulesets.long_haul.rules.special_rules import type_flown
from opsroom.rulesets.long_haul.state import Month, Quality, Standing
from tests.rulesets.long_haul.dispersal import (
    BOOK,
    LUFTWAFFE,
    RAF,
    alter,
    at_war,
    board,
    debriefed,
    is_ready,
    man,
    present,
    shot_down,
    umpire,
)


def befall(war, raf=7, luftwaffe=7, **script):
    war.month_opened = None
    return sequence.random_events(war, umpire(random_event=[raf, luftwaffe], **script))


@pytest.mark.parametrize("face", [7, 10])
def test_each_side_rolls_and_seven_up_is_no_event(face):
    war = at_war()
    assert befall(war, face, face) is sequence.new_equipment
    assert to_json(war)["sections"] == to_json(at_war())["sections"]


def test_on_a_one_the_highest_rank_is_promoted_and_posted_and_the_next_leads():
    war = at_war(Month.MAY)
    man(war, "able").rank, man(war, "dog").rank = 5, 4
    befall(war, raf=1, quality_limited=[10], earlier_kills_veteran=[10])
    assert (man(war, "able").rank, man(war, "able").status) == (6, Standing.POSTED)
    assert war.sections[RAF].holder(0).rank == 5
    assert war.sections[RAF].leader.id == "dog"


def test_a_wing_commander_who_is_posted_goes_to_the_hall_of_fame():
    man(war := at_war(), "able").rank = 7
    befall(war, raf=1, quality_limited=[1])
    assert (man(war, "able").rank, man(war, "able").status) == (8, Standing.HALL_OF_FAME)


def test_a_section_with_no_lower_type_keeps_its_own_when_it_is_reassigned():
    (war := at_war()).month_opened = None
    sequence.random_events(war, told := umpire(random_event=[4, 7]))
    assert "is reassigned, and keeps the Hurricane I, for none is lower." in told.told()
    assert war.sections[RAF].lent_by == "RAF"


def test_after_a_posting_the_next_most_senior_takes_over_even_from_a_junior_leader():
    war = at_war()
    man(war, "baker").rank, man(war, "dog").rank = 6, 5
    befall(war, raf=1, quality_limited=[1])
    assert war.sections[RAF].leader.id == "dog"


@pytest.mark.parametrize(
    ("baker", "dice", "posted"),
    [
        ({"missions": 5}, [], "baker"),
        ({"missions": 3, "kills": 9}, [], "able"),
        ({"missions": 4, "kills": 1}, [], "baker"),
        ({"missions": 4}, [3, 3, 2, 9], "baker"),
        ({"missions": 4}, [9, 2], "able"),
    ],
)
def test_a_tie_in_rank_goes_by_missions_then_kills_then_a_die(baker, dice, posted):
    war = at_war()
    alter(man(war, "baker"), **baker)
    befall(war, raf=1, seniority=dice, quality_limited=[1])
    assert [each.id for each in war.sections[RAF].roster.gone] == [posted]


def test_on_a_two_a_pilot_is_away_for_a_dies_worth_of_missions_and_is_replaced():
    war = at_war(Month.NOVEMBER)
    befall(war, luftwaffe=2, leave_length=[3], quality_good=[4])
    away = [each for each in war.sections[LUFTWAFFE].roster.serving if not each.status.is_available]
    assert [(each.status, each.back_for) for each in away] == [(Standing.ON_LEAVE, 12)]
    assert (war.date.mission, len(present(war, LUFTWAFFE))) == (9, 4)


def test_on_a_three_a_malfunction_waits_for_the_next_combat():
    befall(war := at_war(), raf=3)
    assert [section.malfunctions for section in war.sections.values()] == [1, 0]


@pytest.mark.parametrize(
    ("side", "own", "lower"),
    [
        (RAF, "Spitfire II", "Spitfire I"),
        (RAF, "Spitfire I", "Hurricane I"),
        (RAF, "Hurricane I", "Hurricane I"),
        (LUFTWAFFE, "Bf 109E-7", "Bf 109E-4"),
        (LUFTWAFFE, "Bf 110C-4", "Bf 110C-1"),
    ],
)
def test_on_a_four_the_unit_changes_and_flies_the_next_lower_type_for_the_month(side, own, lower):
    war = at_war(Month.AUGUST)
    section = war.sections[side]
    section.type = own
    befall(war, **{side: 4}, new_unit=["No. 266"])
    assert section.unit == "No. 266"
    assert type_flown(section, Month.AUGUST, BOOK).name == lower
    assert type_flown(section, Month.SEPTEMBER, BOOK).name == own
    befall(war)
    assert section.unit == side.force


def test_on_a_five_the_owner_says_who_is_his_worst_pilot():
    war = at_war()
    befall(war, raf=5, worst_pilot=["baker"], quality_limited=[3])
    assert man(war, "baker").status is Standing.TRANSFERRED
    assert war.sections[RAF].holder(1).quality is Quality.GREEN


@pytest.mark.parametrize("faces", [(6, 7), (7, 6), (6, 6)])
def test_one_six_or_two_make_one_duel_between_the_highest_ranks(faces):
    war = at_war()
    man(war, "caesar").rank = 4
    assert befall(war, *faces) is sequence.briefing
    sorties = [sortie for force in war.encounter.forces.values() for sortie in force.sorties]
    assert [sortie.pilot for sortie in sorties] == ["able", "caesar"]
    assert board(war, "briefing").facts["Breaking off"] == "not before turn 10"


def test_a_duel_counts_for_quality_but_not_for_promotion_medals_or_the_calendar():
    war = at_war()
    able = man(war, "able")
    befall(war, raf=6)
    able.rank, able.quality, able.kills = 2, Quality.GREEN, 2
    man(war, "anton").kills = man(war, "anton").duel_kills = 5
    debriefed(war, shot_down(1, by="able"))
    man(war, "anton").at_rank.missions = 10

    assert sequence.careers(war, umpire(step_up_green=[6])) is sequence.new_equipment
    assert (able.quality, able.kills, able.official_kills) == (Quality.REGULAR, 3, 2)
    assert (able.rank, able.missions, man(war, "anton").medals) == (2, 4, {})
    assert war.date.mission == 1


def test_a_duels_losses_are_real():
    befall(war := at_war(), raf=6)
    report = {"raf-1": {"fate": "down"}, "able": {"wounded": True}}
    debriefed(war, report, bail_out_neutral=[1], wound=[7], recovery=[2])
    assert (man(war, "able").back_for, war.sections[RAF].tally.lost) == (3, 1)
    assert not is_ready(war.sections[RAF].machines[0], war)


def test_a_challenge_lapses_if_a_side_has_no_aircraft():
    war = at_war()
    for machine in war.sections[RAF].machines:
        machine.repaired_for = 2
    assert befall(war, luftwaffe=6) is sequence.new_equipment
