"""The debrief question for a fight: who is in it, and what these rules want to know."""

from dataclasses import dataclass, replace
from typing import Any

from opsroom.airwar.debrief import Debrief
from opsroom.airwar.engagement import Aircraft, Crewman, Engagement, Flight, Objective
from opsroom.airwar.kills import makes_an_ace
from opsroom.airwar.outcome import SPARED, WOUNDED, Detail, Fate
from opsroom.engine.questions import Flag
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.wording import counted
from opsroom.rulesets.wings_of_war.squadron import Airman, Machine, Squadron
from opsroom.rulesets.wings_of_war.state import ENEMY, War
from opsroom.rulesets.wings_of_war.tasks import Mission, Task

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
_OBJECTIVES = {task: replace(OBJECTIVE, question=Flag(goal)) for task, goal in GOALS.items()}
_FATES = [Fate.HOME, Fate.DOWN, Fate.WRONG_EDGE]
_WOUNDED = replace(WOUNDED, fates=(Fate.HOME,))
_AIMS = {Task.PATROL: Objective.HOLD, Task.SCRAMBLE: Objective.DEFEND}


@dataclass
class Sortie:
    """An aircraft in the fight, with the records that it stands for."""

    aircraft: Aircraft
    crew: list[Airman]
    machine: Machine | None


@dataclass
class Party:
    """One side in the fight."""

    flight: Flight
    sorties: list[Sortie]


@dataclass
class Sent(Party):
    """A side that a squadron has sent, and whose books are kept."""

    squadron: Squadron
    mission: Mission


def line_up(war: War, rulebook: Rulebook) -> tuple[Sent, Party]:
    """The side whose mission it is, and its opposition."""
    assert war.contact
    ours = _sent(war.squadron, war.contact.mission, war.day, rulebook)
    if war.rival and war.contact.opposed_by:
        return ours, _sent(war.rival, war.contact.opposed_by, war.day, rulebook)
    enemies = (war.enemy_pilots[pilot] for pilot in war.contact.enemies)
    sorties = [_sortie(f"aircraft-{n}", [man], None, rulebook) for n, man in enumerate(enemies, 1)]
    aim = Objective.STRIKE if ours.mission.task is Task.SCRAMBLE else Objective.HOLD
    return ours, Party(Flight(ENEMY, "The enemy", [e.aircraft for e in sorties], aim), sorties)


def _sent(squadron: Squadron, mission_id: str, day: int, rulebook: Rulebook) -> Sent:
    mission = squadron.mission(mission_id)
    machines = map(squadron.machine, mission.machines)
    sorties = [_sortie(each.id, squadron.crew(each, day), each, rulebook) for each in machines]
    aim = _AIMS.get(mission.task, Objective.STRIKE)
    flight = Flight(squadron.seat, mission.flight, [each.aircraft for each in sorties], aim)
    return Sent(flight, sorties, squadron, mission)


def _sortie(name: str, crew: list[Airman], machine: Machine | None, rulebook: Rulebook) -> Sortie:
    model = crew[0].model
    crewmen = [_crewman(airman, rulebook) for airman in crew]
    return Sortie(Aircraft(name, model.name, crewmen, model.role, model.quality), crew, machine)


def _crewman(airman: Airman, rulebook: Rulebook) -> Crewman:
    if not airman.victims:
        return Crewman(airman.id, airman.name)
    skill = 1 + makes_an_ace(airman.kills, rulebook)
    return Crewman(airman.id, airman.name, skill, counted(airman.kills, "kill"))


def question(war: War, ours: Sent, theirs: Party) -> Debrief:
    assert war.contact
    engagement = Engagement((ours.flight, theirs.flight), war.options.lethality, war.contact.drop)
    sent = [each for each in (ours, theirs) if isinstance(each, Sent)]
    flights = [each.flight for each in sent]
    followed = engagement.flights if war.options.enemy_aces else flights
    details: list[Detail[Any]] = [
        *[_OBJECTIVES[each.mission.task].of([each.flight]) for each in sent],
        FLED.of(flights),
        SPARED.of(flights if war.options.spare_pilots else []),
        CAUGHT_RUNNING.of(engagement.aircraft),
        _WOUNDED.of(man for flight in followed for man in flight.crew),
    ]
    return Debrief(f"How did it go for {ours.mission.name}?", engagement, _FATES, details)
