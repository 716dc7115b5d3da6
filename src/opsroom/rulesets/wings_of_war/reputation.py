"""What a mission does to the squadron's reputation. All the lines add up."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from opsroom.engine.rules.journal import Tone
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.umpire import Umpire
from opsroom.engine.wording import counted
from opsroom.rulesets.wings_of_war.options import Scoring
from opsroom.rulesets.wings_of_war.reports import Downed, Report
from opsroom.rulesets.wings_of_war.squadron import Squadron

Line: TypeAlias = tuple[int, str, Downed | None]
"""Points, the reason as a template for `_tell`, and any loss that it is about."""

_ITEMISED = Scoring.ITEMISED
_NOBODY = Report(None, 0, [])


def for_a_fight(
    met: bool, ours: Report, theirs: Report, scoring: Scoring, rulebook: Rulebook
) -> Iterator[Line]:
    points = rulebook.number
    if met:
        yield points("objective-points"), "objective met", None
    elif scoring is _ITEMISED:
        yield -points("objective-points"), "objective not met", None
    if theirs.lost:
        yield points("machine-points") * len(theirs.lost), "{kills} destroyed", None
    if ours.lost:
        yield -points("machine-points") * len(ours.lost), "{losses} lost", None
    if scoring is _ITEMISED:
        yield from _itemised(met, ours, theirs, points)


def _itemised(
    met: bool, ours: Report, theirs: Report, points: Callable[[str], int]
) -> Iterator[Line]:
    odds = theirs.flew - ours.flew
    if met and odds > 0:
        yield points("odds-points") * odds, "won with {ours} against {theirs}", None
    if not met and odds < 0:
        yield points("odds-points") * odds, "failed with {ours} against {theirs}", None
    for each in theirs.lost:
        yield (
            points("celebrated-points") * each.kills,
            "celebrated kill, {downed.aircraft.pilot}",
            each,
        )
    for each in ours.lost:
        yield (
            -points("celebrated-points") * each.kills,
            "celebrated loss, {downed.aircraft.pilot}",
            each,
        )
    if ours.fled and 0 < theirs.before_anyone_ran() <= ours.before_anyone_ran():
        yield -points("fleeing-points"), "fled an equal or smaller enemy", None


def enter(
    squadron: Squadron,
    met: bool,
    scoring: Scoring,
    umpire: Umpire,
    ours: Report = _NOBODY,
    theirs: Report = _NOBODY,
) -> None:
    """Without the reports, it is for a mission that had no fight."""
    lines = list(for_a_fight(met, ours, theirs, scoring, umpire.rulebook))
    for points, _, _ in lines:
        squadron.reputation.earned += points
    if umpire.has_players:
        _tell(lines, ours, theirs, squadron, umpire)


def _tell(
    lines: list[Line], ours: Report, theirs: Report, squadron: Squadron, umpire: Umpire
) -> None:
    for points, reason, downed in (line for line in lines if line[0]):
        umpire.say(
            "{whose} {points:+}: " + reason + ".",
            whose=squadron.whose_reputation,
            points=points,
            kills=counted(len(theirs.lost), "enemy machine"),
            losses=counted(len(ours.lost), "machine"),
            ours=ours.flew,
            theirs=theirs.flew,
            downed=downed,
        )
    total = sum(points for points, _, _ in lines)
    umpire.say(
        "The mission is worth {total:+}. {whose} stands at {left}.",
        whose=squadron.whose_reputation,
        tone=Tone.GOOD if total > 0 else Tone.BAD if total < 0 else Tone.NEWS,
        total=total,
        left=squadron.reputation.left,
    )
