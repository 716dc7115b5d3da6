"""The debrief question for a fight: who is in it, and what these rules want to know."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from opsroom.airwar.dogfight.combatants import Formation
from opsroom.airwar.missions.debrief import Debrief
from opsroom.airwar.missions.details import SPARED, WOUNDED, AircraftDetail, FlightDetail
from opsroom.airwar.missions.engagement import Aircraft, Engagement, Fate, Flight, Objective
from opsroom.airwar.missions.questionnaire import Questionnaire
from opsroom.engine.rules.questions import Flag
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.rulesets.wings_of_war.airmen import Airman
from opsroom.rulesets.wings_of_war.squadron import OWNER, Squadron
from opsroom.rulesets.wings_of_war.state import ENEMY, Contact, War
from opsroom.rulesets.wings_of_war.tasks import Mission, Task

GOALS = {
    Task.STRAFING: "Target destroyed",
    Task.RECONNAISSANCE: "Reconnaissance made",
    Task.PATROL: "Table held",
    Task.BALLOON_BUSTING: "Balloon destroyed",
    Task.SCRAMBLE: "Enemy stopped and table held",
}
_OUR_AIMS = dict.fromkeys(Task, Objective.STRIKE) | {
    Task.PATROL: Objective.HOLD,
    Task.SCRAMBLE: Objective.DEFEND,
}
_ENEMY_AIMS = dict.fromkeys(Task, Objective.HOLD) | {Task.SCRAMBLE: Objective.STRIKE}

OBJECTIVE: FlightDetail[bool] = FlightDetail(
    "objective", Flag("Objective met"), Formation.succeeded_against
)
FLED: FlightDetail[bool] = FlightDetail("fled", Flag("Fled"), lambda ours, _: ours.fled)
CAUGHT_RUNNING: AircraftDetail[bool] = AircraftDetail(
    "after-fleeing",
    Flag("Lost after the flight fled"),
    lambda aircraft: aircraft.caught_running,
    fates=(Fate.DOWN, Fate.WRONG_EDGE),
    after=FLED.id,
)


@dataclass(slots=True)
class Party:
    """One side in the fight."""

    flight: Flight[Airman]
    squadron: Squadron | None = None
    mission: Mission | None = None
    """An enemy whose books nobody keeps has neither."""


def line_up(contact: Contact, war: War, rulebook: Rulebook) -> tuple[Party, Party]:
    """The side whose mission it is, and its opposition."""
    squadron, ace = war.squadron, rulebook.number("ace-kills")
    mission = squadron.mission(contact.mission)
    ours = _sent(squadron, mission, ace)
    if contact.opposed_by and war.rival:
        return ours, _sent(war.rival, war.rival.mission(contact.opposed_by), ace)
    aircraft = [
        _aircraft(f"aircraft-{number}", [pilot], ace)
        for number, pilot in enumerate(contact.enemies, 1)
    ]
    return ours, Party(Flight(ENEMY, "The enemy", aircraft, _ENEMY_AIMS[mission.task]))


def _sent(squadron: Squadron, mission: Mission, ace: int) -> Party:
    machines = squadron.machines
    aircraft = [_aircraft(each, machines[each].crew.copy(), ace) for each in mission.machines]
    flight = Flight(squadron.seat, mission.flight, aircraft, _OUR_AIMS[mission.task])
    return Party(flight, squadron, mission)


def _aircraft(name: str, crew: list[Airman], ace: int) -> Aircraft[Airman]:
    """A scorer has a step of skill, and an ace two."""
    model, kills = crew[0].model, len(crew[0].victims)
    skill = 2 if kills >= ace else 1 if kills else 0
    return Aircraft(name, model.name, crew, model.role, model.quality, skill)


def question(contact: Contact, war: War, ours: Party, theirs: Party) -> Debrief:
    assert ours.mission
    options, sent = war.options, [(ours.flight.id, ours.mission.task)]
    if theirs.mission:
        sent.append((theirs.flight.id, theirs.mission.task))
    return Debrief(
        f"How did it go for {ours.mission.name}?",
        Engagement((ours.flight, theirs.flight), options.lethality, contact.drop),
        _questionnaire(options.enemy_aces, options.spare_pilots, *sent),
    )


@cache
def _questionnaire(enemy_aces: bool, spare_pilots: bool, *sent: tuple[str, Task]) -> Questionnaire:
    """`sent` has the seat and task of each flight that a squadron has sent."""
    of_flights: list[FlightDetail[Any]] = []
    for seat, task in sent:
        details = [replace(OBJECTIVE, question=Flag(GOALS[task])), FLED, *[SPARED] * spare_pilots]
        of_flights += [each.only_for(seat) for each in details]
    wounded = replace(WOUNDED, fates=(Fate.HOME,))
    return Questionnaire(
        (Fate.HOME, Fate.DOWN, Fate.WRONG_EDGE),
        tuple(of_flights),
        (CAUGHT_RUNNING,),
        (wounded if enemy_aces or len(sent) > 1 else wounded.only_for(OWNER),),
        only_hits_count=True,
    )
