"""Playing a batch of runs. This is all that a worker does."""

from functools import lru_cache
from random import Random
from typing import Any

from opsroom import rulesets
from opsroom.engine.codec import adapter
from opsroom.engine.errors import BadTable
from opsroom.engine.rules.dice import Chance
from opsroom.engine.rules.measures import Ending, Measure
from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.engine.ruleset import RuleSet, Step
from opsroom.forecast.scenario import Scenario
from opsroom.forecast.tally import Tally, margins_in

_MOST_STEPS = 200_000


def play_batch(scenario: Scenario, seed: int, runs: range) -> Tally:
    """A run's dice come from the seed and its number, so it matters not who plays it."""
    rules, tally = rulesets.load(scenario.ruleset), Tally()
    for run in runs:
        _play(rules, scenario, Random(f"forecast/{seed}/{run}").random, tally)
    return tally


def _play(rules: RuleSet[Any], scenario: Scenario, chance: Chance, tally: Tally) -> None:
    """Plays one campaign to its end, and counts its course and its measures."""
    rulebook = _rulebook(scenario.rulebook)
    state = adapter(rules.state).validate_json(scenario.state)
    umpire = SilentUmpire(rulebook, chance)
    step: Step[Any] | None = rules.step(scenario.step)
    if step is rules.steps[0]:
        step = rules.steps[0](state, umpire)
    originals, flown = set(rules.people.serving(state)), rules.missions(state) - 1
    score = rules.score.of if rules.score else lambda _: {}
    course = []
    for _ in range(_MOST_STEPS):
        while flown < rules.missions(state):
            flown += 1
            course += [(flown, standing) for standing in score(state).items()]
        if step is None or flown >= (scenario.last_mission or _MOST_STEPS):
            break
        step = rules.play_on(step, state, umpire)
    else:
        raise BadTable("With these options and tables, the campaign does not end.")
    tally.runs += 1
    tally.course.update(course)
    tally.final.update((flown, standing) for standing in score(state).items())
    tally.count(Measure("missions", "Missions", flown))
    ending = Ending(state, rulebook, originals)
    for measure in (measures := [*rules.measures(ending), *rules.people.measures(ending)]):
        tally.count(measure)
    tally.margins.update(enumerate(margins_in(score(state), measures)))


@lru_cache(maxsize=8)
def _rulebook(stored: bytes) -> Rulebook:
    return adapter(Rulebook).validate_json(stored)
