"""The debrief question for a combat: who is in it, and what these rules want to know."""

from dataclasses import replace
from functools import cache

from opsroom.airwar.dogfight.combatants import Combatant
from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.details import (
    SPARED,
    WOUNDED,
    AircraftDetail,
    CrewDetail,
    enemy_crewmen,
)
from opsroom.airwar.missions.engagement import (
    Aboard,
    Aircraft,
    Crewman,
    Engagement,
    Fate,
    Flight,
    Objective,
    Role,
)
from opsroom.airwar.missions.questionnaire import Questionnaire
from opsroom.engine.rules.questions import Choice, Flag, Number
from opsroom.engine.rules.rulebook import Rulebook, cached
from opsroom.rulesets.long_haul.casualties import Escape
from opsroom.rulesets.long_haul.encounter import Encounter, Force, Task
from opsroom.rulesets.long_haul.equipment import type_flown
from opsroom.rulesets.long_haul.orders import Ordnance, bombers_of
from opsroom.rulesets.long_haul.pilots import RAF, Quality, Trait
from opsroom.rulesets.long_haul.state import War

_HURT = (Fate.DAMAGED, Fate.PROBABLE)
_FIGHTER, _BOMBER = Role.FIGHTER, Role.BOMBER
_AIMS = dict.fromkeys(Task, Objective.HOLD) | {Task.STRIKE: Objective.STRIKE}
_MOST_CRITICALS = 40

SEVERE: AircraftDetail[bool] = AircraftDetail(
    "severe",
    Flag("Severely damaged", suggested=True),
    lambda aircraft: aircraft.battered,
    roles=(_FIGHTER,),
    fates=_HURT,
)
CRITICALS: AircraftDetail[int] = AircraftDetail(
    "criticals",
    Number("Critical hits", 0, _MOST_CRITICALS, 0),
    lambda aircraft: len(aircraft.hit_by),
    roles=(_FIGHTER,),
    fates=_HURT,
)
ESCAPE: CrewDetail[Escape] = CrewDetail(
    "pilot",
    Choice("The pilot", list(Escape)),
    lambda aircraft, man: Escape.KILLED if man in aircraft.killed else Escape.BAILED_OUT,
    roles=(_FIGHTER,),
    fates=(Fate.DOWN,),
)
NOMINATED: CrewDetail[bool] = CrewDetail(
    "vc", Flag("Nominated for the VC"), side=RAF, roles=(_FIGHTER,), rare=True
)


def _earlier_hitters(aircraft: Combatant) -> list[Aboard]:
    others = {man.id: man for man in aircraft.hit_by if man is not aircraft.hit_by[-1]}
    return [others[man] for man in sorted(others)]


ALSO_DAMAGED: AircraftDetail[list[Aboard]] = AircraftDetail(
    "damaged-by",
    enemy_crewmen("Only damaged by"),
    _earlier_hitters,
    fates=(Fate.PROBABLE,),
    rare=True,
)
"""For those who hit an aircraft that somebody else claims as a probable."""


def question(encounter: Encounter, war: War, rulebook: Rulebook) -> Debrief:
    raf, luftwaffe = encounter.forces.values()
    flights = _flight(raf, war, rulebook), _flight(luftwaffe, war, rulebook)
    is_duel, options = encounter.is_duel, war.options
    engagement = Engagement(flights, options.lethality, encounter.first_sighter, is_duel)
    return Debrief("How did it go?", engagement, _questionnaire(is_duel, options.spare_pilots))


@cache
def _questionnaire(is_duel: bool, spare_pilots: bool) -> Questionnaire:
    of_pilots = (ESCAPE, replace(WOUNDED, roles=(_FIGHTER,)))
    return Questionnaire(
        (Fate.HOME, *_HURT, Fate.DOWN),
        (SPARED,) if spare_pilots else (),
        (SEVERE, CRITICALS, ALSO_DAMAGED),
        of_pilots if is_duel else (*of_pilots, NOMINATED),
        only_hits_count=True,
    )


def _flight(force: Force, war: War, rulebook: Rulebook) -> Flight:
    side, section = force.side, war.sections[force.side]
    aircraft: list[Aircraft] = []
    flown = type_flown(section, war.date.month, rulebook)
    quality = flown.quality - (not section.harmonised_guns) - _is_laden(force.ordnance, rulebook)
    for number, sortie in enumerate(force.fighting, start=1):
        pilot, fault = section.pilot(sortie.pilot), sortie.malfunction
        machine, skill = quality - 1 if fault else quality, _skill(pilot.quality, *pilot.traits)
        name = f"{side}-{number}"
        aircraft.append(Aircraft(name, flown.name, [pilot], _FIGHTER, machine, skill, fault))
    if not force.bombers:
        return Flight(side, side.force, aircraft, _AIMS[force.task])
    for number, bomber in enumerate(force.bombers, start=1):
        name = f"{side}-bomber-{number}"
        crew, skill = [Crewman(f"{name}-crew", bomber.name, bomber.quality)], _skill(bomber.quality)
        aircraft.append(Aircraft(name, bombers_of(side, rulebook).type, crew, _BOMBER, skill=skill))
    return Flight(side, side.force, aircraft, Objective.STRIKE)


@cached
def _is_laden(ordnance: str, rulebook: Rulebook) -> bool:
    return any(e.laden for e in rulebook.catalogue("ordnance", Ordnance) if e.name == ordnance)


@cache
def _skill(quality: Quality, *traits: Trait) -> int:
    steps = quality.grade - Quality.REGULAR.grade
    return steps + (Trait.ACE in traits) + (Trait.CRACK_SHOT in traits)
