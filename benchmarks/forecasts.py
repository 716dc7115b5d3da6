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
from opsroom.forecast.runs import play_batch

ROUNDS = 15


def seconds(work, clock=process_time):
    start = clock()
    work()
    return clock() - start


def best_of_three(work, clock=process_time):
    return min(seconds(work, clock) for _ in range(3))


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


def seconds_for_a_war_of(days):
    """The runs alone, without the trial of the house rules that comes before them."""
    options = {"days": days, "scoring": "simple"}
    scenario = api.outset_of("wings-of-war", None).scenario(options, KEEP_FLYING)
    assert (
        forecast("wings-of-war", 10, options=options, house=KEEP_FLYING).measures["days"].low
        == days
    )
    runs = 3000 // days
    return best_of_three(partial(play_batch, scenario, 1, range(runs))) / runs


def main():
    print(f"random(): {a_call_of(random.random, 1_000_000) * 1e6:.3f} us")
    one_mission("long-haul", 20)
    one_mission("wings-of-war", 100)

    one, two = (
        best_of_three(partial(forecast, "long-haul", 200, jobs=j), perf_counter) for j in (1, 2)
    )
    print(f"two processes: {one / two:.2f} times as fast as one")

    peak_memory(10)
    few, many = peak_memory(100), peak_memory(1000)
    print(f"100 runs, then 1,000: {few / 1e3:.0f} kB, then {many / 1e3:.0f} kB at the peak")

    short, long = (seconds_for_a_war_of(days) for days in (30, 300))
    print(f"300 days: {long / short:.1f} times as long as 30")


if __name__ == "__main__":
    main()
