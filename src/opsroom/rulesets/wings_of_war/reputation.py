"""What a mission does to the squadron's reputation. All the lines add up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from opsroom.engine.journal import Tone
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.umpire import Umpire
from opsroom.engine.wording import Named, counted
from opsroom.rulesets.wings_of_war.options import Scoring
from opsroom.rulesets.wings_of_war.squadron import Squadron


class Downed(NamedTuple):
    pilot: Named
    kills: int
    """His record at take-off."""
    caught_running: bool


@dataclass(frozen=True)
class Report:
    """A fight from one side's point of view."""

    objective_met: bool
    fled: bool
    ours: int
    theirs: int
    destroyed: Sequence[Downed]
    lost: Sequence[Downed]

    @property
    def fled_an_equal_or_smaller_enemy(self) -> bool:
        ours = self.ours - sum(not each.caught_running for each in self.lost)
        theirs = self.theirs - sum(not each.caught_running for each in self.destroyed)
        return self.fled and 0 < theirs <= ours


class Line(NamedTuple):
    points: int
    reason: str
    pilot: Named | None = None


def for_a_fight(report: Report, scoring: Scoring, rulebook: Rulebook) -> list[Line]:
    objective, machine = rulebook.number("objective-points"), rulebook.number("machine-points")
    kills, losses = len(report.destroyed), len(report.lost)
    lines = [
        Line(objective * report.objective_met, "objective met"),
        Line(machine * kills, f"{counted(kills, 'enemy machine')} destroyed"),
        Line(-machine * losses, f"{counted(losses, 'machine')} lost"),
    ]
    if scoring is Scoring.ITEMISED:
        lines.insert(0, Line(-objective * (not report.objective_met), "objective not met"))
        lines += _itemised(report, rulebook)
    return [line for line in lines if line.points]


def _itemised(report: Report, rulebook: Rulebook) -> list[Line]:
    odds = rulebook.number("odds-points") * (report.theirs - report.ours)
    numbers = f"{report.ours} against {report.theirs}"
    celebrated = rulebook.number("celebrated-points")
    fleeing = rulebook.number("fleeing-points") * report.fled_an_equal_or_smaller_enemy
    return [
        Line(max(odds, 0), f"won with {numbers}")
        if report.objective_met
        else Line(min(odds, 0), f"failed with {numbers}"),
        *(
            Line(celebrated * each.kills, "celebrated kill", each.pilot)
            for each in report.destroyed
        ),
        *(Line(-celebrated * each.kills, "celebrated loss", each.pilot) for each in report.lost),
        Line(-fleeing, "fled an equal or smaller enemy"),
    ]


def without_a_fight(objective_met: bool, scoring: Scoring, rulebook: Rulebook) -> list[Line]:
    return for_a_fight(Report(objective_met, False, 0, 0, [], []), scoring, rulebook)


def enter(squadron: Squadron, lines: Sequence[Line], umpire: Umpire) -> None:
    reputation, whose = squadron.reputation, squadron.its("reputation")
    for line in lines:
        template = "{whose} {points:+}: {reason}" + (", {pilot}." if line.pilot else ".")
        umpire.say(template, whose=whose, points=line.points, reason=line.reason, pilot=line.pilot)
    total = sum(line.points for line in lines)
    reputation.earned += total
    umpire.say(
        "The mission is worth {total:+}. {whose} stands at {left}.",
        whose=whose,
        tone=Tone.GOOD if total > 0 else Tone.BAD if total < 0 else Tone.NEWS,
        total=total,
        left=reputation.left,
    )
