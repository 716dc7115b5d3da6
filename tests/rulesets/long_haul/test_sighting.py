import pytest

from opsroom import BadAnswer
from opsroom.rulesets.long_haul import RULES, sequence
from opsroom.rulesets.long_haul.rules.sighting import choose_ground, seek_the_enemy
from opsroom.rulesets.long_haul.state import (
    BomberCrew,
    Force,
    Month,
    Quality,
    Scenario,
    Task,
    Trait,
)
from tests.rulesets.long_haul.dispersal import (
    BOOK,
    LUFTWAFFE,
    RAF,
    airborne,
    at_war,
    board,
    man,
    umpire,
)

CAP, SWEEP, ESCORT, STRIKE, _ = Task
RAF_FIRST, LUFTWAFFE_FIRST = [9, 1], [1, 9]


def sight(war, dice=RAF_FIRST, **script):
    sequence.sighting(war, told := umpire(first_sighting=dice, **script))
    return told


def credit(war):
    """Each RAF pilot's missions for promotion, and for quality."""
    sequence.careers(war, umpire())
    return [
        (each.at_rank.missions, each.at_quality.missions)
        for each in war.sections[RAF].roster.serving
    ]


@pytest.mark.parametrize(
    ("dice", "first"), [([6, 5], RAF), ([5, 6], LUFTWAFFE), ([5, 5, 1, 2], LUFTWAFFE)]
)
def test_the_higher_die_sights_first_and_ties_are_rolled_again(dice, first):
    sight(war := airborne(at_war()), dice)
    assert war.encounter.first_sighter is first


def test_a_veteran_leader_and_any_keen_eyes_add_one_each_in_secret():
    war = airborne(at_war(), numbers=(4, 3))
    man(war, "able").quality = man(war, "bruno").quality = Quality.VETERAN
    for name in ("charlie", "dog", "dora"):
        man(war, name).traits = [Trait.KEEN_EYES]
    told = sight(war)
    assert [roll.modifiers for roll in told.rolls] == [{"veteran leader": 1, "keen eyes": 1}, {}]
    assert "keen eyes" not in told.told("luftwaffe")


MATRIX = {
    CAP: {CAP: "neutral", ESCORT: "friendly/neutral", STRIKE: "friendly", SWEEP: "friendly"},
    ESCORT: {
        CAP: "enemy",
        ESCORT: "neutral",
        STRIKE: "friendly/neutral",
        SWEEP: "friendly/neutral",
    },
    STRIKE: {CAP: "enemy", ESCORT: "neutral/enemy", SWEEP: "friendly/neutral"},
    SWEEP: {CAP: "enemy", ESCORT: "neutral/enemy", STRIKE: "neutral/enemy", SWEEP: "neutral"},
}


@pytest.mark.parametrize(
    ("sighter", "meets"), [(sighter, meets) for sighter in MATRIX for meets in MATRIX[sighter]]
)
def test_the_matrix_gives_the_ground_and_only_the_more_hostile_choice_is_bold(sighter, meets):
    grounds = MATRIX[sighter][meets].split("/")
    for bold, ground in enumerate(grounds):
        ours, theirs = Force(RAF, sighter), Force(LUFTWAFFE, meets)
        choose_ground(ours, theirs, 0, told := umpire(ground=[ground] * (len(grounds) - 1)), "RAF")
        assert (ours.ground, ours.bold, bool(told.asked)) == (ground, bold, len(grounds) > 1)
        assert {ours.ground, theirs.ground} in ({"neutral"}, {"friendly", "enemy"})


@pytest.mark.parametrize(
    ("raf", "luftwaffe", "dice", "scenario"),
    [
        (CAP, CAP, RAF_FIRST, Scenario.FIGHTERS),
        (CAP, SWEEP, LUFTWAFFE_FIRST, Scenario.FIGHTERS),
        (SWEEP, SWEEP, RAF_FIRST, Scenario.FIGHTERS),
        (SWEEP, STRIKE, LUFTWAFFE_FIRST, Scenario.FIGHTERS),
        (CAP, STRIKE, RAF_FIRST, Scenario.FIGHTERS),
        (CAP, STRIKE, LUFTWAFFE_FIRST, Scenario.JABOS),
        (CAP, ESCORT, RAF_FIRST, Scenario.BOMBERS),
        (ESCORT, STRIKE, LUFTWAFFE_FIRST, Scenario.BOMBERS),
        (ESCORT, SWEEP, RAF_FIRST, Scenario.BOMBERS),
        (ESCORT, ESCORT, RAF_FIRST, Scenario.BOMBERS),
    ],
)
def test_the_briefing_names_the_scenario(raf, luftwaffe, dice, scenario):
    sight(war := airborne(at_war(), raf, luftwaffe), dice)
    assert board(war, "briefing").title == scenario


@pytest.mark.parametrize(
    ("month", "scale"), [(Month.JUNE, "tactical"), (Month.JULY, "operational")]
)
def test_the_briefing_gives_the_scale_and_the_rafs_limits(month, scale):
    sight(war := airborne(at_war(month)))
    facts = board(war, "briefing").facts
    assert (facts["Scale"], facts["RAF guns"]) == (scale, "not harmonised")
    assert facts["RAF formations"] == "no smaller than 3"


def test_jabos_over_england_takes_two_and_four_and_the_rest_gain_no_mission():
    war = airborne(at_war(pilots=5), CAP, STRIKE)
    sight(war, LUFTWAFFE_FIRST, jabos=[["baker", "dog"], ["anton", "bruno", "caesar", "emil"]])
    assert [len(force.sorties) for force in war.encounter.forces.values()] == [2, 4]
    assert board(war, "briefing").facts["Leave out"].startswith("two Bofors, all 94 mm")
    assert credit(war) == [(0, 0), (1, 1), (0, 0), (1, 1), (0, 0)]


def test_nobody_is_withdrawn_from_jabos_within_its_limits():
    assert sight(airborne(at_war(), CAP, STRIKE, numbers=(2, 4)), LUFTWAFFE_FIRST).asked == {}


@pytest.mark.parametrize("enemy", [CAP, SWEEP, STRIKE, ESCORT])
def test_a_refused_combat_counts_for_promotion_but_not_for_quality(enemy):
    sight(war := airborne(at_war(), ESCORT, enemy), escort=["refuse"])
    assert credit(war) == [(1, 0)] * 4
    assert man(war, "anton").at_rank.missions == 1


@pytest.mark.parametrize(("fighters", "most"), [(1, 1), (3, 1), (4, 2), (5, 2)])
def test_an_escort_detaches_up_to_half_rounded_down_but_at_least_one(fighters, most):
    war = airborne(at_war(pilots=fighters), ESCORT, CAP)
    with pytest.raises(BadAnswer):
        sight(war, escort=[f"detach-{most + 1}"])
    sight(war, escort=[f"detach-{most}"])
    assert len(war.encounter.forces[RAF].fighting) == most


def test_those_left_with_the_bombers_are_unopposed():
    war = airborne(at_war(), ESCORT, ESCORT)
    war.encounter.forces[RAF].bombers = [BomberCrew("Crew", Quality.GREEN)]
    sight(war, escort=["detach-1"], detachment=[["baker"]])
    assert board(war, "briefing").facts["RAF"] == "Escort, 1 x Hurricane I"
    assert board(war, "briefing").facts["RAF bombers"].startswith("fly on")
    assert credit(war) == [(1, 0), (1, 1), (1, 0), (1, 0)]


def test_an_escort_that_is_seen_first_has_no_say():
    assert "escort" not in sight(airborne(at_war(), ESCORT, CAP), LUFTWAFFE_FIRST).asked


def test_a_malfunction_is_rolled_in_secret_just_before_first_sighting():
    war = airborne(at_war())
    war.sections[RAF].malfunctions = 1
    told = sight(war, malfunction=[1])
    assert [roll.rule for roll in told.rolls][:2] == ["malfunction", "first-sighting"]
    assert "guns jam" not in told.told("luftwaffe")
    assert sum("guns jam" in each for each in board(war, "line-up-raf").facts.values()) == 1
    assert war.sections[RAF].malfunctions == 0


def test_a_pilot_who_turns_back_gains_no_mission_and_the_enemy_does_not_know():
    war = airborne(at_war())
    war.sections[RAF].malfunctions = 1
    sight(war, malfunction=[9])
    assert board(war, "briefing").facts["RAF"] == "CAP, 4 x Hurricane I"
    assert sorted(credit(war)) == [(0, 0), (1, 1), (1, 1), (1, 1)]


def test_a_malfunction_outlasts_an_unopposed_mission():
    war = airborne(at_war(), numbers=(4, 0))
    war.sections[RAF].malfunctions = 1
    sight(war, dice=[])
    assert war.sections[RAF].malfunctions == 1


def test_line_ups_are_secret_until_the_result_is_to_be_entered():
    def audiences():
        return [each.audience for each in RULES.all_boards(war, BOOK) if "line-up" in each.id]

    sight(war := airborne(at_war()))
    assert audiences() == [("raf",), ("luftwaffe",)]
    assert sequence.briefing(war, umpire(result=["enter"])) is sequence.debrief
    assert audiences() == [None, None]


def sighted_by_the_raf(tasks, quality, **script):
    war = airborne(at_war(), *tasks)
    for each in war.sections[RAF].present:
        each.quality = quality
    seek_the_enemy(war.encounter, war, umpire(first_sighting=[10, 1], **script))
    return war.encounter


@pytest.mark.parametrize(
    ("enemy", "quality", "fighting"),
    [
        (Task.SWEEP, Quality.REGULAR, 4),
        (Task.STRIKE, Quality.REGULAR, 2),
        (Task.ESCORT, Quality.REGULAR, 2),
        (Task.SWEEP, Quality.GREEN, None),
    ],
)
def test_an_escort_would_detach_after_easy_prey_and_refuse_a_better_enemy(enemy, quality, fighting):
    encounter = sighted_by_the_raf((Task.ESCORT, enemy), quality)
    assert (encounter.scenario and len(encounter.forces[RAF].fighting)) == fighting


@pytest.mark.parametrize(
    ("quality", "is_bold"), [(Quality.REGULAR, False), (Quality.VETERAN, True)]
)
def test_a_side_with_a_clear_edge_would_take_the_bolder_ground(quality, is_bold):
    assert sighted_by_the_raf((Task.CAP, Task.ESCORT), quality).forces[RAF].bold is is_bold
