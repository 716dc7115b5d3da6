"""After a combat, in order: scores, fates and repairs, then quality, medals and promotion."""

from opsroom import kit

from ..state import BOTH, Encounter, Force, Pilot, Section, Sortie, War
from . import combat, scores, wounds
from .combat import ALL_QUIET, CRITICALS, ESCAPE, NOMINATED, SEVERE
from .medals import award_outright, roll_for_a_medal
from .promotion import roll_for_promotion
from .quality import hail_an_ace, roll_for_quality


def debrief(encounter: Encounter, war: War, umpire: kit.Umpire, *, modelled: bool = False) -> None:
    question = combat.question(encounter, war, umpire.rulebook)
    outcome = question.put(BOTH, umpire, modelled=modelled)
    war.combats += 1
    sides = list(zip(encounter.forces.values(), question.engagement.flights, strict=True))
    for force, flight in sides:
        enemy = question.engagement.opposing(flight)
        scores.tally_scores(force, enemy, war.sections[force.side], outcome, umpire)
    for force, flight in sides:
        for aircraft in outcome.eventful(flight):
            _count_the_cost(aircraft, force, outcome, war, umpire)
    if not outcome.fates:
        umpire.say(ALL_QUIET, tone=kit.Tone.NEWS)


def _count_the_cost(
    aircraft: kit.Aircraft, force: Force, outcome: kit.Outcome, war: War, umpire: kit.Umpire
) -> None:
    """Nothing is kept of a bomber or its crew."""
    pilot, fate = aircraft.pilot, outcome.fate(aircraft)
    if not (sortie := force.sortie_of(pilot.id)):
        return
    sortie.nominated = outcome.says(NOMINATED, pilot)
    if fate is not kit.Fate.HOME:
        _see_to_the_aircraft(sortie, aircraft, outcome, war.sections[force.side], war, umpire)
    if fate is kit.Fate.DOWN:
        wounds.bail_out(pilot, outcome.says(ESCAPE, pilot), force.ground, war, umpire, outcome)
    if outcome.says(kit.WOUNDED, pilot) and not pilot.status.is_gone:
        wounds.tend_wound(pilot, war, umpire, outcome)


def _see_to_the_aircraft(
    sortie: Sortie,
    aircraft: kit.Aircraft,
    outcome: kit.Outcome,
    section: Section,
    war: War,
    umpire: kit.Umpire,
) -> None:
    machine = section.machines[sortie.machine - 1]
    if outcome.fates[aircraft.id] is kit.Fate.DOWN:
        section.tally.lost += 1
        machine.replaced_in = war.date.week + 1
        news = "is lost, and will be replaced next week"
    else:
        severe, criticals = outcome.says(SEVERE, aircraft), outcome.says(CRITICALS, aircraft)
        missed = wounds.repair(machine, severe, criticals, war, umpire)
        news = (
            f"will miss {kit.counted(missed, 'mission')}" if missed else "is fit to fly next time"
        )
    umpire.say("{aircraft.pilot}'s {aircraft.type} {news}.", aircraft=aircraft, news=news)


def advance_careers(encounter: Encounter, war: War, umpire: kit.Umpire) -> None:
    is_duel = encounter.is_duel
    for side, force in encounter.forces.items():
        for sortie in force.sorties:
            pilot = war.sections[side].roster[sortie.pilot]
            fought = encounter.scenario is not None and sortie.fights
            _write_up_the_log_book(pilot, sortie, fought, is_duel)
            hail_an_ace(pilot, umpire)
            award_outright(pilot, umpire)
            if fought and not pilot.status.is_gone:
                roll_for_quality(pilot, umpire)
            if not (is_duel or pilot.status.is_gone):
                roll_for_a_medal(pilot, sortie, umpire)
                _see_to_promotion(pilot, war, umpire)
    if war.amended and not is_duel:
        _catch_up_the_amended(war, umpire)


def _catch_up_the_amended(war: War, umpire: kit.Umpire) -> None:
    for pilot in [each for each in war.everyone() if each.id in war.amended]:
        hail_an_ace(pilot, umpire)
        award_outright(pilot, umpire)
        if not pilot.status.is_gone:
            _see_to_promotion(pilot, war, umpire)
    war.amended = []


def _see_to_promotion(pilot: Pilot, war: War, umpire: kit.Umpire) -> None:
    if pilot.id in war.amended:
        war.amended.remove(pilot.id)
    if leaving := roll_for_promotion(pilot, umpire):
        war.sections[pilot.side].strike_off(pilot, leaving, war.date)
        umpire.say("{pilot} is {leaving}.", tone=kit.Tone.NEWS, pilot=pilot, leaving=leaving)


def _write_up_the_log_book(pilot: Pilot, sortie: Sortie, fought: bool, is_duel: bool) -> None:
    pilot.at_quality.missions += fought
    pilot.at_quality.kills += sortie.kills
    if not is_duel:
        pilot.missions += 1
        pilot.at_rank.missions += 1
        pilot.at_rank.kills += sortie.kills
