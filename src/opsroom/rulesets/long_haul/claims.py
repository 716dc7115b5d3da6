"""Kills, probables and damaged aircraft, and the VP for fighting over hostile ground."""

from opsroom.airwar.missions.engagement import Aircraft, Fate
from opsroom.airwar.missions.outcome import Outcome
from opsroom.airwar.people.kills import announce_kill, announce_loss
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.umpire import Umpire
from opsroom.rulesets.long_haul.debriefs import ALSO_DAMAGED, CRITICALS, SEVERE
from opsroom.rulesets.long_haul.encounter import Force, Sortie, Task
from opsroom.rulesets.long_haul.section import Section

_DAMAGED, _PROBABLE, _DOWN = Fate.DAMAGED, Fate.PROBABLE, Fate.DOWN


def credit_claims(
    victim: Aircraft, force: Force, section: Section, outcome: Outcome, umpire: Umpire
) -> bool:
    """Whether it was harmed. A pilot has one claim on it, the best that he is named for."""
    if not (fate := outcome.fates.get(victim.id)):
        return False
    claimants = outcome.claimants(victim)
    if fate is _DAMAGED and not (outcome.says(CRITICALS, victim) or outcome.says(SEVERE, victim)):
        if claimants:
            template = "{it.pilot}'s {it.type} has no severe or critical damage, so is not a claim."
            umpire.say(template, tone=Tone.WARNING, it=victim)
        return False
    others = [man.id for man in outcome.says(ALSO_DAMAGED, victim)] if fate is _PROBABLE else ()
    # No record is kept of a bomber's kills.
    if fate is _DOWN and not (claimants and force.sortie_of(claimants[0])):
        announce_loss(victim, umpire)
    for sortie in force.sorties:
        if sortie.pilot in claimants:
            _credit(sortie, fate, victim, force, section, umpire)
        elif sortie.pilot in others:
            _credit(sortie, _DAMAGED, victim, force, section, umpire)
    return True


def _credit(
    sortie: Sortie, claim: Fate, victim: Aircraft, force: Force, section: Section, umpire: Umpire
) -> None:
    pilot, tally = section.pilot(sortie.pilot), section.tally
    if claim is _DOWN:
        sortie.kills += 1
        pilot.kills += 1
        pilot.duel_kills += force.task is Task.DUEL
        tally.kills += 1
        announce_kill(pilot, pilot.kills, victim, umpire, hail_an_ace=False)
        return
    if claim is _PROBABLE:
        pilot.probables += 1
        tally.probables += 1
        template = "{pilot} claims {victim.pilot}'s {victim.type} as a probable."
    else:
        pilot.damaged += 1
        tally.damaged += 1
        template = "{pilot} damages {victim.pilot}'s {victim.type}."
    umpire.say(template, tone=Tone.NEWS, pilot=pilot, victim=victim)


def reward_boldness(harmed: int, force: Force, section: Section, umpire: Umpire) -> None:
    section.tally.extra_vp += harmed
    template = "The {side} gains {vp} extra VP for fighting over {ground} ground."
    umpire.say(template, tone=Tone.NEWS, side=force.side.force, vp=harmed, ground=force.ground)
