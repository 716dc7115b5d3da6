"""What a change does to a campaign, in a sentence: which way, and by how much."""

from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from opsroom.engine.wording import listed
from opsroom.forecast.estimates import Estimate
from opsroom.forecast.tally import Heading

_MOST_CHANGES_TOLD = 4
_A_SMALL_PART_OF_THE_SPREAD = 0.25
_SIZES = {
    1 / 10: "a tenth as many",
    1 / 5: "a fifth as many",
    1 / 4: "a quarter as many",
    1 / 3: "a third as many",
    2 / 5: "two-fifths as many",
    1 / 2: "half as many",
    3 / 5: "two-fifths fewer",
    2 / 3: "a third fewer",
    3 / 4: "a quarter fewer",
    4 / 5: "a fifth fewer",
    9 / 10: "a tenth fewer",
    0.99: "slightly fewer",
    1 / 0.99: "slightly more",
    11 / 10: "a tenth more",
    6 / 5: "a fifth more",
    4 / 3: "a third more",
    3 / 2: "half again as many",
    7 / 4: "nearly twice as many",
    2: "twice as many",
    5 / 2: "two and a half times as many",
    3: "three times as many",
    4: "four times as many",
    5: "five times as many",
}
_FAR_FEWER, _FAR_MORE = 1 / 14, 6


class Compared(NamedTuple):
    heading: Heading
    was: Estimate
    now: Estimate
    is_real: bool
    """The difference is beyond chance."""

    @property
    def called(self) -> str:
        return self.heading.words or f"“{self.heading.title}”"

    @property
    def size(self) -> float:
        """The difference, against how much single campaigns vary."""
        by, spread = abs(self.now.mean - self.was.mean), max(self.was.spread, self.now.spread)
        return by / spread if spread else by


def verdict_on(change: str, measures: Sequence[Compared]) -> str:
    """The measures that a rule set has given words to come first, and then the largest changes."""
    leading = [each for each in measures if each.heading.words]
    others = sorted((e for e in measures if not e.heading.words), key=lambda each: -each.size)
    real = [each for each in leading if each.is_real] or [e for e in others if e.is_real]
    if not real:
        return f"With {change}, no difference is larger than luck could explain. Try more runs."
    clauses = [*map(_told, real[:_MOST_CHANGES_TOLD]), *_unchanged(leading)]
    return f"With {change}: {'; '.join(clauses)}."


def _unchanged(measures: Sequence[Compared]) -> Iterator[str]:
    unproved = [each for each in measures if not each.is_real]
    if same := [each for each in unproved if each.size <= _A_SMALL_PART_OF_THE_SPREAD]:
        counts = [each.called for each in same if each.heading.is_a_count]
        amounts = [e.called for e in same if not (e.heading.is_a_count or e.heading.is_a_chance)]
        yield from [f"about as many {listed(counts)}"] if counts else []
        yield from [f"{listed(amounts)} about the same"] if amounts else []
        yield from (f"{e.called} about as often" for e in same if e.heading.is_a_chance)
    if unclear := [each.called for each in unproved if each not in same]:
        yield f"too few runs to be sure of {listed(unclear)}"


def _told(measure: Compared) -> str:
    was, now, called = measure.was.mean, measure.now.mean, measure.called
    if measure.heading.is_a_chance:
        before, after, _ = _figures(100 * was, 100 * now, least_decimals=0)
        return f"{called} {'more' if now > was else 'less'} often ({before}% to {after}%)"
    before, after, by = _figures(was, now, least_decimals=int(max(abs(was), abs(now)) < 10))
    if measure.heading.is_a_count:
        return f"{_so_many(was, now)} {called} ({before} to {after})"
    return f"{called} {'up' if now > was else 'down'} by {by} ({before} to {after})"


def _so_many(was: float, now: float) -> str:
    if not now:
        return "no"
    if not was * _FAR_FEWER < now < was * _FAR_MORE:
        return "far more" if now > was else "far fewer"
    return _SIZES[min(_SIZES, key=lambda size: abs(log(size * was / now)))]


def _figures(was: float, now: float, least_decimals: int) -> list[str]:
    """Both figures and their difference, with as many decimals as it takes to show one."""
    places = next((n for n in range(least_decimals, 3) if round(was, n) != round(now, n)), 3)
    was, now = round(was, places), round(now, places)
    return [f"{round(each, places):zg}" for each in (was, now, abs(now - was))]
