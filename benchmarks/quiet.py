"""Whether a shared machine is at its full speed. A neighbour can halve that at any moment."""

import os
from functools import cache
from time import monotonic
from timeit import repeat

import d20

SECONDS_TO_FIND_THE_BEST, LEEWAY = 30, 1.25


def microseconds_a_call():
    """How long a fixed piece of work takes on each core just now. Only Linux can choose one."""
    cores, times = os.sched_getaffinity(0), []
    for core in cores:
        os.sched_setaffinity(0, {core})
        times.append(min(repeat(lambda: d20.roll("2d6+1"), number=50, repeat=3)) / 50 * 1e6)
    os.sched_setaffinity(0, cores)
    return times


@cache
def at_full_speed():
    end, times = monotonic() + SECONDS_TO_FIND_THE_BEST, []
    while monotonic() < end:
        times += microseconds_a_call()
    return min(times)


def is_quiet():
    return LEEWAY * at_full_speed() > max(microseconds_a_call())
