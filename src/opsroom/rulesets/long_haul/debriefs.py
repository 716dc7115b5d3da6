"""The debrief question for a combat: who is in it, and what these rules want to know."""

from dataclasses import replace
from typing import Any

from opsroom.airwar.debrief import Debrief
from opsroom.airwar.dogfight import Dogfight
from opsroom.airwar.engagement import Aircraft, Crewman, Engagement, Flight, Objective, Role
from opsroom.airwar.outcome import SPARED, WOUNDED, Detail, Fate
from opsroom.engine.questions import Choice, Flag, Number, Pick
from opsroom.engine.rulebook import Rulebook
from opsroom.rulesets.long_haul.casualties import Escape
from opsroom.rulesets.long_haul.encounter import Encounter, Force, Sortie, Task
from opsroom.rulesets.long_haul.equipment import type_flown
from opsroom.rulesets.long_haul.orders import Ordnance, bombers_of
from opsroom.rulesets.long_haul.pilots import Quality, Trait
from opsroom.rulesets.long_haul.state import War

_HURT = (Fate.DAMAGED, Fate.PROBABLE)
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
ALSO_DAMAGED: Detail[list[Crewman]] = Detail(
    "damaged-by", Pick("Only damaged by", [], [], 0, 0), fates=(Fate.PROBABLE,), rare=True
)


def question(encounter: Encounter, war: War, rulebook: Rulebook) -> Debrief:
    raf, luftwaffe = (_flight(force, war, rulebook) for force in encounter.forces.values())
    engagement = Engagement(
        (raf, luftwaffe), war.options.lethality, encounter.first_sighter, encounter.is_duel
    )
    fighters = [each for each in engagement.aircraft if each.role is Role.FIGHTER]
    pilots = [each.pilot for each in fighters]
    details: list[Detail[Any]] = [
        SPARED.of(engagement.flights if war.options.spare_pilots else []),
        SEVERE.of(fighters),
        CRITICALS.of(fighters),
        _also_damaged(raf, by=luftwaffe),
        _also_damaged(luftwaffe, by=raf),
        ESCAPE.of(pilots),
        WOUNDED.of(pilots),
        NOMINATED.of(each for each in raf.crew if each in pilots and not encounter.is_duel),
    ]
    return Debrief("How did it go?", engagement, [Fate.HOME, *_HURT, Fate.DOWN], details)


def _also_damaged(flight: Flight, *, by: Flight) -> Detail[list[Crewman]]:
    """For those who hit an aircraft that somebody else claims as a probable."""

    def modelled(fight: Dogfight, aircraft: str) -> list[Crewman]:
        *earlier, last = fight.combatant(aircraft).hit_by
        return [man for man in by.crew if man.id in earlier and man.id != last]

    return replace(ALSO_DAMAGED, modelled=modelled).among(by).of(flight.aircraft)


def _flight(force: Force, war: War, rulebook: Rulebook) -> Flight:
    side = force.side
    aircraft = [
        _fighter(number, sortie, force, war, rulebook)
        for number, sortie in enumerate(force.fighting, start=1)
    ]
    for number, crew in enumerate(force.bombers, start=1):
        name = f"{side}-bomber-{number}"
        captain = Crewman(f"{name}-crew", crew.name, _skill(crew.quality), crew.quality)
        aircraft.append(Aircraft(name, bombers_of(side, rulebook).type, [captain], Role.BOMBER))
    strikes = force.task is Task.STRIKE or force.bombers
    return Flight(side, side.force, aircraft, Objective.STRIKE if strikes else Objective.HOLD)


def _fighter(number: int, sortie: Sortie, force: Force, war: War, rulebook: Rulebook) -> Aircraft:
    section = war.sections[force.side]
    pilot, flown = section.pilot(sortie.pilot), type_flown(section, war.date.month, rulebook)
    skill = _skill(pilot.quality) + pilot.is_ace + (Trait.CRACK_SHOT in pilot.traits)
    loads = rulebook.catalogue("ordnance", Ordnance)
    handicaps = [
        bool(sortie.malfunction),
        not section.harmonised_guns,
        any(load.laden for load in loads if load.name == force.ordnance),
    ]
    note = ", ".join(filter(None, [pilot.character, sortie.malfunction]))
    return Aircraft(
        f"{force.side}-{number}",
        flown.name,
        [Crewman(pilot.id, pilot.name, skill, note)],
        quality=flown.quality - sum(handicaps),
    )


def _skill(quality: Quality) -> int:
    return quality.grade - Quality.REGULAR.grade
