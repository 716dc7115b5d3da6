"""The rolls that forecasts make, against the exact odds."""

from collections import Counter, defaultdict
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest

import opsroom
from opsroom import rulesets
from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.odds import chances
from opsroom.engine.rules.options import read_options
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.kit.testing.inspecting import state_of
from tests.players import simulate


class Counting(SilentUmpire):
    def __init__(self, seen, *arguments):
        super().__init__(*arguments)
        self.seen = seen

    def _outcome(self, rule, about, by, modifiers, *more):
        outcome = super()._outcome(rule, about, by, modifiers, *more)
        self.seen[rule, sum((modifiers or {}).values())][outcome] += 1
        return outcome


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_each_table_comes_up_as_often_as_its_odds_say(ruleset):
    rules, chance = rulesets.load(ruleset), Random(1).random
    rolls, steps = defaultdict(Counter), 0
    while steps < 6000:
        state, step = rules.begin(rules.options()), rules.steps[0]
        counting = Counting(rolls, rules.rulebook, chance)
        while step:
            step, steps = rules.play_on(step, state, counting), steps + 1
    often = {roll: seen for roll, seen in rolls.items() if seen.total() > 100}
    assert often
    for (rule, modifier), seen in often.items():
        for outcome, exact in chances(rules.rulebook.rolled(rule), modifier).items():
            error = sqrt(exact * (1 - exact) / seen.total())
            assert abs(seen[outcome] / seen.total() - exact) <= 4 * error, (rule, outcome)


def test_a_days_missions_are_as_many_as_the_tables_say():
    """Two from headquarters on average, and a scramble on one day in six."""
    missions = opsroom.simulate("wings-of-war", options={"days": 1}, runs=1500, seed=1, jobs=1)
    assert missions.measures["missions"].low < 2 + 1 / 6 < missions.measures["missions"].high


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("ruleset", "options"),
    [
        ("battle-of-britain", {"games": 2}),
        ("over-the-lines", {"missions": 2}),
        ("wings-of-war", {"days": 2}),
        ("air-support", {"games": 1}),
        pytest.param("long-haul", {"campaign": "II"}, marks=pytest.mark.thorough),
    ],
)
def test_whole_forecast_campaigns_score_as_played_ones_do(ruleset, options, new):
    """Each side's mean final score, within four standard errors of 25 played campaigns."""
    rules, played = rulesets.load(ruleset), []
    for seed in range(25):
        (campaign := new(ruleset, seed=seed, **options)).auto()
        played.append(rules.score.of(state_of(campaign)))
    chosen = read_options(rules.options, options)
    forecast = [rules.score.of(simulate(rules, chosen, seeded_luck(run))) for run in range(300)]
    for side in played[0]:
        expected = [each[side] for each in forecast]
        error = stdev(expected) * sqrt(1 / len(played) + 1 / len(forecast))
        assert abs(mean(each[side] for each in played) - mean(expected)) < 4 * error
