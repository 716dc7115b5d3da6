from dataclasses import replace

import pytest

from opsroom.airwar.missions.engagement import Lethality, Objective, Role
from tests.airwar.engagements import (
    FIGHTS,
    combatant,
    engagement,
    fights,
    flight,
    formation,
    losses,
)


def reds_share_of_kills(met):
    fought = fights(met)
    return losses(fought, "blue") / (losses(fought, "red") + losses(fought, "blue"))


def red_succeeded(fight):
    return formation(fight, "red").succeeded_against(formation(fight, "blue"))


@pytest.mark.parametrize("lethality", Lethality)
def test_a_mirror_match_is_even(lethality):
    met = engagement(flight("red", 4), flight("blue", 4), lethality)
    assert reds_share_of_kills(met) == pytest.approx(0.5, abs=0.035)


@pytest.mark.parametrize(
    "met",
    [
        engagement(flight("red", 5), flight("blue", 4)),
        engagement(flight("red", 4, quality=1), flight("blue", 4)),
        engagement(flight("red", 4, skill=1), flight("blue", 4)),
        engagement(flight("red", 4), flight("blue", 4), drop="red"),
    ],
    ids=["numbers", "aircraft", "skill", "the drop"],
)
def test_an_advantage_helps(met):
    assert reds_share_of_kills(met) > 0.535


def test_the_order_of_flights_and_rosters_changes_nothing():
    red, blue = flight("red", 3), flight("blue", 4)
    red.aircraft[0] = replace(red.aircraft[0], quality=2)
    backwards = [replace(each, aircraft=each.aircraft[::-1]) for each in (blue, red)]

    def hits(met):
        return [combatant(fight, "red-1").hit_by for fight in fights(met, 50)]

    assert any(hits(engagement(red, blue)))
    assert hits(engagement(red, blue)) == hits(engagement(*backwards))


def test_a_flight_runs_from_bad_odds_and_mostly_gets_away():
    fought = fights(engagement(flight("red", 2), flight("blue", 6)))
    assert all(formation(fight, "red").fled for fight in fought)
    assert losses(fought, "red") < 0.15 * 2 * FIGHTS


def test_a_strike_gets_through_more_often_against_fewer_defenders():
    def through(defenders):
        met = engagement(flight("red", 4, objective=Objective.STRIKE), flight("blue", defenders))
        return sum(red_succeeded(fight) for fight in fights(met, 500))

    assert through(3) > through(5) > 0


def raid(bombers, escorts):
    fighters = flight("red", escorts, objective=Objective.STRIKE)
    laden = flight("bomber", bombers, role=Role.BOMBER)
    return replace(fighters, aircraft=fighters.aircraft + laden.aircraft)


def test_escorts_draw_fire_from_their_bombers():
    fought = fights(engagement(raid(3, 3), flight("blue", 4)))
    assert hits_on(fought, "bomber-1") < 0.75 * hits_on(fought, "red-1")


def hits_on(fought, aircraft):
    return sum(len(combatant(fight, aircraft).hit_by) for fight in fought)


def test_an_escort_cannot_do_its_bombers_job():
    fought = fights(engagement(raid(1, 6), flight("blue", 5), drop="blue"))
    stopped = [fight for fight in fought if not formation(fight, "red").struck]
    bomber_down = [fight for fight in stopped if combatant(fight, "bomber-1").down]
    assert bomber_down
    assert not any(red_succeeded(fight) for fight in bomber_down)


def test_nobody_leaves_a_fight_to_the_finish():
    fought = fights(engagement(flight("red", 1), flight("blue", 1, skill=5), to_the_finish=True))
    reds = [(formation(fight, "red"), combatant(fight, "red-1")) for fight in fought]
    assert any(only.battered and not only.down for _, only in reds)
    assert all(not red.fled and (only.down or only in red.flying) for red, only in reds)


def test_some_of_those_shot_down_do_not_get_out():
    red = [
        combatant(fight, "red-1")
        for fight in fights(engagement(flight("red", 4), flight("blue", 4)))
    ]
    assert not any(each.killed for each in red if not each.down)
    killed = [bool(each.killed) for each in red if each.down]
    assert sum(killed) / len(killed) == pytest.approx(0.25, abs=0.05)


def test_neither_of_two_equal_remnants_holds_the_table():
    red, blue = flight("red", 3, quality=1), flight("blue", 2, quality=1)
    fought = fights(engagement(red, blue, Lethality.HISTORICAL))
    sides = (fight.formations for fight in fought)
    level = [(a, b) for a, b in sides if len(a.flying) == len(b.flying) > 0]
    assert level
    assert not any(a.succeeded_against(b) or b.succeeded_against(a) for a, b in level)


def test_a_flight_that_runs_at_once_has_no_more_engaged_than_it_had_pursuers():
    for fight in fights(engagement(flight("red", 3), flight("blue", 6))):
        red, blue = (formation(fight, side).combatants for side in ("red", "blue"))
        assert sum(each.engaged for each in red) <= sum(each.engaged for each in blue)


def test_poor_guns_score_less_and_make_an_aircraft_no_easier_to_hit():
    plain, poor = (
        combatant(fights(engagement(flight("red", 1, **build), flight("blue", 1)), 1)[0], "red-1")
        for build in ({}, {"guns": -1})
    )
    assert poor.rating.prowess == plain.rating.prowess
    assert poor.rating.firepower == pytest.approx(plain.rating.firepower / 1.2)
