"""The combat: its briefing, who is in it, and what the debrief asks."""

from dataclasses import replace

from opsroom.kit import (
    WOUNDED,
    Aircraft,
    AircraftDetail,
    Choice,
    Combatant,
    CrewDetail,
    Crewman,
    Debrief,
    Engagement,
    Fate,
    Flag,
    Flight,
    HowItWent,
    Named,
    Number,
    Objective,
    Option,
    Questionnaire,
    Role,
    Rulebook,
    Tone,
    Umpire,
    cached,
    enemy_crewmen,
)

from ..state import BOTH, Encounter, Force, Quality, Side, Task, Trait, War
from .mission_type import Ordnance, bombers_of
from .special_rules import type_flown
from .wounds import Escape

_HURT = (Fate.DAMAGED, Fate.PROBABLE)
_MOST_CRITICALS = 40

SEVERE: AircraftDetail[bool] = AircraftDetail(
    "severe",
    Flag("Severely damaged", suggested=True),
    lambda aircraft: aircraft.battered,
    roles=(Role.FIGHTER,),
    fates=_HURT,
)
CRITICALS: AircraftDetail[int] = AircraftDetail(
    "criticals",
    Number("Critical hits", 0, _MOST_CRITICALS, 0),
    lambda aircraft: len(aircraft.hit_by),
    roles=(Role.FIGHTER,),
    fates=_HURT,
)
ESCAPE: CrewDetail[Escape] = CrewDetail(
    "pilot",
    Choice("The pilot", list(Escape)),
    lambda aircraft, man: Escape.KILLED if man in aircraft.killed else Escape.BAILED_OUT,
    roles=(Role.FIGHTER,),
    fates=(Fate.DOWN,),
)
NOMINATED: CrewDetail[bool] = CrewDetail(
    "vc", Flag("Nominated for the VC"), side=Side.RAF, roles=(Role.FIGHTER,), rare=True
)


def _earlier_hitters(aircraft: Combatant) -> list[Named]:
    others = {man.id: man for man in aircraft.hit_by if man is not aircraft.hit_by[-1]}
    return [others[man] for man in sorted(others)]


ALSO_DAMAGED: AircraftDetail[list[Named]] = AircraftDetail(
    "damaged-by",
    enemy_crewmen("Only damaged by"),
    _earlier_hitters,
    fates=(Fate.PROBABLE,),
    rare=True,
)
"""For those who hit an aircraft that somebody else claims as a probable."""


_WOUNDED = replace(WOUNDED, roles=(Role.FIGHTER,))


def question(encounter: Encounter, war: War, rulebook: Rulebook) -> Debrief:
    raf, luftwaffe = (_flight(force, war, rulebook) for force in encounter.forces.values())
    engagement = Engagement(
        (raf, luftwaffe),
        war.options.lethality,
        drop=encounter.first_sighter,
        to_the_finish=encounter.is_duel,
        spare_pilots=war.options.spare_pilots,
    )
    asks = Questionnaire(
        (Fate.HOME, *_HURT, Fate.DOWN),
        of_aircraft=(SEVERE, CRITICALS, ALSO_DAMAGED),
        of_crews=(ESCAPE, _WOUNDED) if encounter.is_duel else (ESCAPE, _WOUNDED, NOMINATED),
    )
    return Debrief("How did it go?", engagement, asks)


def _flight(force: Force, war: War, rulebook: Rulebook) -> Flight:
    side, section = force.side, war.sections[force.side]
    aircraft: list[Aircraft] = []
    flown = type_flown(section, war.date.month, rulebook)
    loads = rulebook.catalogue("ordnance", Ordnance)
    is_laden = force.ordnance in (each.name for each in loads if each.laden)
    quality = flown.quality - (not section.harmonised_guns) - is_laden
    for number, sortie in enumerate(force.fighting, start=1):
        pilot, fault = section.roster[sortie.pilot], sortie.malfunction
        machine, skill = quality - 1 if fault else quality, _skill(pilot.quality, *pilot.skills)
        name = f"{side}-{number}"
        aircraft.append(Aircraft(name, flown.name, [pilot], Role.FIGHTER, machine, skill, fault))
    for number, bomber in enumerate(force.bombers, start=1):
        name = f"{side}-bomber-{number}"
        crew, skill = [Crewman(f"{name}-crew", bomber.name, bomber.quality)], _skill(bomber.quality)
        aircraft.append(
            Aircraft(name, bombers_of(side, rulebook).type, crew, Role.BOMBER, skill=skill)
        )
    strikes = force.bombers or force.task is Task.STRIKE
    return Flight(side, side.force, aircraft, Objective.STRIKE if strikes else Objective.HOLD)


@cached
def _skill(quality: Quality, *traits: Trait) -> int:
    steps = quality.grade - Quality.REGULAR.grade
    return steps + (Trait.ACE in traits) + (Trait.CRACK_SHOT in traits)


_ENTER = replace(HowItWent.ENTER, note="only after the fight: it shows both line-ups")
ALL_QUIET = "Everyone comes home, with nothing to claim."


def brief(encounter: Encounter, war: War, umpire: Umpire) -> Option:
    """How the players want to give the result. Only now are the line-ups shown."""
    way = HowItWent.ask(BOTH, umpire, HowItWent.NOTHING, _ENTER)
    reveal(encounter, war, umpire)
    if way is HowItWent.NOTHING:
        umpire.say(ALL_QUIET, tone=Tone.NEWS)
    return way


def reveal(encounter: Encounter, war: War, umpire: Umpire) -> None:
    if encounter.revealed:
        return
    encounter.revealed = True
    for side, force in encounter.forces.items():
        if pilots := war.sections[side].flying(force.sorties):
            umpire.say("The {side} flew {pilots}.", side=side.force, pilots=pilots)


def voidable(war: War) -> list[Option]:
    if war.encounter is None or war.encounter.settled:
        return []
    return [Option("this", "the duel" if war.encounter.is_duel else f"mission {war.date.mission}")]
