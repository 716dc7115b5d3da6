"""A fight as one squadron reports it, and whether it met its objective."""

from opsroom.airwar.outcome import Outcome
from opsroom.rulesets.wings_of_war.debriefs import CAUGHT_RUNNING, FLED, OBJECTIVE, Party, Sent
from opsroom.rulesets.wings_of_war.reputation import Downed, Report
from opsroom.rulesets.wings_of_war.tasks import Task


def report(ours: Sent, theirs: Party, outcome: Outcome) -> Report:
    return Report(
        _objective_met(ours, theirs, outcome),
        outcome.says(FLED, ours.flight),
        len(ours.sorties),
        len(theirs.sorties),
        destroyed=_downed(theirs, outcome),
        lost=_downed(ours, outcome),
    )


def _objective_met(ours: Sent, theirs: Party, outcome: Outcome) -> bool:
    claimed = outcome.says(OBJECTIVE, ours.flight)
    if ours.mission.task.has_target:
        return claimed
    if not _stayed(ours, outcome):
        return False
    if not isinstance(theirs, Sent):
        return claimed or (ours.mission.task is Task.PATROL and not _stayed(theirs, outcome))
    they_claim = outcome.says(OBJECTIVE, theirs.flight)
    if ours.mission.task is Task.SCRAMBLE and they_claim:
        return False
    disputed = they_claim and not theirs.mission.task.has_target
    return not _stayed(theirs, outcome) or (claimed and not disputed)


def _stayed(party: Party, outcome: Outcome) -> bool:
    wiped_out = all(outcome.fate(each.aircraft).lost for each in party.sorties)
    return not (wiped_out or outcome.says(FLED, party.flight))


def _downed(party: Party, outcome: Outcome) -> list[Downed]:
    return [
        Downed(each.crew[0], each.crew[0].kills, outcome.says(CAUGHT_RUNNING, each.aircraft))
        for each in party.sorties
        if outcome.fate(each.aircraft).lost
    ]
