"""The umpire for a whole run of a forecast. No die is ever thrown again, so none needs a key."""

from bisect import bisect
from itertools import accumulate, count
from typing import TypeAlias, TypeVar

from opsroom.engine.rules.dice import Chance
from opsroom.engine.rules.journal import EVERYONE, Audience
from opsroom.engine.rules.odds import chances
from opsroom.engine.rules.questions import Question
from opsroom.engine.rules.rulebook import Memo, Rulebook, cached
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.engine.rules.tables import Result
from opsroom.engine.rules.umpire import Modifiers, Subject, without_end

T = TypeVar("T")

_Spread: TypeAlias = tuple[list[Result], list[float]]
"""The outcomes of a roll, and where the share of each ends on the way from 0 to 1."""

_MOST_ROLLS = 1_000_000


class ForecastingUmpire(SilentUmpire):
    """Nobody sees its faces, so a roll is one draw against the table's exact odds."""

    needs_names = False

    def __init__(self, rulebook: Rulebook, chance: Chance) -> None:
        super().__init__(rulebook, lambda _: chance, "")
        self._chance = chance
        self._ids = count(1)
        self._rolls = 0
        self._spreads = _spreads_of(rulebook)

    def chance(self, rule: str, about: Subject = None) -> Chance:
        return self._chance

    def new_id(self, rule: str, about: Subject = None) -> str:
        return f"{rule}-{next(self._ids)}"

    def ask(
        self,
        rule: str,
        seats: str | tuple[str, ...],
        question: Question[T],
        *,
        about: Subject = None,
        secret: bool = False,
    ) -> T:
        return question.auto(self._chance, self.rulebook)

    def check(
        self,
        check: str,
        *,
        about: Subject = None,
        by: str | None = None,
        modifiers: Modifiers | None = None,
        to: Audience = EVERYONE,
    ) -> bool:
        _, (success, _) = self._spreads[check, sum(modifiers.values()) if modifiers else 0]
        return self._chance() < success

    def _outcome(
        self, rule: str, about: Subject, by: str | None, modifiers: Modifiers | None, to: Audience
    ) -> Result:
        self._rolls += 1
        if self._rolls > _MOST_ROLLS:
            raise without_end(rule)
        outcomes, limits = self._spreads[rule, sum(modifiers.values()) if modifiers else 0]
        return outcomes[bisect(limits, self._chance())]


@cached
def _spreads_of(rulebook: Rulebook) -> Memo[tuple[str, int], _Spread]:
    def spread(rule: str, modifier: int) -> _Spread:
        odds = chances(rulebook.rolled(rule), modifier)
        return list(odds), [float(limit) for limit in accumulate(odds.values())]

    return Memo(spread)
