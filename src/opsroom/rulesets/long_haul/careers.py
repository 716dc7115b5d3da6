"""What a mission does for those who flew it: quality, then a medal, then promotion."""

from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.umpire import Umpire
from opsroom.rulesets.long_haul.encounter import Encounter, Sortie
from opsroom.rulesets.long_haul.medals import (
    award_outright,
    fewest_kills_for_a_medal,
    roll_for_a_medal,
)
from opsroom.rulesets.long_haul.pilots import Pilot
from opsroom.rulesets.long_haul.promotion import roll_for_promotion
from opsroom.rulesets.long_haul.quality import hail_an_ace, roll_for_quality
from opsroom.rulesets.long_haul.state import War


def advance_careers(encounter: Encounter, war: War, umpire: Umpire) -> None:
    is_duel, was_a_combat = encounter.is_duel, encounter.scenario is not None
    for side, force in encounter.forces.items():
        section, fewest = war.sections[side], fewest_kills_for_a_medal(side, umpire.rulebook)
        for sortie in force.sorties:
            pilot, fought = section.pilot(sortie.pilot), was_a_combat and sortie.fights
            # Trying everyone for every medal would be a tenth of a forecast's time.
            is_noticed = sortie.kills or sortie.nominated or pilot.kills >= fewest
            _write_up_the_log_book(pilot, sortie, fought, is_duel)
            if pilot.kills:
                hail_an_ace(pilot, umpire)
            if is_noticed:
                award_outright(pilot, umpire)
            if pilot.left_in is None and fought:
                roll_for_quality(pilot, umpire)
            if pilot.left_in is None and not is_duel:
                if is_noticed:
                    roll_for_a_medal(pilot, sortie, umpire)
                _see_to_promotion(pilot, war, umpire)
    if war.amended and not is_duel:
        _catch_up_the_amended(war, umpire)


def _catch_up_the_amended(war: War, umpire: Umpire) -> None:
    for pilot in [each for each in war.everyone() if each.id in war.amended]:
        hail_an_ace(pilot, umpire)
        award_outright(pilot, umpire)
        if pilot.left_in is None:
            _see_to_promotion(pilot, war, umpire)
    war.amended = []


def _see_to_promotion(pilot: Pilot, war: War, umpire: Umpire) -> None:
    if pilot.id in war.amended:
        war.amended.remove(pilot.id)
    if leaving := roll_for_promotion(pilot, umpire):
        war.sections[pilot.side].strike_off(pilot, leaving, war.date)
        umpire.say("{pilot} is {leaving}.", tone=Tone.NEWS, pilot=pilot, leaving=leaving)


def _write_up_the_log_book(pilot: Pilot, sortie: Sortie, fought: bool, is_duel: bool) -> None:
    pilot.at_quality.missions += fought
    if not is_duel:
        pilot.missions += 1
        pilot.at_rank.missions += 1
    if sortie.kills:
        pilot.at_quality.kills += sortie.kills
        pilot.at_rank.kills += 0 if is_duel else sortie.kills
