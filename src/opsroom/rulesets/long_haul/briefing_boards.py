"""The boards for the combat that is about to be flown."""

from collections.abc import Iterator
from dataclasses import dataclass

from opsroom.engine.rules.boards import Board, Cell, Facts, Place
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.rulesets.long_haul.calendar import Month
from opsroom.rulesets.long_haul.encounter import Encounter, Force, Ground, Scenario, Task
from opsroom.rulesets.long_haul.equipment import type_flown
from opsroom.rulesets.long_haul.orders import bombers_of
from opsroom.rulesets.long_haul.pilots import Side
from opsroom.rulesets.long_haul.section import Section
from opsroom.rulesets.long_haul.state import War


@dataclass(frozen=True)
class Claim:
    claim: str
    when: str


def briefing_boards(encounter: Encounter, war: War, rulebook: Rulebook) -> Iterator[Board]:
    if encounter.scenario is None or encounter.settled:
        return
    # Once the debrief is open it names everyone, and the form should come first on the page.
    place = Place.BESIDE if encounter.revealed and not encounter.is_duel else Place.NEEDED
    yield Facts("briefing", encounter.scenario, _briefing(encounter, war, rulebook), place=place)
    for side, force in encounter.forces.items():
        facts = _line_up(force, war.sections[side], rulebook)
        title = f"{side.force} line-up" + ("" if encounter.revealed else " (secret)")
        audience = None if encounter.revealed else (side.value,)
        yield Facts(f"line-up-{side}", title, facts, audience, place)
    claims = rulebook.catalogue("claims", Claim)
    yield Facts("claims", "What counts", {c.claim: c.when for c in claims}, place=Place.BESIDE)


def _briefing(encounter: Encounter, war: War, rulebook: Rulebook) -> dict[str, Cell]:
    facts: dict[str, Cell] = {
        side.force: _strength(force, war, rulebook) for side, force in encounter.forces.items()
    }
    if encounter.first_sighter:
        facts["First sighting"] = encounter.first_sighter.force
    owners = [s.force for s, force in encounter.forces.items() if force.ground is Ground.FRIENDLY]
    facts["Ground"] = f"the {owners[0]}'s" if owners else "neutral"
    for side, force in encounter.forces.items():
        if force.task is Task.ESCORT and not force.bombers:
            facts[f"{side.force} bombers"] = "fly on; only the detachment fights"
        if force.bold:
            facts[f"Extra {side.force} VP"] = "1 for each enemy damaged or destroyed"
    facts["Scale"] = "operational" if war.date.month >= Month.JULY else "tactical"
    if encounter.scenario is Scenario.JABOS:
        facts["Leave out"] = "two Bofors, all 94 mm guns and all balloons"
    if encounter.is_duel:
        facts["Breaking off"] = f"not before turn {rulebook.number('duel-turns')}"
    return facts | raf_limits(war.sections[Side.RAF], rulebook, encounter.forces[Side.RAF].number)


def raf_limits(raf: Section, rulebook: Rulebook, flying: int | None = None) -> dict[str, Cell]:
    vic = rulebook.number("vic")
    formations = "flexible" if raf.flexible_formations else f"no smaller than {vic}"
    if not raf.flexible_formations and flying is not None and flying < vic:
        formations = "all together, being too few for a vic"
    guns = "harmonised" if raf.harmonised_guns else "not harmonised"
    return {"RAF formations": formations, "RAF guns": guns}


def _strength(force: Force, war: War, rulebook: Rulebook) -> str:
    flown = type_flown(war.sections[force.side], war.date.month, rulebook)
    text = f"{force.task}, {force.number} x {flown.name}"
    if force.bombers:
        text += f" and {len(force.bombers)} x {bombers_of(force.side, rulebook).type}"
    return text + (f", with {force.ordnance}" if force.ordnance else "")


def _line_up(force: Force, section: Section, rulebook: Rulebook) -> dict[str, Cell]:
    facts: dict[str, Cell] = {}
    for sortie in force.fighting:
        pilot = section.pilot(sortie.pilot)
        fault = f"; {sortie.malfunction}" if sortie.malfunction else ""
        facts[f"{pilot.place + 1}. {pilot.name}"] = pilot.form + fault
    for number, crew in enumerate(force.bombers, start=1):
        facts[f"{bombers_of(force.side, rulebook).type} {number}"] = crew.quality
    return facts
