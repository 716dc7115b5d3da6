"""The combat: its briefing, who is in it, and what the debrief asks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from opsroom import kit

from ..state import BOTH, Encounter, Force, Ground, Month, Scenario, Side, Task, War
from .mission_type import Ordnance, bombers_of
from .special_rules import raf_limits, type_flown

ALL_QUIET = "Everyone comes home, with nothing to claim."
_ENTER = replace(kit.HowItWent.ENTER, note="only after the fight: it shows both line-ups")
_FIGHTERS = (kit.Role.FIGHTER,)
_HURT = (kit.Fate.DAMAGED, kit.Fate.PROBABLE)
_MOST_CRITICALS = 40


class Escape(StrEnum):
    """What becomes of a pilot who is shot down. The last three are also words of `Standing`."""

    BAILED_OUT = "bailed out"
    """The fate of a pilot who bails out is rolled, unless the debrief gives one of the others."""
    BACK = "back"
    EVADING = "evading"
    CAPTURED = "captured"
    KILLED = "killed"


@dataclass(frozen=True)
class Claim:
    claim: str
    when: str


def _earlier_hitters(aircraft: kit.Combatant) -> list[kit.Named]:
    others = {man.id: man for man in aircraft.hit_by if man is not aircraft.hit_by[-1]}
    return [others[man] for man in sorted(others)]


SEVERE = kit.AircraftDetail(
    "severe",
    kit.Flag("Severely damaged", suggested=True),
    lambda aircraft: aircraft.battered,
    roles=_FIGHTERS,
    fates=_HURT,
)
CRITICALS: kit.AircraftDetail[int] = kit.AircraftDetail(
    "criticals", kit.Number("Critical hits", 0, _MOST_CRITICALS, 0), roles=_FIGHTERS, fates=_HURT
)
ALSO_DAMAGED = kit.AircraftDetail(
    "damaged-by",
    kit.enemy_crewmen("Only damaged by"),
    _earlier_hitters,
    fates=(kit.Fate.PROBABLE,),
    rare=True,
)
"""The detail that names those who hit an aircraft which somebody else claims as a probable."""
ESCAPE = kit.CrewDetail(
    "pilot",
    kit.Choice("The pilot", list(Escape)),
    lambda aircraft, man: Escape.KILLED if man in aircraft.killed else Escape.BAILED_OUT,
    roles=_FIGHTERS,
    fates=(kit.Fate.DOWN,),
)
NOMINATED: kit.CrewDetail[bool] = kit.CrewDetail(
    "vc", kit.Flag("Nominated for the VC"), side=Side.RAF, roles=_FIGHTERS, rare=True
)
_WOUNDED = replace(kit.WOUNDED, roles=_FIGHTERS)


def briefing_boards(encounter: Encounter, war: War, rulebook: kit.Rulebook) -> Iterator[kit.Board]:
    if encounter.scenario is None or encounter.settled:
        return
    # Once the debrief is open it names everyone, and the form should come first on the page.
    place = kit.Place.BESIDE if encounter.revealed and not encounter.is_duel else kit.Place.NEEDED
    yield kit.Facts("briefing", encounter.scenario, _orders(encounter, war, rulebook), place=place)
    for side, force in encounter.forces.items():
        title = f"{war.force(side)} line-up" + ("" if encounter.revealed else " (secret)")
        audience = kit.EVERYONE if encounter.revealed else (side.value,)
        yield kit.Facts(f"line-up-{side}", title, _line_up(force, war, rulebook), audience, place)
    claims = [(each.claim, each.when) for each in rulebook.catalogue("claims", Claim)]
    yield kit.Facts("claims", "What counts", dict(claims), place=kit.Place.BESIDE)


def _orders(encounter: Encounter, war: War, rulebook: kit.Rulebook) -> dict[str, kit.Cell]:
    forces = encounter.forces
    facts = {war.force(side): _strength(force, war, rulebook) for side, force in forces.items()}
    if encounter.first_sighter:
        facts["First sighting"] = war.force(encounter.first_sighter)
    owners = [war.force(side) for side, force in forces.items() if force.ground is Ground.FRIENDLY]
    facts["Ground"] = f"the {owners[0]}'s" if owners else "neutral"
    for side, force in forces.items():
        if force.task is Task.ESCORT and not force.bombers:
            facts[f"{war.force(side)} bombers"] = "fly on; only the detachment fights"
        if force.bold:
            facts[f"Extra {war.force(side)} VP"] = "1 for each enemy damaged or destroyed"
    facts["Scale"] = "operational" if war.date.month >= Month.JULY else "tactical"
    if encounter.scenario is Scenario.JABOS:
        facts["Leave out"] = "two Bofors, all 94 mm guns and all balloons"
    if encounter.is_duel:
        facts["Breaking off"] = f"not before turn {rulebook.number('duel-turns')}"
    return {**facts, **raf_limits(war.sections[Side.RAF], rulebook, forces[Side.RAF].number)}


def _strength(force: Force, war: War, rulebook: kit.Rulebook) -> str:
    flown = type_flown(war.sections[force.side], war.date.month, rulebook)
    text = f"{force.task}, {force.number} x {flown.name}"
    if force.bombers:
        text += f" and {len(force.bombers)} x {bombers_of(force.side, rulebook).type}"
    return text + (f", with {force.ordnance}" if force.ordnance else "")


def _line_up(force: Force, war: War, rulebook: kit.Rulebook) -> dict[str, kit.Cell]:
    facts: dict[str, kit.Cell] = {}
    for sortie in force.fighting:
        pilot = war.sections[force.side].roster[sortie.pilot]
        fault = f"; {sortie.malfunction}" if sortie.malfunction else ""
        facts[f"{pilot.place + 1}. {pilot.name}"] = pilot.form + fault
    for number, crew in enumerate(force.bombers, start=1):
        facts[f"{bombers_of(force.side, rulebook).type} {number}, {crew.name}"] = crew.quality
    return facts


def brief(encounter: Encounter, war: War, umpire: kit.Umpire) -> kit.Option:
    """Asks how the players want to give the result, and only then shows the line-ups."""
    way = kit.HowItWent.ask(BOTH, umpire, kit.HowItWent.NOTHING, _ENTER)
    reveal(encounter, war, umpire)
    if way is kit.HowItWent.NOTHING:
        umpire.say(ALL_QUIET, tone=kit.Tone.NEWS)
        question(encounter, war, umpire.rulebook).pass_over(umpire)
    return way


def reveal(encounter: Encounter, war: War, umpire: kit.Umpire) -> None:
    if encounter.revealed:
        return
    encounter.revealed = True
    for side, force in encounter.forces.items():
        if pilots := war.sections[side].flying(force.sorties):
            umpire.say("The {side} flew {pilots}.", side=war.force(side), pilots=pilots)


def question(encounter: Encounter, war: War, rulebook: kit.Rulebook) -> kit.Debrief:
    raf, luftwaffe = (_flight(force, war, rulebook) for force in encounter.forces.values())
    engagement = kit.Engagement(
        (raf, luftwaffe),
        war.options.lethality,
        drop=encounter.first_sighter,
        to_the_finish=encounter.is_duel,
        spare_pilots=war.options.spare_pilots,
    )
    return kit.Debrief("How did it go?", engagement, _questionnaire(encounter.is_duel, rulebook))


@kit.cached
def _questionnaire(is_duel: bool, rulebook: kit.Rulebook) -> kit.Questionnaire:
    scratches = 1 - rulebook.number("critical-hits") / 100

    def critical_hitters(aircraft: kit.Combatant) -> list[kit.Named]:
        hits = zip(aircraft.hit_by, aircraft.severities, strict=False)
        return [man for man, severity in hits if severity > scratches]

    criticals = replace(CRITICALS, modelled=lambda aircraft: len(critical_hitters(aircraft)))
    return kit.Questionnaire(
        (kit.Fate.HOME, *_HURT, kit.Fate.DOWN),
        of_aircraft=(SEVERE, criticals, ALSO_DAMAGED),
        of_crews=(ESCAPE, _WOUNDED) if is_duel else (ESCAPE, _WOUNDED, NOMINATED),
        damaged_by=critical_hitters,
    )


def result_form(war: War, rulebook: kit.Rulebook, seat: str) -> list[kit.Board]:
    """The debrief to come. The enemy's line-up is still secret, so his aircraft go by number."""
    encounter = war.encounter
    if encounter is None or encounter.scenario is None or encounter.settled:
        return []
    debrief = question(encounter, war, rulebook)
    for flight, force in zip(debrief.engagement.flights, encounter.forces.values(), strict=True):
        if force.side != seat and not encounter.revealed:
            flight.aircraft = [
                kit.Aircraft(str(number), type_, [kit.Crewman("", f"No. {number}")], role)
                for number, (type_, role) in enumerate(_as_known(force, war, rulebook), start=1)
            ]
    return debrief.on_paper()


def _as_known(force: Force, war: War, rulebook: kit.Rulebook) -> list[kit.Wanted]:
    """A force's aircraft as the enemy knows them, which is with any that have turned back."""
    fighter = kit.Wanted(type_flown(war.sections[force.side], war.date.month, rulebook).name)
    bomber = kit.Wanted(bombers_of(force.side, rulebook).type, kit.Role.BOMBER)
    return [fighter] * force.number + [bomber] * len(force.bombers)


def line_ups(war: War, rulebook: kit.Rulebook) -> Iterator[kit.LineUp]:
    if (encounter := war.encounter) and encounter.scenario and not encounter.settled:
        for side, force in encounter.forces.items():
            audience = kit.EVERYONE if encounter.revealed else (side.value,)
            flight, known = _flight(force, war, rulebook), _as_known(force, war, rulebook)
            yield kit.LineUp(flight, side.on_the_shelf, audience, known)


def _flight(force: Force, war: War, rulebook: kit.Rulebook) -> kit.Flight:
    side, section = force.side, war.sections[force.side]
    aircraft: list[kit.Aircraft] = []
    flown = type_flown(section, war.date.month, rulebook)
    loads = rulebook.catalogue("ordnance", Ordnance)
    is_laden = force.ordnance in (each.name for each in loads if each.laden)
    quality = flown.quality - is_laden
    for number, sortie in enumerate(force.fighting, start=1):
        pilot, fault = section.roster[sortie.pilot], sortie.malfunction
        fighter = kit.Aircraft(f"{side}-{number}", flown.name, [pilot], note=fault)
        fighter.skill, fighter.quality = pilot.skill, quality - 1 if fault else quality
        fighter.guns = 0 if section.harmonised_guns else -1
        aircraft.append(fighter)
    for number, bomber in enumerate(force.bombers, start=1):
        id_, model = f"{side}-bomber-{number}", bombers_of(side, rulebook).type
        crew = [kit.Crewman(f"{id_}-crew", bomber.name, bomber.quality)]
        aircraft.append(kit.Aircraft(id_, model, crew, kit.Role.BOMBER, skill=bomber.quality.skill))
    strikes = force.bombers or force.task is Task.STRIKE
    objective = kit.Objective.STRIKE if strikes else kit.Objective.HOLD
    return kit.Flight(side, war.force(side), aircraft, objective)


def voidable(war: War) -> list[kit.Option]:
    if war.encounter is None or war.encounter.settled:
        return []
    name = "the duel" if war.encounter.is_duel else f"mission {war.date.mission}"
    return [kit.Option("this", name)]
