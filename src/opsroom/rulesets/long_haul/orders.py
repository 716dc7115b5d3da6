"""Each side's mission, the numbers that they agree, and the line-ups under seal."""

from dataclasses import dataclass
from functools import cache

from opsroom.airwar.names import period_name
from opsroom.engine.journal import Tone
from opsroom.engine.questions import Choice, Form, Number, Pick, Question
from opsroom.engine.rulebook import Rulebook, looked_up
from opsroom.engine.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.long_haul.calendar import Date, Month
from opsroom.rulesets.long_haul.encounter import BomberCrew, Encounter, Force, Sortie, Task
from opsroom.rulesets.long_haul.pilots import SIDES, Pilot, Quality, Side
from opsroom.rulesets.long_haul.section import Section
from opsroom.rulesets.long_haul.state import BOTH, War

_MOST_BOMBERS = 12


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


@looked_up
def bombers_of(side: Side, rulebook: Rulebook) -> Bombers:
    return next(each for each in rulebook.catalogue("bombers", Bombers) if each.side is side)


@cache
def mission_table(side: Side, month: Month) -> str:
    return f"{side}-mission-{month.name[:3].lower()}"


def roll_missions(month: Month, umpire: Umpire) -> Encounter:
    forces = {side: Force(side, _roll_mission(side, month, umpire)) for side in SIDES}
    raf, luftwaffe = [force.task for force in forces.values()]
    umpire.say("RAF {raf} against Luftwaffe {other}.", tone=Tone.NEWS, raf=raf, other=luftwaffe)
    return Encounter(forces)


def _roll_mission(side: Side, month: Month, umpire: Umpire) -> Task:
    table = mission_table(side, month)
    first, *others = umpire.rulebook.tables[table].outcomes
    return Task(umpire.roll(table, by=side) if others else str(first))


def agree_numbers(encounter: Encounter, war: War, umpire: Umpire) -> None:
    """What is suggested is an even fight, as near as the RAF's vics allow."""
    able = {side: n for side, section in war.sections.items() if (n := section.can_send(war.date))}
    fields: dict[str, Question[int]] = {}
    for side, most in able.items():
        force = encounter.forces[side]
        least = min(most, 1 if war.sections[side].flexible_formations else umpire.number("vic"))
        number = Number(f"{side.force} fighters", least, most, max(least, min(able.values())))
        if force.task is Task.STRIKE:
            number.suggested = _plan_strike(force, number, umpire)
        fields[side] = number
        if force.task is Task.ESCORT:
            usual = bombers_of(side, umpire.rulebook).usual
            fields[f"{side}_bombers"] = Number(f"{side.force} bombers", 1, _MOST_BOMBERS, usual)
    if not fields:
        return
    tasks = " against ".join([f"{f.side.force} {f.task}" for f in encounter.forces.values()])
    agreed = umpire.ask("numbers", BOTH, Form(f"{tasks}: agree the numbers", fields))
    for side in able:
        encounter.forces[side].number = agreed[side]
        _crew_bombers(encounter.forces[side], agreed.get(f"{side}_bombers", 0), umpire)


def _plan_strike(force: Force, number: Number, umpire: Umpire) -> int:
    loads = [each.name for each in umpire.rulebook.catalogue("ordnance", Ordnance)]
    form = Form("Plan the Strike", {"fighters": number, "ordnance": Choice("Ordnance", loads)})
    plan = umpire.ask("strike", force.side, form)
    force.ordnance = plan["ordnance"]
    return int(plan["fighters"])


def _crew_bombers(force: Force, count: int, umpire: Umpire) -> None:
    side, table = force.side, bombers_of(force.side, umpire.rulebook).crews
    nation = "british" if side is Side.RAF else "german"
    for number in range(1, count + 1):
        name = period_name(umpire.chance("bomber-crew", side), nation, unlike=())
        quality = umpire.roll(table, about=f"{side.force} bomber {number}", to=(side,))
        force.bombers.append(BomberCrew(name, Quality(quality)))


def pick_pilots(encounter: Encounter, war: War, umpire: Umpire) -> None:
    """Rosters and numbers are open, so it gives nothing away to skip a side that has no choice."""
    questions = {
        side.value: line_up(war.sections[side], war.sections[side].present, force.number)
        for side, force in encounter.forces.items()
        if 0 < force.number < len(war.sections[side].present)
    }
    picked = umpire.ask_under_seal("line-up", questions)
    for side, force in encounter.forces.items():
        section = war.sections[side]
        force.sorties = _man(section, picked.get(side, section.present[: force.number]), war.date)


def line_up(section: Section, pilots: list[Pilot], number: int) -> Pick[Pilot]:
    """Suggests the leader, and then the best."""
    best = sorted(pilots, key=lambda each: (each.id == section.leader_id, each.worth), reverse=True)
    prompt = f"{section.side.force}: pick {counted(number, 'pilot')}, in secret"
    return Pick(prompt, pilots, best[:number], number, number)


def _man(section: Section, pilots: list[Pilot], date: Date) -> list[Sortie]:
    """The reserve comes last, so it flies only in place of another."""
    machines = section.ready_machines(date)[: len(pilots)]
    return [Sortie(pilot.id, each.number) for pilot, each in zip(pilots, machines, strict=True)]
