"""Playing a batch of runs. This is all that a worker does."""

from functools import lru_cache
from random import Random
from typing import Any

from opsroom import rulesets
from opsroom.engine.codec import adapter
from opsroom.engine.dice import Chance
from opsroom.engine.errors import BadTable
from opsroom.engine.measures import Ending, Measure
from opsroom.engine.rulebook import Rulebook
from opsroom.engine.ruleset import RuleSet, Step
from opsroom.engine.simulation import ForecastingUmpire
from opsroom.forecast.scenario import Scenario
from opsroom.forecast.tally import Tally

_MOST_STEPS = 200_000


def play_batch(scenario: Scenario, seed: int, runs: range) -> Tally:
    """A run's dice come from the seed and its number, so it matters not who plays it."""
    rules, tally = rulesets.load(scenario.ruleset), Tally()
    for run in runs:
        _play(rules, scenario, Random(f"forecast/{seed}/{run}").random, tally)
    return tally


def _play(rules: RuleSet[Any], scenario: Scenario, chance: Chance, tally: Tally) -> None:
    rulebook, state = (
        _rulebook(scenario.rulebook),
        adapter(rules.state).validate_json(scenario.state),
    )
    umpire = ForecastingUmpire(rulebook, chance)
    step: Step[Any] | None = rules.step(scenario.step)
    if step is rules.steps[0]:
        step = rules.steps[0](state, umpire)
    originals, flown = set(rules.serving(state)), rules.missions(state) - 1
    score = rules.score.of if rules.score else lambda _: {}

    for _ in range(_MOST_STEPS):
        while flown < rules.missions(state):
            flown += 1
            for side, figure in score(state).items():
                tally.course[side, flown][figure] += 1
        if step is None:
            break
        umpire.begin_a_step()
        step = step(state, umpire)
    else:
        raise BadTable("With these options and tables, the campaign does not end.")

    tally.runs += 1
    for side, figure in score(state).items():
        tally.final[side, flown][figure] += 1
    for measure in (
        Measure("missions", "Missions", flown),
        *rules.measures(Ending(state, rulebook, originals)),
    ):
        tally.count(measure)


@lru_cache(maxsize=8)
def _rulebook(stored: bytes) -> Rulebook:
    return adapter(Rulebook).validate_json(stored)
