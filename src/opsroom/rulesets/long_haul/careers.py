"""What a mission does for those who flew it: quality, then a medal, then promotion."""

from opsroom.engine.journal import Tone
from opsroom.engine.umpire import Umpire
from opsroom.rulesets.long_haul.encounter import Encounter, Sortie
from opsroom.rulesets.long_haul.medals import award_outright, roll_for_a_medal
from opsroom.rulesets.long_haul.pilots import Pilot
from opsroom.rulesets.long_haul.promotion import roll_for_promotion
from opsroom.rulesets.long_haul.quality import hail_an_ace, roll_for_quality
from opsroom.rulesets.long_haul.state import War


def advance_careers(encounter: Encounter, war: War, umpire: Umpire) -> None:
    for side, force in encounter.forces.items():
        section = war.sections[side]
        for sortie in force.sorties:
            pilot = section.pilot(sortie.pilot)
            fought = sortie.fights and encounter.scenario is not None
            _write_up_the_log_book(pilot, sortie, fought=fought, duel=encounter.is_duel)
            hail_an_ace(pilot, umpire)
            award_outright(pilot, umpire)
            if pilot.left_in is not None:
                continue
            if fought:
                roll_for_quality(pilot, umpire)
            if encounter.is_duel:
                continue
            roll_for_a_medal(pilot, sortie, umpire)
            _see_to_promotion(pilot, war, umpire)
    if war.amended and not encounter.is_duel:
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


def _write_up_the_log_book(pilot: Pilot, sortie: Sortie, *, fought: bool, duel: bool) -> None:
    if fought:
        pilot.at_quality.missions += 1
        pilot.at_quality.kills += sortie.kills
    if not duel:
        pilot.missions += 1
        pilot.at_rank.missions += 1
        pilot.at_rank.kills += sortie.kills
