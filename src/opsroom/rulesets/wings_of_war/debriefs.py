"""The debrief question for a fight: who is in it, and what these rules want to know."""

from dataclasses import dataclass, replace
from typing import Any

from opsroom.airwar.debrief import Debrief
from opsroom.airwar.engagement import Aircraft, Crewman, Engagement, Flight, Objective
from opsroom.airwar.outcome import SPARED, WOUNDED, Detail, Fate
from opsroom.engine.questions import Flag
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.wording import counted
from opsroom.rulesets.wings_of_war.squadron import Airman, Machine
from opsroom.rulesets.wings_of_war.state import ENEMY, OWNER, Task, War

GOALS = {
    Task.STRAFING: "Target destroyed",
    Task.RECONNAISSANCE: "Reconnaissance made",
    Task.PATROL: "Table held",
    Task.BALLOON_BUSTING: "Balloon destroyed",
    Task.SCRAMBLE: "Enemy stopped and table held",
}

OBJECTIVE: Detail[bool] = Detail(
    "objective", Flag("Objective met"), lambda fight, flight: fight.formation(flight).succeeded
)
FLED: Detail[bool] = Detail(
    "fled", Flag("Fled"), lambda fight, flight: fight.formation(flight).fled
)
CAUGHT_RUNNING: Detail[bool] = Detail(
    "after-fleeing",
    Flag("Lost after the flight fled"),
    lambda fight, aircraft: fight.combatant(aircraft).caught_running,
    fates=(Fate.DOWN, Fate.WRONG_EDGE),
    after=FLED.id,
)
_WOUNDED = replace(WOUNDED, fates=(Fate.HOME,))


@dataclass(frozen=True)
class Sortie:
    """An aircraft in the fight, with the records that it stands for."""

    aircraft: Aircraft
    crew: list[Airman]
    machine: Machine | None
    """None for the enemy, whose machines nobody counts."""


def line_up(war: War, rulebook: Rulebook) -> tuple[list[Sortie], list[Sortie]]:
    """The squadron's aircraft and the enemy's."""
    assert war.contact
    machines = map(war.squadron.machine, war.mission(war.contact.mission).machines)
    enemies = (war.enemy_pilots[pilot] for pilot in war.contact.enemies)
    return (
        [_sortie(each.id, war.squadron.crew(each, war.day), each, rulebook) for each in machines],
        [_sortie(f"aircraft-{n}", [man], None, rulebook) for n, man in enumerate(enemies, start=1)],
    )


def _sortie(name: str, crew: list[Airman], machine: Machine | None, rulebook: Rulebook) -> Sortie:
    model = crew[0].model
    crewmen = [_crewman(airman, rulebook) for airman in crew]
    return Sortie(Aircraft(name, model.name, crewmen, model.role, model.quality), crew, machine)


def _crewman(airman: Airman, rulebook: Rulebook) -> Crewman:
    skill = (airman.kills > 0) + (airman.kills >= rulebook.number("ace-kills"))
    return Crewman(airman.id, airman.name, skill, counted(airman.kills, "kill") if skill else "")


def question(war: War, ours: list[Sortie], theirs: list[Sortie]) -> Debrief:
    assert war.contact
    mission = war.mission(war.contact.mission)
    if mission.task is Task.SCRAMBLE:
        aims = Objective.DEFEND, Objective.STRIKE
    else:
        aims = Objective.STRIKE if mission.task.has_target else Objective.HOLD, Objective.HOLD
    flight = Flight(OWNER, mission.flight, [each.aircraft for each in ours], aims[0])
    enemy = Flight(ENEMY, "The enemy", [each.aircraft for each in theirs], aims[1])
    engagement = Engagement((flight, enemy), war.options.lethality, war.contact.drop)
    details: list[Detail[Any]] = [
        replace(OBJECTIVE, question=Flag(GOALS[mission.task])).of([flight]),
        FLED.of([flight]),
        SPARED.of([flight] if war.options.spare_pilots else []),
        CAUGHT_RUNNING.of(engagement.aircraft),
        _WOUNDED.of(engagement.crew if war.options.enemy_aces else flight.crew),
    ]
    fates = [Fate.HOME, Fate.DOWN, Fate.WRONG_EDGE]
    return Debrief(f"How did it go for {mission.name}?", engagement, fates, details)
