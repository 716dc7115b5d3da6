"""Kills, probables and damaged aircraft, and the VP for fighting over hostile ground."""

from opsroom import kit

from ..state import Force, Section, Sortie, Task
from .combat import ALSO_DAMAGED, CRITICALS, SEVERE


def tally_scores(
    force: Force, enemy: kit.Flight, section: Section, outcome: kit.Outcome, umpire: kit.Umpire
) -> None:
    harmed = sum(
        _credit_claims(each, force, section, outcome, umpire) for each in outcome.eventful(enemy)
    )
    if force.bold and harmed:
        section.tally.extra_vp += harmed
        template = "The {side} gains {vp} extra VP for fighting over {ground} ground."
        umpire.say(
            template, tone=kit.Tone.NEWS, side=force.side.force, vp=harmed, ground=force.ground
        )


def _credit_claims(
    victim: kit.Aircraft, force: Force, section: Section, outcome: kit.Outcome, umpire: kit.Umpire
) -> bool:
    """Whether the victim was harmed. A pilot has one claim on it, the best that he is named for."""
    if not (fate := outcome.fates.get(victim.id)):
        return False
    claimants = outcome.claimants(victim)
    if fate is kit.Fate.DAMAGED and not (
        outcome.says(CRITICALS, victim) or outcome.says(SEVERE, victim)
    ):
        if claimants:
            template = "{it.pilot}'s {it.type} has no severe or critical damage, so is not a claim."
            umpire.say(template, tone=kit.Tone.WARNING, it=victim)
        return False
    others = (
        [man.id for man in outcome.says(ALSO_DAMAGED, victim)] if fate is kit.Fate.PROBABLE else ()
    )
    # No record is kept of a bomber's kills.
    if fate is kit.Fate.DOWN and not (claimants and force.sortie_of(claimants[0])):
        kit.announce_loss(victim, umpire)
    for sortie in force.sorties:
        if sortie.pilot in claimants:
            _credit(sortie, fate, victim, force, section, umpire)
        elif sortie.pilot in others:
            _credit(sortie, kit.Fate.DAMAGED, victim, force, section, umpire)
    return True


def _credit(
    sortie: Sortie,
    claim: kit.Fate,
    victim: kit.Aircraft,
    force: Force,
    section: Section,
    umpire: kit.Umpire,
) -> None:
    pilot, tally = section.roster[sortie.pilot], section.tally
    if claim is kit.Fate.DOWN:
        sortie.kills += 1
        pilot.duel_kills += force.task is Task.DUEL
        tally.kills += 1
        kit.credit_kill(pilot, victim, umpire, hail_an_ace=False)
        return
    if claim is kit.Fate.PROBABLE:
        pilot.probables += 1
        tally.probables += 1
        template = "{pilot} claims {victim.pilot}'s {victim.type} as a probable."
    else:
        pilot.damaged += 1
        tally.damaged += 1
        template = "{pilot} damages {victim.pilot}'s {victim.type}."
    umpire.say(template, tone=kit.Tone.NEWS, pilot=pilot, victim=victim)
