"""What a rule set says of a campaign that has been played out, for forecasts."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from opsroom.engine.rules.rulebook import Rulebook

_State = TypeVar("_State")


@dataclass(frozen=True)
class Ending(Generic[_State]):
    state: _State
    rulebook: Rulebook
    originals: Collection[str]
    """The ids of those who were serving at the outset, once any set-up was done."""


class Measure(NamedTuple):
    id: str
    title: str
    value: float | None
    """The value is None where this campaign gives the measure no meaning."""
    is_a_chance: bool = False
    """The value runs from 0 to 1, and is shown as a percentage."""
    words: str = ""
    """What a verdict calls it. A verdict leads with the measures that have these."""
    is_a_count: bool = False
    unit: str = ""
    """For the lead in a `contest`, what it is a lead in."""

    def counting(self, things: str) -> "Measure":
        """For a verdict such as "half as many fights"."""
        return self._replace(words=things, is_a_count=True)

    def called(self, words: str) -> "Measure":
        """For a verdict such as "reputation up by 12", or "a draw more often"."""
        return self._replace(words=words)

    @staticmethod
    def chance(id_: str, title: str, happened: bool) -> "Measure":
        return Measure(id_, title, int(happened), is_a_chance=True)

    @staticmethod
    def share(id_: str, title: str, cases: Sequence[bool]) -> "Measure":
        return Measure(id_, title, sum(cases) / len(cases) if cases else None, is_a_chance=True)

    @staticmethod
    def contest(unit: str, names: Mapping[str, str], scores: Sequence[int]) -> Iterator["Measure"]:
        """Which of two sides is ahead at the end, and by how much. `names` are by id."""
        (first, ours), (second, theirs) = names.items()
        lead = scores[0] - scores[1]
        wins = Measure.chance(f"{first}_wins", f"{ours}: wins on {unit}", lead > 0)
        yield wins.called(f"a win for {ours}")
        yield Measure.chance(f"{second}_wins", f"{theirs}: wins on {unit}", lead < 0)
        yield Measure.chance("draw", "A draw", lead == 0)
        yield Measure("lead", f"Lead in {unit}, {ours} over {theirs}", lead, unit=unit)
