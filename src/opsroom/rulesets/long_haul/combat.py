"""Taking the result of a combat: claims first, and then what it cost."""

from dataclasses import replace

from opsroom.airwar.missions.briefing import ENTER, NOTHING, ask_how_it_went, take_result
from opsroom.airwar.missions.details import SPARED, WOUNDED
from opsroom.airwar.missions.engagement import Aircraft, Fate, Flight
from opsroom.airwar.missions.outcome import Outcome
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Option
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.long_haul import casualties, claims, debriefs
from opsroom.rulesets.long_haul.debriefs import CRITICALS, ESCAPE, NOMINATED, SEVERE
from opsroom.rulesets.long_haul.encounter import Encounter, Force, Sortie
from opsroom.rulesets.long_haul.section import Section
from opsroom.rulesets.long_haul.state import BOTH, War

_DOWN = Fate.DOWN
_ENTER = replace(ENTER, note="only after the fight: it shows both line-ups")
_ALL_QUIET = "Everyone comes home, with nothing to claim."


def brief(encounter: Encounter, war: War, umpire: Umpire) -> Option:
    """How the players want to give the result. Only now are the line-ups shown."""
    way = ask_how_it_went(BOTH, umpire, NOTHING, _ENTER)
    reveal(encounter, war, umpire)
    if way is NOTHING:
        umpire.say(_ALL_QUIET, tone=Tone.NEWS)
    return way


def reveal(encounter: Encounter, war: War, umpire: Umpire) -> None:
    if encounter.revealed:
        return
    encounter.revealed = True
    for side, force in encounter.forces.items() if umpire.has_players else ():
        if pilots := war.sections[side].flying(force.sorties):
            umpire.say("The {side} flew {pilots}.", side=side.force, pilots=pilots)


def debrief(encounter: Encounter, war: War, umpire: Umpire, *, modelled: bool = False) -> None:
    question = debriefs.question(encounter, war, umpire.rulebook)
    outcome = take_result(question, BOTH, umpire, modelled=modelled)
    war.combats += 1
    if outcome.told_of:
        raf, luftwaffe = encounter.forces.values()
        british, german = question.engagement.flights
        british_hit, german_hit = outcome.eventful(british), outcome.eventful(german)
        _credit_claims(raf, german_hit, outcome, war, umpire)
        _credit_claims(luftwaffe, british_hit, outcome, war, umpire)
        for force, flight, hit in ((raf, british, british_hit), (luftwaffe, german, german_hit)):
            for aircraft in hit:
                _count_the_cost(aircraft, flight, force, outcome, war, umpire)
    if not outcome.fates:
        umpire.say(_ALL_QUIET, tone=Tone.NEWS)


def _credit_claims(
    force: Force, victims: list[Aircraft], outcome: Outcome, war: War, umpire: Umpire
) -> None:
    section, harmed = war.sections[force.side], 0
    for victim in victims:
        harmed += claims.credit_claims(victim, force, section, outcome, umpire)
    if force.bold and harmed:
        claims.reward_boldness(harmed, force, section, umpire)


def _count_the_cost(
    aircraft: Aircraft, flight: Flight, force: Force, outcome: Outcome, war: War, umpire: Umpire
) -> None:
    """Nothing is kept of a bomber or its crew."""
    pilot, fate = aircraft.crew[0], outcome.fates.get(aircraft.id)
    if not (sortie := force.sortie_of(pilot.id)):
        return
    sortie.nominated = outcome.says(NOMINATED, pilot)
    if fate:
        _see_to_the_aircraft(sortie, aircraft, outcome, war.sections[force.side], war, umpire)
    if fate is _DOWN:
        escape, spared = outcome.says(ESCAPE, pilot), outcome.says(SPARED, flight)
        casualties.bail_out(pilot, escape, force.ground, war, umpire, spared=spared)
    if outcome.says(WOUNDED, pilot) and pilot.left_in is None:
        casualties.tend_wound(pilot, war, umpire, spared=outcome.says(SPARED, flight))


def _see_to_the_aircraft(
    sortie: Sortie, aircraft: Aircraft, outcome: Outcome, section: Section, war: War, umpire: Umpire
) -> None:
    machine = section.machines[sortie.machine - 1]
    if outcome.fates[aircraft.id] is _DOWN:
        section.tally.lost += 1
        machine.replaced_in = war.date.week + 1
        news = "is lost, and will be replaced next week"
    else:
        severe, criticals = outcome.says(SEVERE, aircraft), outcome.says(CRITICALS, aircraft)
        missed = casualties.repair(machine, severe, criticals, war, umpire)
        news = f"will miss {counted(missed, 'mission')}" if missed else "is fit to fly next time"
    umpire.say("{aircraft.pilot}'s {aircraft.type} {news}.", aircraft=aircraft, news=news)
