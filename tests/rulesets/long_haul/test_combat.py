from dataclasses import astuple

import pytest

from opsroom import BadAnswer
from opsroom.rulesets.long_haul import sequence
from opsroom.rulesets.long_haul.rules import combat
from opsroom.rulesets.long_haul.state import (
    BomberCrew,
    Ground,
    Month,
    Quality,
    Standing,
    Tally,
    Task,
    Trait,
)
from tests.airwar.engagements import fights
from tests.rulesets.long_haul.dispersal import (
    BOOK,
    LUFTWAFFE,
    RAF,
    at_war,
    board,
    debriefed,
    down,
    in_combat,
    is_ready,
    man,
    on_mission,
    shot_down,
    umpire,
)

WOUNDED = {"able": {"wounded": True}}
SHOT_DOWN = {"raf-1": down()}


def score(war, name):
    pilot = man(war, name)
    return pilot.kills, pilot.probables, pilot.damaged


def with_bombers(war):
    war.encounter.forces[LUFTWAFFE].bombers = [BomberCrew("Crew", Quality.GREEN)] * 2
    return war


def test_nothing_happened_needs_no_debrief_and_is_a_combat_for_all():
    war = in_combat()
    assert sequence.briefing(war, umpire(result=["nothing"])) is sequence.careers
    sequence.careers(war, umpire())
    assert {each.at_quality.missions for each in war.everyone()} == {1}


def test_kills_probables_and_damaged_are_tallied_apart():
    report = shot_down(1, by="able") | {
        "luftwaffe-2": {"fate": "probable", "by": ["able"], "damaged-by": ["baker"]},
        "luftwaffe-3": {"fate": "damaged", "by": ["baker", "charlie"]},
    }
    debriefed(war := in_combat(), report)
    scores = [score(war, name) for name in ("able", "baker", "charlie")]
    assert scores == [(1, 1, 0), (0, 0, 2), (0, 0, 1)]
    assert war.sections[RAF].tally == Tally(kills=1, probables=1, damaged=3)
    assert war.sections[LUFTWAFFE].tally == Tally(lost=1)


@pytest.mark.parametrize(
    ("severe", "criticals", "claims"), [(False, 0, 0), (False, 1, 1), (True, 0, 1)]
)
def test_a_damaged_needs_severe_damage_or_a_critical_hit(severe, criticals, claims):
    hit = {"fate": "damaged", "by": ["able"], "severe": severe, "criticals": criticals}
    debriefed(war := in_combat(), {"luftwaffe-1": hit})
    assert score(war, "able") == (0, 0, claims)


def test_a_pilot_has_one_claim_on_a_victim():
    report = {"luftwaffe-1": {"fate": "probable", "by": ["able"], "damaged-by": ["able"]}}
    debriefed(war := in_combat(), report)
    assert score(war, "able") == (0, 1, 0)


@pytest.mark.parametrize("others", [{"by": ["able", "baker"]}, {"damaged-by": ["baker"]}])
def test_a_kill_goes_to_one_pilot_and_cancels_the_other_claims(others):
    with pytest.raises(BadAnswer):
        debriefed(in_combat(), {"luftwaffe-1": down("able") | others})


def test_a_collision_is_a_kill_for_each_even_if_he_dies_and_the_dead_make_no_rolls():
    war = in_combat()
    man(war, "able").at_rank.missions = 10
    debriefed(war, shot_down(1, by="able") | {"raf-1": down("anton"), "able": {"pilot": "killed"}})
    sequence.careers(war, told := umpire())
    assert (score(war, "able"), score(war, "anton"), told.rolls) == ((1, 0, 0), (1, 0, 0), [])
    assert board(war, "roll-of-honour").rows == [
        ["Pilot Officer Able", 1, "killed (October, week 1); RAF"]
    ]


def test_a_man_who_is_only_away_makes_his_rolls():
    war = in_combat()
    man(war, "able").at_rank.missions = 9
    debriefed(war, WOUNDED, wound=[7], recovery=[1])
    sequence.careers(war, umpire(promotion_junior=[6]))
    assert man(war, "able").rank == 4


def test_an_accident_is_a_loss_with_no_claimant():
    debriefed(war := in_combat(), SHOT_DOWN, bail_out_neutral=[1])
    assert [section.tally for section in war.sections.values()] == [Tally(lost=1), Tally()]


def test_a_bomber_is_a_kill_but_no_loss_to_the_section_and_its_gunners_score_nothing():
    war = with_bombers(in_combat(luftwaffe=Task.ESCORT))
    report = {"luftwaffe-bomber-1": down("baker"), "raf-1": down("luftwaffe-bomber-2-crew")}
    debriefed(war, report, bail_out_neutral=[1])
    tallies = [astuple(section.tally) for section in war.sections.values()]
    assert tallies == [(1, 0, 0, 1, 0), (0, 0, 0, 0, 0)]


@pytest.mark.parametrize(("bold", "vp"), [(False, 0), (True, 2)])
def test_the_more_hostile_ground_earns_a_vp_for_each_enemy_damaged_or_destroyed(bold, vp):
    war = in_combat()
    war.encounter.forces[RAF].bold = bold
    hit = {"fate": "damaged"}
    debriefed(war, shot_down(1, by="able") | {"luftwaffe-2": hit, "raf-1": hit})
    assert [section.tally.extra_vp for section in war.sections.values()] == [vp, 0]


@pytest.mark.parametrize(
    ("face", "recovery", "standing", "back_for"),
    [
        (6, [], Standing.PRESENT, None),
        (7, [1], Standing.IN_HOSPITAL, 3),
        (8, [10], Standing.IN_HOSPITAL, 12),
        (9, [], Standing.DISCHARGED, None),
        (10, [], Standing.KILLED, None),
    ],
)
def test_wounds(face, recovery, standing, back_for):
    debriefed(war := in_combat(), WOUNDED, wound=[face], recovery=recovery)
    assert (man(war, "able").status, man(war, "able").back_for) == (standing, back_for)


@pytest.mark.parametrize(
    ("ground", "standing"),
    [
        (Ground.FRIENDLY, Standing.PRESENT),
        (Ground.NEUTRAL, Standing.EVADING),
        (Ground.ENEMY, Standing.CAPTURED),
    ],
)
def test_a_pilot_bails_out_on_the_table_for_the_ground_below(ground, standing):
    war = in_combat()
    war.encounter.forces[RAF].ground = ground
    script = {f"bail-out-{ground}": [7], "evasion": [4] * (standing is Standing.EVADING)}
    debriefed(war, SHOT_DOWN, **script)
    assert man(war, "able").status is standing


def test_the_debrief_can_give_a_pilots_fate_instead():
    told = debriefed(war := in_combat(), SHOT_DOWN | {"able": {"pilot": "captured"}})
    assert (man(war, "able").status, told.rolls) == (Standing.CAPTURED, [])


@pytest.mark.parametrize(("recovery", "standing"), [(3, "evading"), (5, "in hospital")])
def test_a_wounded_evader_is_away_for_the_longer_of_the_two(recovery, standing):
    report = SHOT_DOWN | {"able": {"pilot": "evading", "wounded": True}}
    debriefed(war := in_combat(), report, evasion=[4], wound=[7], recovery=[recovery])
    able = man(war, "able")
    assert (able.status, able.back_for) == (standing, 2 + max(4, recovery))


@pytest.mark.parametrize(("fate", "standing"), [("killed", "in hospital"), ("captured", "evading")])
def test_a_spared_pilot_is_only_away(fate, standing):
    war = in_combat(at_war(spare_pilots=True))
    report = SHOT_DOWN | {"modelled": True, "able": {"pilot": fate}}
    debriefed(war, report, **{"recovery" if fate == "killed" else "evasion": [2]})
    assert man(war, "able").status == standing


def test_spare_pilots_does_not_reach_a_fight_on_the_table():
    debriefed(war := in_combat(at_war(spare_pilots=True)), WOUNDED, wound=[10])
    assert man(war, "able").status is Standing.KILLED


@pytest.mark.parametrize(
    ("month", "severe", "criticals", "missed"),
    [
        (Month.FEBRUARY, True, 9, 0),
        (Month.MARCH, False, 9, 0),
        (Month.MARCH, True, 9, 1),
        (Month.MAY, False, 0, 0),
        (Month.MAY, True, 0, 1),
        (Month.MAY, False, 1, 1),
        (Month.MAY, False, 4, 1),
        (Month.MAY, False, 5, 2),
        (Month.JUNE, True, 8, 3),
        (Month.JUNE, True, 9, 4),
    ],
)
def test_repairs_go_by_the_tempo(month, severe, criticals, missed):
    war = in_combat(at_war(month))
    today, machine = war.date.mission, war.sections[RAF].machines[0]
    debriefed(war, {"raf-1": {"fate": "damaged", "severe": severe, "criticals": criticals}})
    ready = [is_ready(machine, on_mission(war, today + ahead)) for ahead in range(1, 7)]
    assert ready.index(True) == missed


@pytest.mark.parametrize("lost_on", [81, 85])
def test_a_destroyed_aircraft_is_replaced_for_the_first_mission_of_the_next_week(lost_on):
    war = in_combat(on_mission(at_war(), lost_on))
    debriefed(war, SHOT_DOWN, bail_out_neutral=[1])
    machine = war.sections[RAF].machines[0]
    assert [is_ready(machine, on_mission(war, day)) for day in (85, 86)] == [False, True]


def test_the_model_is_told_of_skill_and_of_handicaps():
    war = in_combat(luftwaffe=Task.STRIKE)
    man(war, "able").quality = Quality.VETERAN
    man(war, "able").traits = [Trait.ACE, Trait.CRACK_SHOT]
    man(war, "baker").quality = Quality.RECRUIT
    war.encounter.forces[RAF].sorties[1].malfunction = "guns jam"
    war.encounter.forces[LUFTWAFFE].ordnance = "one 250 kg bomb"
    able, baker, _, _, anton, *_ = combat.question(war.encounter, war, BOOK).engagement.aircraft
    told = [(each.skill, each.quality, each.guns) for each in (able, baker, anton)]
    assert told == [(3, 0.5, -1), (-2, -0.5, -1), (0, -0.5, 0)]


def test_in_a_modelled_fight_half_the_single_hits_are_scratches_and_no_claim():
    war, hit, reported = in_combat(), 0, []
    question = combat.question(war.encounter, war, BOOK)
    for fight in fights(question.engagement):
        outcome = question.questionnaire.read_off(fight)
        for each in (each for side in fight.formations for each in side.combatants):
            if len(each.hit_by) == 1 and not each.down:
                hit += 1
                reported += [outcome.says(combat.CRITICALS, each.aircraft)] * (
                    each.aircraft.id in outcome.fates
                )
    assert set(reported) == {1}
    assert 0.45 < len(reported) / hit < 0.55
