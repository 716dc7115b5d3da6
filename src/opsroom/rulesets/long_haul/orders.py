"""Each side's mission, the numbers that they agree, and the line-ups under seal."""

from dataclasses import dataclass
from functools import cache

from opsroom.airwar.people.names import period_name
from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.questions import Choice, Form, Number, Pick, Question
from opsroom.engine.rules.rulebook import Rulebook, cached
from opsroom.engine.rules.tables import member
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.long_haul.calendar import Month
from opsroom.rulesets.long_haul.encounter import BomberCrew, Encounter, Force, Sortie, Task
from opsroom.rulesets.long_haul.pilots import LUFTWAFFE, RAF, Pilot, Quality, Side
from opsroom.rulesets.long_haul.section import Section
from opsroom.rulesets.long_haul.state import BOTH, War

_MOST_BOMBERS = 12
_STRIKE, _ESCORT = Task.STRIKE, Task.ESCORT


@dataclass(frozen=True)
class Bombers:
    side: Side
    type: str
    crews: str
    usual: int


@dataclass(frozen=True)
class Ordnance:
    name: str
    laden: bool


@cached
def bombers_of(side: Side, rulebook: Rulebook) -> Bombers:
    return next(each for each in rulebook.catalogue("bombers", Bombers) if each.side is side)


@cache
def mission_table(side: Side, month: Month) -> str:
    return f"{side}-mission-{month.name[:3].lower()}"


def roll_missions(month: Month, umpire: Umpire) -> Encounter:
    raf, luftwaffe = _roll_mission(RAF, month, umpire), _roll_mission(LUFTWAFFE, month, umpire)
    umpire.say("RAF {raf} against Luftwaffe {other}.", tone=Tone.NEWS, raf=raf, other=luftwaffe)
    return Encounter({RAF: Force(RAF, raf), LUFTWAFFE: Force(LUFTWAFFE, luftwaffe)})


def _roll_mission(side: Side, month: Month, umpire: Umpire) -> Task:
    table = mission_table(side, month)
    tasks = umpire.rulebook.tables[table].outcomes
    return member(Task, umpire.roll(table, by=side) if len(tasks) > 1 else str(tasks[0]))


def agree_numbers(encounter: Encounter, war: War, umpire: Umpire) -> None:
    """What is suggested is an even fight, as near as the RAF's vics allow."""
    able = {side: n for side, section in war.sections.items() if (n := section.can_send(war.date))}
    if not able:
        return
    fields: dict[str, Question[int]] = {}
    even = min(able.values())
    for side, most in able.items():
        force = encounter.forces[side]
        least = 1 if war.sections[side].flexible_formations else min(most, umpire.number("vic"))
        fields[side] = number = Number(f"{side.force} fighters", least, most, max(least, even))
        if force.task is _STRIKE:
            number.suggested = _plan_strike(force, number, umpire)
        if force.task is _ESCORT:
            usual = bombers_of(side, umpire.rulebook).usual
            fields[f"{side}_bombers"] = Number(f"{side.force} bombers", 1, _MOST_BOMBERS, usual)
    raf, luftwaffe = encounter.forces.values()
    prompt = f"RAF {raf.task} against Luftwaffe {luftwaffe.task}: agree the numbers"
    agreed = umpire.ask("numbers", BOTH, Form(prompt, fields))
    for side in able:
        force = encounter.forces[side]
        force.number = agreed[side]
        if force.task is _ESCORT:
            _crew_bombers(force, agreed[f"{side}_bombers"], umpire)


def _plan_strike(force: Force, number: Number, umpire: Umpire) -> int:
    loads = [each.name for each in umpire.rulebook.catalogue("ordnance", Ordnance)]
    form = Form("Plan the Strike", {"fighters": number, "ordnance": Choice("Ordnance", loads)})
    plan = umpire.ask("strike", force.side, form)
    force.ordnance = plan["ordnance"]
    return int(plan["fighters"])


def _crew_bombers(force: Force, count: int, umpire: Umpire) -> None:
    side, table = force.side, bombers_of(force.side, umpire.rulebook).crews
    nation = "british" if side is RAF else "german"
    for number in range(1, count + 1):
        bomber = f"{side.force} bomber {number}"
        quality = member(Quality, umpire.roll(table, about=bomber, to=(side,)))
        force.bombers.append(BomberCrew(period_name(nation, umpire, bomber), quality))


def pick_pilots(encounter: Encounter, war: War, umpire: Umpire) -> None:
    """Rosters and numbers are open, so it gives nothing away to skip a side that has no choice."""
    questions: dict[str, Pick[Pilot]] = {}
    for side, section in war.sections.items():
        if 0 < (number := encounter.forces[side].number) < len(section.present):
            questions[side] = line_up(section, section.present, number)
    picked = umpire.ask_under_seal("line-up", questions) if questions else {}
    for side, section in war.sections.items():
        force = encounter.forces[side]
        pilots = picked.get(side) or section.present[: force.number]
        # The reserve comes last, so it flies only in place of another.
        machines = section.ready_machines(war.date)
        force.sorties = [Sortie(pilot.id, machines[n].number) for n, pilot in enumerate(pilots)]


def line_up(section: Section, pilots: list[Pilot], number: int) -> Pick[Pilot]:
    """Suggests the leader, and then the best."""
    best = sorted(pilots, key=lambda each: (each.id == section.leader_id, each.worth), reverse=True)
    prompt = f"{section.side.force}: pick {counted(number, 'pilot')}, in secret"
    return Pick(prompt, pilots, best[:number], number, number)
