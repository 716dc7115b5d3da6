"""Each side's mission for the day, and the numbers of aircraft that the two agree."""

from dataclasses import dataclass

from opsroom import kit

from ..state import BOTH, BomberCrew, Encounter, Force, Month, Quality, Side, Task, War, month_name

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
def mission_table(side: Side, month: int, rulebook: kit.Rulebook) -> str:
    """A month that a club has added goes by September's table, unless it has its own."""
    own = own_mission_table(side, month)
    return own if own in rulebook.tables else own_mission_table(side, Month.SEPTEMBER)


def own_mission_table(side: Side, month: int) -> str:
    name, *year = month_name(month).lower().split()
    return "-".join([side, "mission", name[:3], *year])


def roll_missions(month: int, umpire: kit.Umpire) -> Encounter:
    forces = {}
    for side in (Side.RAF, Side.LUFTWAFFE):
        table = mission_table(side, month, umpire.rulebook)
        tasks = umpire.rulebook.tables[table].outcomes
        task = umpire.roll(table, by=side) if len(tasks) > 1 else str(tasks[0])
        forces[side] = Force(side, Task(task))
    template = "RAF {raf.task} against Luftwaffe {luftwaffe.task}."
    umpire.say(template, tone=kit.Tone.NEWS, raf=forces[Side.RAF], luftwaffe=forces[Side.LUFTWAFFE])
    return Encounter(forces)


def agree_numbers(encounter: Encounter, war: War, umpire: kit.Umpire) -> None:
    """Asks how many aircraft fly, and suggests as even a fight as the RAF's vics allow."""
    ready = {side: section.can_send(war.date) for side, section in war.sections.items()}
    able = {side: most for side, most in ready.items() if most}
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
    with umpire.citing("vic"):
        agreed = umpire.ask("numbers", BOTH, kit.Form(prompt, fields))
    for side in able:
        force = encounter.forces[side]
        force.number = agreed[side]
        if force.task is Task.ESCORT:
            _crew_bombers(force, agreed[f"{side}_bombers"], umpire)


def _plan_strike(force: Force, number: kit.Number, umpire: kit.Umpire) -> int:
    loads = [each.name for each in umpire.rulebook.catalogue("ordnance", Ordnance)]
    ordnance = kit.Choice("Ordnance", loads)
    form = kit.Form("Plan the Strike", {"fighters": number, "ordnance": ordnance})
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
