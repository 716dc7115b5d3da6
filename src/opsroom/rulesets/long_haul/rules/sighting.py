"""From take-off to contact: line-ups, malfunctions, first sighting, the ground and the scenario."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from opsroom import kit

from ..state import (
    Encounter,
    Force,
    Ground,
    Pilot,
    Scenario,
    Section,
    Side,
    Sortie,
    Task,
    Trait,
    War,
)
from .special_rules import type_flown

_TURNS_BACK = "turns back"
_A_CLEAR_EDGE = 1
"""The steps of pilot and aircraft at which a sensible side seeks a fight, or shuns one."""
_STAY = kit.Option("fight", "Fight with everyone", "the bombers too")
_REFUSE = kit.Option("refuse", "Refuse combat", "both missions are unopposed")


@dataclass(frozen=True)
class Meeting:
    """A cell of the mission matrix."""

    sighter: Task
    meets: Task
    ground: Ground
    bolder: Ground | None = None


def pick_pilots(encounter: Encounter, war: War, umpire: kit.Umpire) -> None:
    """Asks for the line-ups. Rosters are open, so skipping a side with no choice tells nothing."""
    questions = {}
    for side, force in encounter.forces.items():
        present = war.sections[side].present
        if 0 < force.number < len(present):
            questions[side.value] = _line_up(force, present, war)
    picked = umpire.ask_under_seal("line-up", questions)
    for side, force in encounter.forces.items():
        section = war.sections[side]
        pilots: Sequence[kit.Named] = picked.get(side) or section.present[: force.number]
        # The reserve comes last, so it flies only in place of another.
        pairs = zip(pilots, section.ready_machines(war.date), strict=False)
        force.sorties = [Sortie(pilot.id, machine.number) for pilot, machine in pairs]


def _line_up(force: Force, pilots: list[Pilot], war: War) -> kit.Pick[kit.Option]:
    """The question of which pilots make up a force. It suggests the leader, and then the best."""
    section, number = war.sections[force.side], min(force.number, len(pilots))
    best = sorted(pilots, key=lambda e: (e.id == section.leader_id, e.worth()), reverse=True)
    options = {}
    for pilot in pilots:
        player = section.roster.player(pilot.player)
        note = f"{player.name}'s; {pilot.note}" if player else pilot.note
        options[pilot] = kit.Option(pilot.id, pilot.name, note)
    suggested = [options[pilot] for pilot in section.roster.in_turn(best)[:number]]
    prompt = f"{war.force(force.side)}: pick {kit.counted(number, 'pilot')}, in secret"
    return kit.Pick(prompt, list(options.values()), suggested, number, number)


def seek_the_enemy(encounter: Encounter, war: War, umpire: kit.Umpire) -> None:
    """Leaves the encounter with a scenario if there is to be a combat."""
    forces = encounter.forces
    raf, luftwaffe = forces.values()
    if raf.sorties and luftwaffe.sorties:
        _suffer_malfunctions(raf, war, umpire)
        _suffer_malfunctions(luftwaffe, war, umpire)
    if not (raf.sorties and luftwaffe.sorties):
        missing = [war.force(side) for side, force in forces.items() if not force.sorties]
        template = "No combat, with nobody in the air for the {side}."
        umpire.say(template, tone=kit.Tone.NEWS, side=missing)
        return
    side = encounter.first_sighter = roll_first_sighting(encounter, war, umpire)
    sighter, other = forces[side], forces[side.enemy]
    if sighter.task is Task.ESCORT and not _escort_engages(sighter, other, war, umpire):
        umpire.say("The {side} refuses combat.", tone=kit.Tone.NEWS, side=war.force(side))
        return
    choose_ground(sighter, other, edge_of(side, war, umpire.rulebook), umpire, war.force(side))
    encounter.scenario = scenario_for(sighter.task, other.task)
    if encounter.scenario is Scenario.JABOS:
        _keep_to_the_jabos_limits(encounter, war, umpire)


def _suffer_malfunctions(force: Force, war: War, umpire: kit.Umpire) -> None:
    section = war.sections[force.side]
    while section.malfunctions and force.sorties:
        secret = (force.side,)
        section.malfunctions -= 1
        sound = [each for each in force.sorties if not each.malfunction]
        sortie = kit.pick(umpire.chance("faulty-aircraft", force.side), sound or force.sorties)
        pilot = section.roster[sortie.pilot]
        fault = umpire.roll("malfunction", about=force.side, to=secret)
        umpire.say("{pilot}: {fault}.", to=secret, tone=kit.Tone.BAD, pilot=pilot, fault=fault)
        sortie.malfunction = ", ".join(filter(None, [sortie.malfunction, fault]))
        if fault == _TURNS_BACK:
            force.sorties.remove(sortie)


def roll_first_sighting(encounter: Encounter, war: War, umpire: kit.Umpire) -> Side:
    """Who sights first. Each side sees only its own roll, whose modifiers betray its line-up."""
    contenders = []
    for side, force in encounter.forces.items():
        section = war.sections[side]
        pilots = section.flying(force.sorties)
        leader = section.leader if section.leader in pilots else max(pilots, key=Pilot.seniority)
        keen = any(Trait.KEEN_EYES in pilot.traits for pilot in pilots)
        modifiers = {"veteran leader": leader.is_veteran, "keen eyes": keen}
        contenders.append(kit.Contender(side, side, modifiers))
    first = umpire.roll_off("first-sighting", contenders, screened=True)
    umpire.say("The {side} sights first.", tone=kit.Tone.NEWS, side=war.force(first))
    return first


def _escort_engages(escort: Force, other: Force, war: War, umpire: kit.Umpire) -> bool:
    detachments = {}
    for size in range(max(1, escort.number // 2), 0, -1):
        detachments[kit.Option(f"detach-{size}", f"Detach {kit.counted(size, 'fighter')}")] = size
    stay = [] if other.task is Task.ESCORT else [_STAY]
    prompt = f"The {war.force(escort.side)} Escort has seen the enemy first"
    # Bombers and laden fighters are worth going after, and its own bombers can fly on.
    sensible = next(iter(detachments)) if other.task in (Task.ESCORT, Task.STRIKE) else _STAY
    if edge_of(escort.side, war, umpire.rulebook) <= -_A_CLEAR_EDGE:
        sensible = _REFUSE
    question = kit.Choice(prompt, [*stay, *detachments, _REFUSE], sensible)
    choice = umpire.ask("escort", escort.side, question)
    if choice in detachments:
        escort.number, escort.bombers = detachments[choice], []
        detached = umpire.ask("detachment", escort.side, _who_fights(escort, war), secret=True)
        for sortie in escort.sorties:
            sortie.fights = any(pilot.id == sortie.pilot for pilot in detached)
    return choice != _REFUSE


def edge_of(side: Side, war: War, rulebook: kit.Rulebook) -> float:
    """How many steps better a section is than its enemy, from what the open boards show."""

    def worth(section: Section) -> float:
        flown = type_flown(section, war.date.month, rulebook)
        return flown.quality + fmean(pilot.skill for pilot in section.present)

    return worth(war.sections[side]) - worth(war.sections[side.enemy])


def choose_ground(
    sighter: Force, other: Force, edge: float, umpire: kit.Umpire, called: str
) -> None:
    """The bolder ground is suggested to a side with a clear edge, which has less to fear there."""
    cell = _meeting(sighter.task, other.task, umpire.rulebook)
    sighter.ground = cell.ground
    if cell.bolder:
        reward = "an extra VP for each enemy damaged or destroyed"
        safer = kit.Option(cell.ground, f"Over {cell.ground} ground")
        bolder = kit.Option(cell.bolder, f"Over {cell.bolder} ground", reward)
        prompt = f"Where does the {called} engage?"
        question = kit.Choice(prompt, [safer, bolder], bolder if edge >= _A_CLEAR_EDGE else safer)
        sighter.ground = Ground(umpire.ask("ground", sighter.side, question).id)
        sighter.bold = sighter.ground is cell.bolder
    other.ground = sighter.ground.to_the_other_side


@kit.cached
def _meeting(sighter: Task, other: Task, rulebook: kit.Rulebook) -> Meeting:
    matrix = rulebook.catalogue("mission-matrix", Meeting)
    return next(each for each in matrix if (each.sighter, each.meets) == (sighter, other))


@kit.cached
def scenario_for(sighter: Task, other: Task) -> Scenario:
    if Task.ESCORT in (sighter, other):
        return Scenario.BOMBERS
    return Scenario.JABOS if (sighter, other) == (Task.STRIKE, Task.CAP) else Scenario.FIGHTERS


def _keep_to_the_jabos_limits(encounter: Encounter, war: War, umpire: kit.Umpire) -> None:
    questions = {}
    for side, force in encounter.forces.items():
        if force.number > (limit := umpire.number(f"jabos-{side}")):
            force.number = limit
            questions[side.value] = _who_fights(force, war)
            template = "{jabos} allows the {side} only {force.number} aircraft."
            with umpire.citing(f"jabos-{side}"):
                umpire.say(
                    template,
                    tone=kit.Tone.NEWS,
                    jabos=Scenario.JABOS,
                    side=war.force(side),
                    force=force,
                )
    for seat, pilots in umpire.ask_under_seal("jabos", questions).items():
        force, staying = encounter.forces[Side(seat)], [pilot.id for pilot in pilots]
        force.sorties = [sortie for sortie in force.sorties if sortie.pilot in staying]


def _who_fights(force: Force, war: War) -> kit.Pick[kit.Option]:
    """Who fights is asked even when a malfunction has left no choice, or the enemy would know."""
    return _line_up(force, war.sections[force.side].flying(force.sorties), war)
