"""After a combat, in order: scores, fates and repairs, then quality, medals and promotion."""

from opsroom import kit

from ..state import BOTH, Encounter, Pilot, Sortie, Standing, War
from . import combat, scores, wounds
from .medals import award_outright, roll_for_a_medal
from .promotion import roll_for_promotion
from .quality import hail_an_ace, roll_for_quality


def debrief(encounter: Encounter, war: War, umpire: kit.Umpire, *, modelled: bool = False) -> None:
    question = combat.question(encounter, war, umpire.rulebook)
    outcome = question.put(BOTH, umpire, modelled=modelled, citing=("aircraft", "critical-hits"))
    war.combats += 1
    flights = dict(zip(encounter.forces, question.engagement.flights, strict=True))
    for side, force in encounter.forces.items():
        scores.tally_scores(force, flights[side.enemy], war.sections[side], outcome, umpire)
    for side, force in encounter.forces.items():
        for aircraft in outcome.eventful(flights[side]):
            wounds.count_the_cost(aircraft, force, outcome, war, umpire)
    if not outcome.fates:
        umpire.say(combat.ALL_QUIET, tone=kit.Tone.NEWS)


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
        with umpire.citing("desk-missions" if leaving is Standing.DESK else "ranks"):
            umpire.say("{pilot} is {leaving}.", tone=kit.Tone.NEWS, pilot=pilot, leaving=leaving)


def _write_up_the_log_book(pilot: Pilot, sortie: Sortie, fought: bool, is_duel: bool) -> None:
    pilot.at_quality.missions += fought
    pilot.at_quality.kills += sortie.kills
    if not is_duel:
        pilot.missions += 1
        pilot.at_rank.missions += 1
        pilot.at_rank.kills += sortie.kills
