"""Each side's mission for the day, and the numbers of aircraft that the two agree."""

from dataclasses import dataclass

from opsroom import kit

from ..state import (
    BOTH,
    BomberCrew,
    Encounter,
    Force,
    Month,
    Quality,
    Section,
    Side,
    Task,
    War,
    month_name,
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
def mission_table(side: Side, month: int, rulebook: kit.Rulebook) -> str:
    """A month that a club has added goes by September's table, unless it has its own."""
    own = own_mission_table(side, month)
    return own if own in rulebook.tables else own_mission_table(side, Month.SEPTEMBER)


def own_mission_table(side: Side, month: int) -> str:
    name, *year = month_name(month).lower().split()
    return "-".join([side, "mission", name[:3], *year])


def roll_missions(month: int, war: War, umpire: kit.Umpire) -> Encounter:
    forces = {}
    for side in (Side.RAF, Side.LUFTWAFFE):
        table = mission_table(side, month, umpire.rulebook)
        tasks = umpire.rulebook.tables[table].outcomes
        task = umpire.roll(table, by=side) if len(tasks) > 1 else str(tasks[0])
        forces[side] = Force(side, Task(task))
    encounter = Encounter(forces)
    umpire.say("{tasks}.", tone=kit.Tone.NEWS, tasks=_tasks(encounter, war))
    return encounter


def _tasks(encounter: Encounter, war: War) -> str:
    return " against ".join(f"{war.force(e.side)} {e.task}" for e in encounter.forces.values())


def agree_numbers(encounter: Encounter, war: War, umpire: kit.Umpire) -> None:
    """Asks how many aircraft fly, and suggests as even a fight as the RAF's vics allow."""
    ready = {side: section.can_send(war.date) for side, section in war.sections.items()}
    able = {side: most for side, most in ready.items() if most}
    if not able:
        return
    fields: dict[str, kit.Question[int]] = {}
    even = min(*able.values(), _fighters_on_the_shelf(war, umpire))
    for side, most in able.items():
        force = encounter.forces[side]
        least = 1 if war.sections[side].flexible_formations else min(most, umpire.number("vic"))
        fields[side] = number = kit.Number(
            f"{war.force(side)} fighters", least, most, max(least, even)
        )
        if force.task is Task.STRIKE:
            number.suggested = _plan_strike(force, number, umpire)
        if force.task is Task.ESCORT:
            usual = _bombers_on_the_shelf(side, umpire.rulebook)
            fields[f"{side}_bombers"] = kit.Number(
                f"{war.force(side)} bombers", 1, _MOST_BOMBERS, usual
            )
    prompt = f"{_tasks(encounter, war)}: agree the numbers"
    with umpire.citing("vic"):
        agreed = umpire.ask("numbers", BOTH, kit.Form(prompt, fields))
    for side in able:
        force = encounter.forces[side]
        force.number = agreed[side]
        if force.task is Task.ESCORT:
            _crew_bombers(force, agreed[f"{side}_bombers"], war.sections[side], umpire)


def _fighters_on_the_shelf(war: War, umpire: kit.Umpire) -> int:
    """The most a side that both have models for. A vic is never split, lest the odds change."""
    owned = [_models(side, umpire.rulebook, fighters=True) for side in Side]
    least = 1 if war.sections[Side.RAF].flexible_formations else umpire.number("vic")
    return max(least, min(filter(None, owned), default=war.options.pilots + 1))


def _bombers_on_the_shelf(side: Side, rulebook: kit.Rulebook) -> int:
    usual = bombers_of(side, rulebook).usual
    return (
        min(usual, _models(side, rulebook, fighters=False) or 1)
        if kit.shelf_in(rulebook)
        else usual
    )


@kit.cached
def _models(side: Side, rulebook: kit.Rulebook, *, fighters: bool) -> int:
    own = (each for each in kit.shelf_in(rulebook) if each.side == side.on_the_shelf)
    return sum(each.count for each in own if (each.role is kit.Role.FIGHTER) == fighters)


def _plan_strike(force: Force, number: kit.Number, umpire: kit.Umpire) -> int:
    loads = [each.name for each in umpire.rulebook.catalogue("ordnance", Ordnance)]
    ordnance = kit.Choice("Ordnance", loads)
    form = kit.Form("Plan the Strike", {"fighters": number, "ordnance": ordnance})
    plan = umpire.ask("strike", force.side, form)
    force.ordnance = plan["ordnance"]
    return int(plan["fighters"])


def _crew_bombers(force: Force, count: int, section: Section, umpire: kit.Umpire) -> None:
    side, table = force.side, bombers_of(force.side, umpire.rulebook).crews
    nation = section.roster.nation or ("british" if side is Side.RAF else "german")
    for number in range(1, count + 1):
        # The dice go by the id, so a new name for the side changes none of them.
        bomber = kit.Option(f"{side.force} bomber {number}", f"{section.force} bomber {number}")
        quality = Quality(umpire.roll(table, about=bomber, to=(side,)))
        force.bombers.append(BomberCrew(kit.period_name(nation, umpire, bomber), quality))
