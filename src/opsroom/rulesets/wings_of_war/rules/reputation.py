"""How each side fared in a fight, and what that does to a squadron's reputation."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from opsroom import kit

from ..state import Flyer, Scoring, Squadron, Task, War
from .debriefs import CAUGHT_RUNNING, FLED, GOAL_MET, Party


class Line(NamedTuple):
    """One line of the reckoning of a mission: so many times the points of a named number."""

    times: int
    number: str
    reason: str
    pilot: Flyer | None = None


class Report:
    """How one side fared in a fight. An enemy whose books nobody keeps has no `task`."""

    def __init__(self, party: Party, outcome: kit.Outcome) -> None:
        self.task = party.mission.task if party.mission else None
        self.flew = len(party.flight.aircraft)
        self.lost = [each for each in party.flight.aircraft if outcome.fate(each).lost]
        self.records = {each.pilot: each.pilot.kills for each in self.lost}
        """The kills that the pilot of each lost aircraft had at take-off."""
        self.claims_objective = outcome.says(GOAL_MET, party.flight)
        self.fled = outcome.says(FLED, party.flight)
        self.stayed = not self.fled and len(self.lost) < self.flew
        lost_fighting = [each for each in self.lost if not outcome.says(CAUGHT_RUNNING, each)]
        self.before_anyone_ran = self.flew - len(lost_fighting)
        """The number of aircraft that the side had flying until either side ran."""


def objective_met(ours: Report, theirs: Report) -> bool:
    if ours.task not in (Task.PATROL, Task.SCRAMBLE):
        return ours.claims_objective
    if not ours.stayed:
        return False
    if theirs.task is None:
        return ours.claims_objective or (ours.task is Task.PATROL and not theirs.stayed)
    if ours.task is Task.SCRAMBLE and theirs.claims_objective:
        return False
    disputed = theirs.claims_objective and not theirs.task.has_target
    return not theirs.stayed or (ours.claims_objective and not disputed)


def for_the_objective(war: War, *, met: bool) -> Iterator[Line]:
    if met:
        yield Line(1, "objective-points", "objective met")
    elif war.options.scoring is Scoring.ITEMISED:
        yield Line(-1, "objective-points", "objective not met")


def for_a_fight(ours: Report, theirs: Report, war: War) -> Iterator[Line]:
    met = objective_met(ours, theirs)
    yield from for_the_objective(war, met=met)
    kills, losses = len(theirs.lost), len(ours.lost)
    yield Line(kills, "machine-points", f"{kit.counted(kills, 'enemy machine')} destroyed")
    yield Line(-losses, "machine-points", f"{kit.counted(losses, 'machine')} lost")
    if war.options.scoring is Scoring.SIMPLE:
        return
    odds = theirs.flew - ours.flew
    if met and odds > 0:
        yield Line(odds, "odds-points", f"won with {ours.flew} against {theirs.flew}")
    if not met and odds < 0:
        yield Line(odds, "odds-points", f"failed with {ours.flew} against {theirs.flew}")
    for pilot, record in theirs.records.items():
        yield Line(record, "celebrated-points", "celebrated kill", pilot)
    for pilot, record in ours.records.items():
        yield Line(-record, "celebrated-points", "celebrated loss", pilot)
    if ours.fled and 0 < theirs.before_anyone_ran <= ours.before_anyone_ran:
        yield Line(-1, "fleeing-points", "fled an equal or smaller enemy")


def enter(squadron: Squadron, reckoning: Iterable[Line], umpire: kit.Umpire) -> None:
    """Add a mission's points to a squadron's reputation, and tell of each line that applies."""
    lines = [line for line in reckoning if line.times]
    whose, total = squadron.whose_reputation, 0
    for line in lines:
        total += (points := line.times * umpire.number(line.number))
        template = "{whose} {points:+}: {line.reason}" + (", {line.pilot}." if line.pilot else ".")
        with umpire.citing(line.number):
            umpire.say(template, whose=whose, points=points, line=line)
    squadron.reputation.earned += total
    tone = kit.Tone.GOOD if total > 0 else kit.Tone.BAD if total < 0 else kit.Tone.NEWS
    template = "The mission is worth {total:+}. {whose} stands at {left}."
    with umpire.citing(*(line.number for line in lines)):
        umpire.say(template, tone=tone, total=total, whose=whose, left=squadron.reputation.left)
