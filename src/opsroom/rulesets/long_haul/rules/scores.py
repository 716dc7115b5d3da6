"""Kills, probables and damaged aircraft, the VP for hostile ground, and who has won."""

from opsroom import kit

from ..state import Force, Section, Task, War
from .combat import ALSO_DAMAGED, CRITICALS, SEVERE


def tally_scores(
    force: Force, enemy: kit.Flight, section: Section, outcome: kit.Outcome, umpire: kit.Umpire
) -> None:
    harmed = 0
    for victim in outcome.eventful(enemy):
        if outcome.fate(victim) is kit.Fate.DOWN:
            harmed += 1
            _credit_the_kill(victim, force, section, outcome, umpire)
        elif _is_badly_damaged(victim, outcome):
            harmed += 1
            _credit_the_damage(victim, force, section, outcome, umpire)
        elif outcome.claimants(victim):
            template = "{it.pilot}'s {it.type} has no severe or critical damage, so is not a claim."
            umpire.say(template, tone=kit.Tone.WARNING, it=victim)
    if force.bold and harmed:
        section.tally.extra_vp += harmed
        template = "The {side} gains {vp} extra VP for fighting over {force.ground} ground."
        umpire.say(template, tone=kit.Tone.NEWS, side=section.force, vp=harmed, force=force)


def _credit_the_kill(
    victim: kit.Aircraft, force: Force, section: Section, outcome: kit.Outcome, umpire: kit.Umpire
) -> None:
    claimants = outcome.claimants(victim)
    # No record is kept of a bomber's kills.
    if not (claimants and (sortie := force.sortie_of(claimants[0]))):
        kit.announce_loss(victim, umpire)
        return
    pilot = section.roster[sortie.pilot]
    sortie.kills += 1
    section.tally.kills += 1
    pilot.duel_kills += force.task is Task.DUEL
    kit.credit_kill(pilot, victim, umpire, loss_to=(force.side.enemy,), hail_an_ace=False)


def _is_badly_damaged(victim: kit.Aircraft, outcome: kit.Outcome) -> bool:
    if outcome.fate(victim) is kit.Fate.DAMAGED:
        return outcome.says(SEVERE, victim) or outcome.says(CRITICALS, victim) > 0
    return outcome.fate(victim) is kit.Fate.PROBABLE


def _credit_the_damage(
    victim: kit.Aircraft, force: Force, section: Section, outcome: kit.Outcome, umpire: kit.Umpire
) -> None:
    """Credits probables and damage. A pilot has one claim on a victim, the best he is named for."""
    claimants = outcome.claimants(victim)
    hitters = claimants + [man.id for man in outcome.says(ALSO_DAMAGED, victim)]
    for pilot in (section.roster[each.pilot] for each in force.sorties if each.pilot in hitters):
        if pilot.id in claimants and outcome.fate(victim) is kit.Fate.PROBABLE:
            pilot.probables += 1
            section.tally.probables += 1
            template = "{pilot} claims {victim.pilot}'s {victim.type} as a probable."
        else:
            pilot.damaged += 1
            section.tally.damaged += 1
            template = "{pilot} damages {victim.pilot}'s {victim.type}."
        umpire.say(template, tone=kit.Tone.NEWS, pilot=pilot, victim=victim)


def verdict(war: War, rulebook: kit.Rulebook) -> str:
    """Who has won. The article names no winner, so ours is the section with more kills."""
    behind, ahead = sorted(war.sections.values(), key=lambda section: section.tally.kills)
    kills = kit.counted(ahead.tally.kills, "kill")
    if ahead.tally.kills == behind.tally.kills:
        return f"It is a draw, with {kills} for each section."
    scores = f"{ahead.own_unit} has {kills}, and {behind.own_unit} has {behind.tally.kills}"
    return f"The {ahead.force} wins: {scores}."
