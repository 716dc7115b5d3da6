"""How each side fared in a fight, and what that does to a squadron's reputation."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from opsroom import kit

from ..state import Flyer, Scoring, Squadron, Task
from .debriefs import CAUGHT_RUNNING, FLED, OBJECTIVE, Party


@dataclass
class Downed:
    aircraft: kit.Aircraft[Flyer]
    kills: int
    """Its pilot's record at take-off."""
    caught_running: bool


@dataclass
class Report:
    task: Task | None
    """It is None for an enemy whose books nobody keeps."""
    flew: int
    lost: list[Downed]
    fled: bool = False
    claims_objective: bool = False

    def stayed(self) -> bool:
        return not self.fled and len(self.lost) < self.flew

    def before_anyone_ran(self) -> int:
        """The aircraft that the side had flying until either side ran."""
        return self.flew - len([each for each in self.lost if not each.caught_running])


def report(party: Party, outcome: kit.Outcome) -> Report:
    flight, task = party.flight, party.mission.task if party.mission else None
    lost = [
        Downed(each, each.pilot.kills, outcome.says(CAUGHT_RUNNING, each))
        for each in flight.aircraft
        if outcome.fate(each).lost
    ]
    fled, claims_objective = outcome.says(FLED, flight), outcome.says(OBJECTIVE, flight)
    return Report(task, len(flight.aircraft), lost, fled, claims_objective)


def objective_met(ours: Report, theirs: Report) -> bool:
    if ours.task not in (Task.PATROL, Task.SCRAMBLE):
        return ours.claims_objective
    if not ours.stayed():
        return False
    if theirs.task is None:
        return ours.claims_objective or (ours.task is Task.PATROL and not theirs.stayed())
    if ours.task is Task.SCRAMBLE and theirs.claims_objective:
        return False
    disputed = theirs.claims_objective and not theirs.task.has_target
    return not theirs.stayed() or (ours.claims_objective and not disputed)


class Line(NamedTuple):
    """One line of the reckoning of a mission."""

    points: int
    reason: str
    pilot: Flyer | None = None


_NOBODY = Report(None, 0, [])


def for_a_fight(
    met: bool, ours: Report, theirs: Report, scoring: Scoring, rulebook: kit.Rulebook
) -> Iterator[Line]:
    points, kills, losses = rulebook.number, len(theirs.lost), len(ours.lost)
    if met:
        yield Line(points("objective-points"), "objective met")
    elif scoring is Scoring.ITEMISED:
        yield Line(-points("objective-points"), "objective not met")
    yield Line(points("machine-points") * kills, f"{kit.counted(kills, 'enemy machine')} destroyed")
    yield Line(-points("machine-points") * losses, f"{kit.counted(losses, 'machine')} lost")
    if scoring is Scoring.ITEMISED:
        yield from _itemised(met, ours, theirs, rulebook)


def _itemised(met: bool, ours: Report, theirs: Report, rulebook: kit.Rulebook) -> Iterator[Line]:
    points, odds = rulebook.number, theirs.flew - ours.flew
    if met and odds > 0:
        yield Line(points("odds-points") * odds, f"won with {ours.flew} against {theirs.flew}")
    if not met and odds < 0:
        yield Line(points("odds-points") * odds, f"failed with {ours.flew} against {theirs.flew}")
    for each in theirs.lost:
        yield Line(points("celebrated-points") * each.kills, "celebrated kill", each.aircraft.pilot)
    for each in ours.lost:
        yield Line(
            -points("celebrated-points") * each.kills, "celebrated loss", each.aircraft.pilot
        )
    if ours.fled and 0 < theirs.before_anyone_ran() <= ours.before_anyone_ran():
        yield Line(-points("fleeing-points"), "fled an equal or smaller enemy")


def enter(
    squadron: Squadron,
    met: bool,
    scoring: Scoring,
    umpire: kit.Umpire,
    ours: Report = _NOBODY,
    theirs: Report = _NOBODY,
) -> None:
    """Enters a mission's points. Without the reports, it is a mission that had no fight."""
    lines = [e for e in for_a_fight(met, ours, theirs, scoring, umpire.rulebook) if e.points]
    whose, total = squadron.whose_reputation, sum(line.points for line in lines)
    squadron.reputation.earned += total
    for line in lines:
        template = "{whose} {line.points:+}: {line.reason}"
        umpire.say(template + (", {line.pilot}." if line.pilot else "."), whose=whose, line=line)
    tone = kit.Tone.GOOD if total > 0 else kit.Tone.BAD if total < 0 else kit.Tone.NEWS
    template = "The mission is worth {total:+}. {whose} stands at {left}."
    umpire.say(template, tone=tone, total=total, whose=whose, left=squadron.reputation.left)
