"""The combat: its briefing, who is in it, and what the debrief asks."""

from dataclasses import replace

from opsroom import kit

from ..state import BOTH, Encounter, Force, Quality, Side, Task, Trait, War
from .mission_type import Ordnance, bombers_of
from .special_rules import type_flown
from .wounds import Escape

_HURT = (kit.Fate.DAMAGED, kit.Fate.PROBABLE)
_MOST_CRITICALS = 40

SEVERE: kit.AircraftDetail[bool] = kit.AircraftDetail(
    "severe",
    kit.Flag("Severely damaged", suggested=True),
    lambda aircraft: aircraft.battered,
    roles=(kit.Role.FIGHTER,),
    fates=_HURT,
)
CRITICALS: kit.AircraftDetail[int] = kit.AircraftDetail(
    "criticals",
    kit.Number("Critical hits", 0, _MOST_CRITICALS, 0),
    lambda aircraft: len(aircraft.hit_by),
    roles=(kit.Role.FIGHTER,),
    fates=_HURT,
)
ESCAPE: kit.CrewDetail[Escape] = kit.CrewDetail(
    "pilot",
    kit.Choice("The pilot", list(Escape)),
    lambda aircraft, man: Escape.KILLED if man in aircraft.killed else Escape.BAILED_OUT,
    roles=(kit.Role.FIGHTER,),
    fates=(kit.Fate.DOWN,),
)
NOMINATED: kit.CrewDetail[bool] = kit.CrewDetail(
    "vc", kit.Flag("Nominated for the VC"), side=Side.RAF, roles=(kit.Role.FIGHTER,), rare=True
)


def _earlier_hitters(aircraft: kit.Combatant) -> list[kit.Named]:
    others = {man.id: man for man in aircraft.hit_by if man is not aircraft.hit_by[-1]}
    return [others[man] for man in sorted(others)]


ALSO_DAMAGED: kit.AircraftDetail[list[kit.Named]] = kit.AircraftDetail(
    "damaged-by",
    kit.enemy_crewmen("Only damaged by"),
    _earlier_hitters,
    fates=(kit.Fate.PROBABLE,),
    rare=True,
)
"""For those who hit an aircraft that somebody else claims as a probable."""


_WOUNDED = replace(kit.WOUNDED, roles=(kit.Role.FIGHTER,))


def question(encounter: Encounter, war: War, rulebook: kit.Rulebook) -> kit.Debrief:
    raf, luftwaffe = (_flight(force, war, rulebook) for force in encounter.forces.values())
    engagement = kit.Engagement(
        (raf, luftwaffe),
        war.options.lethality,
        drop=encounter.first_sighter,
        to_the_finish=encounter.is_duel,
        spare_pilots=war.options.spare_pilots,
    )
    asks = kit.Questionnaire(
        (kit.Fate.HOME, *_HURT, kit.Fate.DOWN),
        of_aircraft=(SEVERE, CRITICALS, ALSO_DAMAGED),
        of_crews=(ESCAPE, _WOUNDED) if encounter.is_duel else (ESCAPE, _WOUNDED, NOMINATED),
    )
    return kit.Debrief("How did it go?", engagement, asks)


def _flight(force: Force, war: War, rulebook: kit.Rulebook) -> kit.Flight:
    side, section = force.side, war.sections[force.side]
    aircraft: list[kit.Aircraft] = []
    flown = type_flown(section, war.date.month, rulebook)
    loads = rulebook.catalogue("ordnance", Ordnance)
    is_laden = force.ordnance in (each.name for each in loads if each.laden)
    quality = flown.quality - (not section.harmonised_guns) - is_laden
    for number, sortie in enumerate(force.fighting, start=1):
        pilot, fault = section.roster[sortie.pilot], sortie.malfunction
        machine, skill = quality - 1 if fault else quality, _skill(pilot.quality, *pilot.skills)
        name = f"{side}-{number}"
        aircraft.append(
            kit.Aircraft(name, flown.name, [pilot], kit.Role.FIGHTER, machine, skill, fault)
        )
    for number, bomber in enumerate(force.bombers, start=1):
        name = f"{side}-bomber-{number}"
        crew, skill = (
            [kit.Crewman(f"{name}-crew", bomber.name, bomber.quality)],
            _skill(bomber.quality),
        )
        aircraft.append(
            kit.Aircraft(name, bombers_of(side, rulebook).type, crew, kit.Role.BOMBER, skill=skill)
        )
    strikes = force.bombers or force.task is Task.STRIKE
    return kit.Flight(
        side, side.force, aircraft, kit.Objective.STRIKE if strikes else kit.Objective.HOLD
    )


@kit.cached
def _skill(quality: Quality, *traits: Trait) -> int:
    steps = quality.grade - Quality.REGULAR.grade
    return steps + (Trait.ACE in traits) + (Trait.CRACK_SHOT in traits)


_ENTER = replace(kit.HowItWent.ENTER, note="only after the fight: it shows both line-ups")
ALL_QUIET = "Everyone comes home, with nothing to claim."


def brief(encounter: Encounter, war: War, umpire: kit.Umpire) -> kit.Option:
    """How the players want to give the result. Only now are the line-ups shown."""
    way = kit.HowItWent.ask(BOTH, umpire, kit.HowItWent.NOTHING, _ENTER)
    reveal(encounter, war, umpire)
    if way is kit.HowItWent.NOTHING:
        umpire.say(ALL_QUIET, tone=kit.Tone.NEWS)
    return way


def reveal(encounter: Encounter, war: War, umpire: kit.Umpire) -> None:
    if encounter.revealed:
        return
    encounter.revealed = True
    for side, force in encounter.forces.items():
        if pilots := war.sections[side].flying(force.sorties):
            umpire.say("The {side} flew {pilots}.", side=side.force, pilots=pilots)


def voidable(war: War) -> list[kit.Option]:
    if war.encounter is None or war.encounter.settled:
        return []
    return [
        kit.Option("this", "the duel" if war.encounter.is_duel else f"mission {war.date.mission}")
    ]
