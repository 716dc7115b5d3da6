"""Each side's mission, the numbers that they agree, and the line-ups under seal."""

from dataclasses import dataclass

from opsroom import kit

from ..state import (
    BOTH,
    BomberCrew,
    Encounter,
    Force,
    Month,
    Pilot,
    Quality,
    Section,
    Side,
    Sortie,
    Task,
    War,
)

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


@kit.cached
def bombers_of(side: Side, rulebook: kit.Rulebook) -> Bombers:
    return next(each for each in rulebook.catalogue("bombers", Bombers) if each.side is side)


@kit.cached
def mission_table(side: Side, month: Month) -> str:
    return f"{side}-mission-{month.name[:3].lower()}"


def roll_missions(month: Month, umpire: kit.Umpire) -> Encounter:
    raf, luftwaffe = (
        _roll_mission(Side.RAF, month, umpire),
        _roll_mission(Side.LUFTWAFFE, month, umpire),
    )
    umpire.say("RAF {raf} against Luftwaffe {other}.", tone=kit.Tone.NEWS, raf=raf, other=luftwaffe)
    return Encounter(
        {Side.RAF: Force(Side.RAF, raf), Side.LUFTWAFFE: Force(Side.LUFTWAFFE, luftwaffe)}
    )


def _roll_mission(side: Side, month: Month, umpire: kit.Umpire) -> Task:
    table = mission_table(side, month)
    tasks = umpire.rulebook.tables[table].outcomes
    return Task(umpire.roll(table, by=side) if len(tasks) > 1 else str(tasks[0]))


def agree_numbers(encounter: Encounter, war: War, umpire: kit.Umpire) -> None:
    """What is suggested is an even fight, as near as the Side.RAF's vics allow."""
    able = {side: n for side, section in war.sections.items() if (n := section.can_send(war.date))}
    if not able:
        return
    fields: dict[str, kit.Question[int]] = {}
    even = min(able.values())
    for side, most in able.items():
        force = encounter.forces[side]
        least = 1 if war.sections[side].flexible_formations else min(most, umpire.number("vic"))
        fields[side] = number = kit.Number(f"{side.force} fighters", least, most, max(least, even))
        if force.task is Task.STRIKE:
            number.suggested = _plan_strike(force, number, umpire)
        if force.task is Task.ESCORT:
            usual = bombers_of(side, umpire.rulebook).usual
            fields[f"{side}_bombers"] = kit.Number(f"{side.force} bombers", 1, _MOST_BOMBERS, usual)
    raf, luftwaffe = encounter.forces.values()
    prompt = f"RAF {raf.task} against Luftwaffe {luftwaffe.task}: agree the numbers"
    agreed = umpire.ask("numbers", BOTH, kit.Form(prompt, fields))
    for side in able:
        force = encounter.forces[side]
        force.number = agreed[side]
        if force.task is Task.ESCORT:
            _crew_bombers(force, agreed[f"{side}_bombers"], umpire)


def _plan_strike(force: Force, number: kit.Number, umpire: kit.Umpire) -> int:
    loads = [each.name for each in umpire.rulebook.catalogue("ordnance", Ordnance)]
    form = kit.Form(
        "Plan the Strike", {"fighters": number, "ordnance": kit.Choice("Ordnance", loads)}
    )
    plan = umpire.ask("strike", force.side, form)
    force.ordnance = plan["ordnance"]
    return int(plan["fighters"])


def _crew_bombers(force: Force, count: int, umpire: kit.Umpire) -> None:
    side, table = force.side, bombers_of(force.side, umpire.rulebook).crews
    nation = "british" if side is Side.RAF else "german"
    for number in range(1, count + 1):
        bomber = f"{side.force} bomber {number}"
        quality = Quality(umpire.roll(table, about=bomber, to=(side,)))
        force.bombers.append(BomberCrew(kit.period_name(nation, umpire, bomber), quality))


def pick_pilots(encounter: Encounter, war: War, umpire: kit.Umpire) -> None:
    """Rosters and numbers are open, so it gives nothing away to skip a side that has no choice."""
    questions: dict[str, kit.Pick[Pilot]] = {}
    for side, section in war.sections.items():
        number, present = encounter.forces[side].number, section.present
        if 0 < number < len(present):
            questions[side] = line_up(section, present, number)
    picked = umpire.ask_under_seal("line-up", questions) if questions else {}
    for side, section in war.sections.items():
        force = encounter.forces[side]
        pilots = picked.get(side) or section.present[: force.number]
        # The reserve comes last, so it flies only in place of another.
        machines = section.ready_machines(war.date)
        force.sorties = [Sortie(pilot.id, machines[n].number) for n, pilot in enumerate(pilots)]


def line_up(section: Section, pilots: list[Pilot], number: int) -> kit.Pick[Pilot]:
    """Suggests the leader, and then the best."""
    best = sorted(
        pilots, key=lambda each: (each.id == section.leader_id, each.worth()), reverse=True
    )
    prompt = f"{section.side.force}: pick {kit.counted(number, 'pilot')}, in secret"
    return kit.Pick(prompt, pilots, best[:number], number, number)
