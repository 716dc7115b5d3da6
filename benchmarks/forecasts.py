"""How fast a forecast is, against the d20 library timed in the same run."""

import random
import tracemalloc
from functools import partial
from statistics import median
from time import perf_counter, process_time

import d20

import opsroom
from benchmarks.long_campaigns import KEEP_FLYING
from opsroom import api
from opsroom.forecast.limits import USUAL_RUNS
from opsroom.forecast.runs import play_batch

ROUNDS = 15


def seconds(work, clock=process_time):
    start = clock()
    work()
    return clock() - start


def times_as_long(work, yardstick, rounds, clock=process_time):
    return median(seconds(work, clock) / seconds(yardstick, clock) for _ in range(rounds))


def a_call_of(function, times=3000):
    """Results are thrown away. Keeping them would slow the yardstick, and so flatter us."""
    start = process_time()
    for _ in range(times):
        function()
    return (process_time() - start) / times


def forecast(ruleset, runs, **how):
    return opsroom.simulate(ruleset, **{"runs": runs, "seed": 1, "jobs": 1} | how)


def one_mission(ruleset, runs):
    """The yardstick is timed beside each round, so that a busy machine slows both alike."""
    measures = forecast(ruleset, runs).measures
    missions, rounds = measures["missions"].mean * runs, []
    for _ in range(ROUNDS):
        roll = a_call_of(lambda: d20.roll("2d6+1"))
        rounds.append((seconds(lambda: forecast(ruleset, runs)) / missions, roll))
    mission, roll = (median(each) for each in zip(*rounds, strict=True))
    ratio = median(mission / roll for mission, roll in rounds)
    fights = measures["fights"].mean / measures["missions"].mean
    print(
        f"{ruleset}: a mission is {mission * 1e6:.0f} us, or {ratio:.1f} d20 rolls of"
        f" {roll * 1e6:.1f} us; {fights:.2f} fights a mission"
    )


def peak_memory(runs):
    tracemalloc.start()
    forecast("battle-of-britain", runs, options={"games": 2})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def wars_of(days, runs):
    """The runs alone, without the trial of the house rules that comes before them."""
    options = {"days": days, "scoring": "simple"}
    scenario = api.starting_point("wings-of-war", None).scenario(options, KEEP_FLYING)
    assert (
        forecast("wings-of-war", 10, options=options, house=KEEP_FLYING).measures["days"].low
        == days
    )
    return partial(play_batch, scenario, 1, range(runs))


def main():
    print(f"random(): {a_call_of(random.random, 1_000_000) * 1e6:.3f} us")
    one_mission("long-haul", 20)
    one_mission("wings-of-war", 100)

    for ruleset in opsroom.list_rulesets():
        waited = seconds(partial(opsroom.simulate, ruleset, seed=1, jobs=2), perf_counter)
        print(f"{ruleset}: the usual {USUAL_RUNS:,} runs take {waited:.1f} s on two cores")
    one, two = (partial(forecast, "long-haul", 200, jobs=jobs) for jobs in (1, 2))
    print(f"two processes: {times_as_long(one, two, 3, perf_counter):.2f} times as fast as one")

    # The interpreter's own free lists take some hundreds of runs to fill.
    peak_memory(1000)
    few, many = peak_memory(100), peak_memory(1000)
    print(f"100 runs, then 1,000: {few / 1e3:.0f} kB, then {many / 1e3:.0f} kB at the peak")

    longer = 10 * times_as_long(wars_of(300, 5), wars_of(30, 50), ROUNDS)
    print(f"300 days: {longer:.1f} times as long as 30")


if __name__ == "__main__":
    main()
