import pytest

from opsroom import BadAnswer
from opsroom.rulesets.long_haul import sequence
from opsroom.rulesets.long_haul.state import Encounter, Force, Month, Task
from tests.rulesets.long_haul.dispersal import LUFTWAFFE, RAF, at_war, board, man, umpire


def lined_up(war, raf=Task.CAP, luftwaffe=Task.SWEEP, **script):
    war.encounter = Encounter({RAF: Force(RAF, raf), LUFTWAFFE: Force(LUFTWAFFE, luftwaffe)})
    sequence.line_up(war, told := umpire(**script))
    return told


def flying(war, side=RAF):
    return {sortie.pilot: sortie.machine for sortie in war.encounter.forces[side].sorties}


def in_repair(war, *numbers, side=RAF):
    for number in numbers:
        war.sections[side].machines[number - 1].repaired_for = 99
    return war


def test_numbers_are_agreed_openly_and_pilots_picked_under_seal():
    war = at_war()
    picks = [["able", "charlie", "dog"], ["dora"]]
    told = lined_up(war, numbers=[{"raf": 3, "luftwaffe": 1}], line_up=picks)
    assert [list(flying(war, side)) for side in (RAF, LUFTWAFFE)] == picks
    assert "Luftwaffe fighters: 1" in told.told("raf")
    assert "Dora" in told.told("luftwaffe")
    assert "Dora" not in told.told("raf")


def test_the_raf_flies_at_least_a_vic_until_it_learns_better():
    war = at_war()
    with pytest.raises(BadAnswer, match="from 3 to 4, not 2"):
        lined_up(war, numbers=[{"raf": 2}])
    war.sections[RAF].flexible_formations = True
    lined_up(war, numbers=[{"raf": 2}])
    assert len(flying(war)) == 2


def test_the_reserve_flies_only_in_place_of_another():
    lined_up(war := at_war())
    assert list(flying(war).values()) == [1, 2, 3, 4]
    lined_up(in_repair(war, 2))
    assert list(flying(war).values()) == [1, 3, 4, 5]


def test_pilots_with_no_aircraft_are_grounded_even_below_a_vic():
    lined_up(war := in_repair(at_war(), 1, 2, 3))
    assert flying(war) == {"able": 4, "baker": 5}


def test_against_a_side_with_no_aircraft_a_mission_counts_for_promotion_but_not_quality():
    lined_up(war := in_repair(at_war(), 1, 2, 3, 4, 5))
    assert sequence.sighting(war, umpire()) is sequence.careers
    sequence.careers(war, umpire())
    anton, able = man(war, "anton"), man(war, "able")
    assert (anton.at_rank.missions, anton.at_quality.missions) == (1, 0)
    assert (able.at_rank.missions, war.missions()) == (0, 1)


def test_with_no_aircraft_on_either_side_the_day_passes_unasked():
    war = in_repair(in_repair(at_war(), 1, 2, 3, 4, 5), 1, 2, 3, 4, 5, side=LUFTWAFFE)
    assert lined_up(war).asked == {}
    assert sequence.sighting(war, umpire()) is sequence.careers


def test_the_strike_player_proposes_his_number_and_picks_his_ordnance():
    war = at_war(Month.MAY)
    plan = {"fighters": 2, "ordnance": "four 50 kg bombs"}
    lined_up(war, luftwaffe=Task.STRIKE, strike=[plan])
    sequence.sighting(war, umpire(first_sighting=[9, 1]))
    briefing = board(war, "briefing").facts
    assert briefing["Luftwaffe"] == "Strike, 2 x Bf 109E-3, with four 50 kg bombs"


def test_escorted_bombers_get_fresh_secret_crews():
    war = at_war(Month.MAY)
    told = lined_up(
        war,
        Task.ESCORT,
        Task.ESCORT,
        numbers=[{"raf_bombers": 2, "luftwaffe_bombers": 1}],
        quality_average=[4, 9],
        quality_good=[9],
    )
    crews = [[crew.quality for crew in force.bombers] for force in war.encounter.forces.values()]
    assert crews == [["Green", "Regular"], ["Veteran"]]
    assert "Veteran" in told.told("luftwaffe")
    assert "Veteran" not in told.told("raf")
