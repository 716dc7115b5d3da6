"""Taking the result of a combat: claims first, and then what it cost."""

from dataclasses import replace

from opsroom.airwar.briefing import ENTER, NOTHING, ask_how_it_went, take_result
from opsroom.airwar.engagement import Aircraft, Flight
from opsroom.airwar.kills import announce_kill
from opsroom.airwar.outcome import SPARED, WOUNDED, Fate, Outcome
from opsroom.engine.journal import Tone
from opsroom.engine.questions import Option
from opsroom.engine.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.long_haul import casualties, debriefs
from opsroom.rulesets.long_haul.debriefs import ALSO_DAMAGED, CRITICALS, ESCAPE, NOMINATED, SEVERE
from opsroom.rulesets.long_haul.encounter import Encounter, Force, Sortie, Task
from opsroom.rulesets.long_haul.section import Section
from opsroom.rulesets.long_haul.state import BOTH, War

_ENTER = replace(ENTER, note="only after the fight: it shows both line-ups")


def brief(encounter: Encounter, war: War, umpire: Umpire) -> Option:
    """How the players want to give the result. Only now are the line-ups shown."""
    way = ask_how_it_went(BOTH, umpire, NOTHING, _ENTER)
    reveal(encounter, war, umpire)
    return way


def reveal(encounter: Encounter, war: War, umpire: Umpire) -> None:
    if encounter.revealed:
        return
    encounter.revealed = True
    for side, force in encounter.forces.items():
        if pilots := [war.sections[side].pilot(sortie.pilot) for sortie in force.sorties]:
            umpire.say("The {side} flew {pilots}.", side=side.force, pilots=pilots)


def debrief(encounter: Encounter, war: War, umpire: Umpire, *, modelled: bool = False) -> None:
    question = debriefs.question(encounter, war, umpire.rulebook)
    outcome = take_result(question, BOTH, umpire, modelled=modelled)
    war.combats += 1
    flights = dict(zip(encounter.forces, question.engagement.flights, strict=True))
    for side, force in encounter.forces.items():
        _credit_claims(force, war.sections[side], flights[side.enemy], outcome, umpire)
    for side, force in encounter.forces.items():
        spared = outcome.says(SPARED, flights[side])
        for sortie, aircraft in zip(force.fighting, flights[side].aircraft, strict=False):
            if outcome.tells_of(aircraft):
                _see_to_the_aircraft(sortie, aircraft, outcome, war.sections[side], war, umpire)
                _see_to_the_pilot(sortie, aircraft, outcome, force, war, umpire, spared=spared)
    if not outcome.fates:
        umpire.say("Everyone comes home, with nothing to claim.", tone=Tone.NEWS)


def _is_harmed(victim: Aircraft, outcome: Outcome) -> bool:
    """Hits that are neither severe nor critical do not make it damaged."""
    if outcome.fate(victim) is Fate.DAMAGED:
        return outcome.says(SEVERE, victim) or outcome.says(CRITICALS, victim) > 0
    return outcome.fate(victim) is not Fate.HOME


def _claims(victim: Aircraft, outcome: Outcome) -> dict[str, Fate]:
    """A pilot has one claim on a victim, the best that he is named for."""
    lesser = {man.id: Fate.DAMAGED for man in outcome.says(ALSO_DAMAGED, victim)}
    return lesser | dict.fromkeys(outcome.claimants(victim), outcome.fate(victim))


def _credit_claims(
    force: Force, section: Section, enemy: Flight, outcome: Outcome, umpire: Umpire
) -> None:
    harmed = 0
    for victim in [each for each in enemy.aircraft if each.id in outcome.fates]:
        claims = _claims(victim, outcome)
        if not _is_harmed(victim, outcome):
            if claims:
                template = "{pilot}'s {type} has no severe or critical damage, so is not a claim."
                umpire.say(template, tone=Tone.WARNING, pilot=victim.pilot, type=victim.type)
            continue
        harmed += 1
        for sortie in force.fighting:
            if sortie.pilot in claims:
                _credit(sortie, claims[sortie.pilot], victim, force, section, umpire)
    if force.bold and harmed:
        section.tally.extra_vp += harmed
        template = "The {side} gains {vp} extra VP for fighting over {ground} ground."
        umpire.say(template, tone=Tone.NEWS, side=force.side.force, vp=harmed, ground=force.ground)


def _credit(
    sortie: Sortie, claim: Fate, victim: Aircraft, force: Force, section: Section, umpire: Umpire
) -> None:
    pilot, tally = section.pilot(sortie.pilot), section.tally
    if claim is Fate.DOWN:
        sortie.kills += 1
        pilot.kills += 1
        pilot.duel_kills += force.task is Task.DUEL
        tally.kills += 1
        announce_kill(pilot, pilot.kills, victim, umpire, hail_an_ace=False)
        return
    if claim is Fate.PROBABLE:
        pilot.probables += 1
        tally.probables += 1
        template = "{pilot} claims {victim}'s {type} as a probable."
    else:
        pilot.damaged += 1
        tally.damaged += 1
        template = "{pilot} damages {victim}'s {type}."
    umpire.say(template, tone=Tone.NEWS, pilot=pilot, victim=victim.pilot, type=victim.type)


def _see_to_the_aircraft(
    sortie: Sortie, aircraft: Aircraft, outcome: Outcome, section: Section, war: War, umpire: Umpire
) -> None:
    machine, fate = section.machines[sortie.machine - 1], outcome.fate(aircraft)
    if fate.lost:
        section.tally.lost += 1
        machine.replaced_in = war.date.week + 1
        news = "is lost, and will be replaced next week"
    elif fate is not Fate.HOME:
        severe, criticals = outcome.says(SEVERE, aircraft), outcome.says(CRITICALS, aircraft)
        missed = casualties.repair(machine, severe, criticals, war, umpire)
        news = f"will miss {counted(missed, 'mission')}" if missed else "is fit to fly next time"
    else:
        return
    umpire.say("{pilot}'s {type} {news}.", pilot=aircraft.pilot, type=aircraft.type, news=news)


def _see_to_the_pilot(
    sortie: Sortie,
    aircraft: Aircraft,
    outcome: Outcome,
    force: Force,
    war: War,
    umpire: Umpire,
    *,
    spared: bool,
) -> None:
    section = war.sections[force.side]
    pilot = section.pilot(sortie.pilot)
    sortie.nominated = outcome.says(NOMINATED, pilot)
    if outcome.fate(aircraft).lost:
        escape = outcome.says(ESCAPE, pilot)
        casualties.bail_out(pilot, escape, force.ground, war, umpire, spared=spared)
    if outcome.says(WOUNDED, pilot) and pilot in section.pilots:
        casualties.tend_wound(pilot, war, umpire, spared=spared)
