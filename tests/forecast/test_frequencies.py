"""The rolls that forecasts make, against the exact odds."""

from collections import Counter, defaultdict
from math import sqrt
from random import Random

import pytest

import opsroom
from opsroom import rulesets
from opsroom.engine.odds import chances
from opsroom.engine.simulation import ForecastingUmpire
from opsroom.engine.tables import AGAIN


class Counting(ForecastingUmpire):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.seen = defaultdict(Counter)

    def _resolve(self, rule, table, about, by, modifiers, to):
        outcome = super()._resolve(rule, table, about, by, modifiers, to)
        self.seen[rule, sum(modifiers.values())][outcome] += outcome != AGAIN
        return outcome


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_each_table_comes_up_as_often_as_its_odds_say(ruleset):
    rules = rulesets.load(ruleset)
    umpire, steps = Counting(rules.rulebook, Random(1).random), 0
    while steps < 6000:
        state, step = rules.begin(rules.options()), rules.steps[0]
        while step:
            umpire.begin_a_step()
            step, steps = step(state, umpire), steps + 1
    often = {roll: seen for roll, seen in umpire.seen.items() if seen.total() > 200}
    assert often
    for (rule, modifier), seen in often.items():
        for outcome, exact in chances(rules.rulebook.rolled(rule), modifier).items():
            error = sqrt(exact * (1 - exact) / seen.total())
            assert abs(seen[outcome] / seen.total() - exact) <= 4 * error, (rule, outcome)


def test_a_days_missions_are_as_many_as_the_tables_say():
    """Two from headquarters on average, and a scramble on one day in six."""
    missions = opsroom.simulate("wings-of-war", options={"days": 1}, runs=1500, seed=1, jobs=1)
    assert missions.measures["missions"].low < 2 + 1 / 6 < missions.measures["missions"].high
