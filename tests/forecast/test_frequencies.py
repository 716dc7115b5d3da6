"""The rolls that forecasts make, against the exact odds."""

from collections import Counter, defaultdict
from math import sqrt
from random import Random

import pytest

import opsroom
from opsroom import rulesets
from opsroom.engine.rules.odds import chances
from opsroom.engine.rules.silent import SilentUmpire


class Counting(SilentUmpire):
    def __init__(self, seen, *arguments):
        super().__init__(*arguments)
        self.seen = seen

    def _outcome(self, rule, about, by, modifiers, to):
        outcome = super()._outcome(rule, about, by, modifiers, to)
        self.seen[rule, sum((modifiers or {}).values())][outcome] += 1
        return outcome


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_each_table_comes_up_as_often_as_its_odds_say(ruleset):
    rules, chance = rulesets.load(ruleset), Random(1).random
    rolls, steps = defaultdict(Counter), 0
    while steps < 6000:
        state, step = rules.begin(rules.options()), rules.steps[0]
        while step:
            counting = Counting(rolls, rules.rulebook, lambda _: chance, f"step-{steps}")
            step, steps = step(state, counting), steps + 1
    often = {roll: seen for roll, seen in rolls.items() if seen.total() > 200}
    assert often
    for (rule, modifier), seen in often.items():
        for outcome, exact in chances(rules.rulebook.rolled(rule), modifier).items():
            error = sqrt(exact * (1 - exact) / seen.total())
            assert abs(seen[outcome] / seen.total() - exact) <= 4 * error, (rule, outcome)


def test_a_days_missions_are_as_many_as_the_tables_say():
    """Two from headquarters on average, and a scramble on one day in six."""
    missions = opsroom.simulate("wings-of-war", options={"days": 1}, runs=1500, seed=1, jobs=1)
    assert missions.measures["missions"].low < 2 + 1 / 6 < missions.measures["missions"].high
