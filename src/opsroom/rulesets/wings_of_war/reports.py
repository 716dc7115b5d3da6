"""How each side fared in a fight, and whether it met its objective."""

from dataclasses import dataclass

from opsroom.airwar.missions.engagement import Aircraft
from opsroom.airwar.missions.outcome import Outcome
from opsroom.rulesets.wings_of_war.airmen import Airman
from opsroom.rulesets.wings_of_war.debriefs import CAUGHT_RUNNING, FLED, OBJECTIVE, Party
from opsroom.rulesets.wings_of_war.tasks import PATROL, SCRAMBLE, Task


@dataclass(slots=True)
class Downed:
    aircraft: Aircraft[Airman]
    kills: int
    """Its pilot's record at take-off."""
    caught_running: bool


@dataclass(slots=True)
class Report:
    task: Task | None
    """None for an enemy whose books nobody keeps."""
    flew: int
    lost: list[Downed]
    fled: bool = False
    claims_objective: bool = False

    def stayed(self) -> bool:
        return not self.fled and len(self.lost) < self.flew

    def before_anyone_ran(self) -> int:
        """The aircraft that it then had flying."""
        return self.flew - len([each for each in self.lost if not each.caught_running])


def report(party: Party, outcome: Outcome) -> Report:
    flight, lost = party.flight, []
    for aircraft in flight.aircraft if outcome.fates else ():
        if aircraft.id in outcome.fates:
            record = len(aircraft.crew[0].victims)
            lost.append(Downed(aircraft, record, outcome.says(CAUGHT_RUNNING, aircraft)))
    if party.mission is None:
        return Report(None, len(flight.aircraft), lost)
    fled, claims = outcome.says(FLED, flight), outcome.says(OBJECTIVE, flight)
    return Report(party.mission.task, len(flight.aircraft), lost, fled, claims)


def objective_met(ours: Report, theirs: Report) -> bool:
    if ours.task not in (PATROL, SCRAMBLE):
        return ours.claims_objective
    if not ours.stayed():
        return False
    if theirs.task is None:
        return ours.claims_objective or (ours.task is PATROL and not theirs.stayed())
    if ours.task is SCRAMBLE and theirs.claims_objective:
        return False
    disputed = theirs.claims_objective and not theirs.task.has_target
    return not theirs.stayed() or (ours.claims_objective and not disputed)
