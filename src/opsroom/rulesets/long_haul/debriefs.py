"""The debrief question for a combat: who is in it, and what these rules want to know."""

from functools import cache
from typing import Any

from opsroom.airwar.debrief import Debrief
from opsroom.airwar.dogfight import Dogfight
from opsroom.airwar.engagement import Aircraft, Crewman, Engagement, Flight, Objective, Role
from opsroom.airwar.outcome import SPARED, WOUNDED, Detail, Fate
from opsroom.engine.questions import Choice, Flag, Number, Pick
from opsroom.engine.rulebook import Rulebook, looked_up
from opsroom.rulesets.long_haul.casualties import Escape
from opsroom.rulesets.long_haul.encounter import Encounter, Force, Task
from opsroom.rulesets.long_haul.equipment import type_flown
from opsroom.rulesets.long_haul.orders import Ordnance, bombers_of
from opsroom.rulesets.long_haul.pilots import Pilot, Quality, Side, Trait
from opsroom.rulesets.long_haul.state import War

_HURT = (Fate.DAMAGED, Fate.PROBABLE)
_FATES = [Fate.HOME, *_HURT, Fate.DOWN]
_BOMBER = Role.BOMBER
_MOST_CRITICALS = 40

SEVERE: Detail[bool] = Detail(
    "severe",
    Flag("Severely damaged", suggested=True),
    lambda fight, aircraft: fight.combatant(aircraft).battered,
    fates=_HURT,
)
CRITICALS: Detail[int] = Detail(
    "criticals",
    Number("Critical hits", 0, _MOST_CRITICALS, 0),
    lambda fight, aircraft: len(fight.combatant(aircraft).hit_by),
    fates=_HURT,
)
ESCAPE: Detail[Escape] = Detail(
    "pilot",
    Choice("The pilot", list(Escape)),
    lambda fight, man: Escape.KILLED if man in fight.combatant(man).killed else Escape.BAILED_OUT,
    fates=(Fate.DOWN,),
)
NOMINATED: Detail[bool] = Detail("vc", Flag("Nominated for the VC"), rare=True)


def _earlier_hitters(fight: Dogfight, aircraft: str) -> list[Crewman]:
    *earlier, last = fight.combatant(aircraft).hit_by
    return [fight.combatant(man).aircraft.pilot for man in sorted({*earlier} - {last})]


ALSO_DAMAGED: Detail[list[Crewman]] = Detail(
    "damaged-by",
    Pick("Only damaged by", [], [], 0, 0),
    _earlier_hitters,
    (Fate.PROBABLE,),
    rare=True,
)
"""For those who hit an aircraft that somebody else claims as a probable."""


def question(encounter: Encounter, war: War, rulebook: Rulebook) -> Debrief:
    raf, luftwaffe = [_flight(force, war, rulebook) for force in encounter.forces.values()]
    engagement = Engagement(
        (raf, luftwaffe), war.options.lethality, encounter.first_sighter, encounter.is_duel
    )
    fighters = [each for each in engagement.aircraft if each.role is not _BOMBER]
    pilots = [each.crew[0] for each in fighters]
    british = pilots[: len(encounter.forces[Side.RAF].fighting)]
    details: list[Detail[Any]] = [
        SPARED.of(engagement.flights if war.options.spare_pilots else []),
        SEVERE.of(fighters),
        CRITICALS.of(fighters),
        ALSO_DAMAGED.among(luftwaffe).of(raf.aircraft),
        ALSO_DAMAGED.among(raf).of(luftwaffe.aircraft),
        ESCAPE.of(pilots),
        WOUNDED.of(pilots),
        NOMINATED.of([] if encounter.is_duel else british),
    ]
    return Debrief("How did it go?", engagement, _FATES, details)


def _flight(force: Force, war: War, rulebook: Rulebook) -> Flight:
    side, section = force.side, war.sections[force.side]
    flown = type_flown(section, war.date.month, rulebook)
    quality = flown.quality - (not section.harmonised_guns) - _is_laden(force.ordnance, rulebook)
    aircraft = [
        Aircraft(
            f"{side}-{number}",
            flown.name,
            [_crewman(section.pilot(sortie.pilot), sortie.malfunction)],
            quality=quality - bool(sortie.malfunction),
        )
        for number, sortie in enumerate(force.fighting, start=1)
    ]
    for number, crew in enumerate(force.bombers, start=1):
        name = f"{side}-bomber-{number}"
        captain = Crewman(f"{name}-crew", crew.name, _skill(crew.quality), crew.quality)
        aircraft.append(Aircraft(name, bombers_of(side, rulebook).type, [captain], _BOMBER))
    strikes = force.bombers or force.task is Task.STRIKE
    return Flight(side, side.force, aircraft, Objective.STRIKE if strikes else Objective.HOLD)


def _crewman(pilot: Pilot, malfunction: str) -> Crewman:
    note = f"{pilot.character}, {malfunction}" if malfunction else pilot.character
    return Crewman(pilot.id, pilot.name, _skill(pilot.quality, *pilot.traits), note)


@looked_up
def _is_laden(ordnance: str, rulebook: Rulebook) -> bool:
    return any(e.laden for e in rulebook.catalogue("ordnance", Ordnance) if e.name == ordnance)


@cache
def _skill(quality: Quality, *traits: Trait) -> int:
    steps = quality.grade - Quality.REGULAR.grade
    return steps + (Trait.ACE in traits) + (Trait.CRACK_SHOT in traits)
