"""Sharing the runs out a few at a time, so that memory stays level and a stop is prompt."""

import os
import signal
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import closing, contextmanager
from itertools import chain, islice
from multiprocessing import parent_process
from multiprocessing.context import BaseContext
from multiprocessing.process import BaseProcess
from threading import Thread

from opsroom.forecast.runs import play_batch
from opsroom.forecast.scenario import Scenario
from opsroom.forecast.tally import Tally

_Batch = tuple[Scenario, int, range]
_Played = Generator[tuple[Scenario, Tally], None, None]

MOST_JOBS = 61
"""Windows can wait on no more processes."""

FIRST_RUNS = 5
"""Enough for a first look at the figures."""

_RUNS_IN_A_BATCH = 10


def cores() -> int:
    return min(os.cpu_count() or 1, MOST_JOBS)


@contextmanager
def processes(jobs: int, context: BaseContext | None = None) -> Iterator[Executor]:
    """A pool of workers, which leave Ctrl-C to their parent and end when it does."""
    with ProcessPoolExecutor(jobs, context, initializer=_follow_the_parent) as pool:
        yield pool


def _follow_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with, args=(parent_process(),), daemon=True).start()


def _end_with(parent: BaseProcess) -> None:
    """A parent that is killed cannot shut its pool down, and the workers would wait for ever."""
    parent.join()
    os._exit(1)


def tallies(
    scenarios: Sequence[Scenario], seed: int, runs: int, executor: Executor | None, ahead: int
) -> Generator[list[Tally], None, None]:
    """Each scenario's tally so far, after every batch. At most `ahead` batches are given out.

    The first few runs are played here, since workers take a second or two to start. With no
    executor, all of them are.
    """
    totals = {scenario: Tally() for scenario in scenarios}
    here = min(runs, FIRST_RUNS) if executor else runs

    def batches(start: int, end: int, size: int) -> Iterator[_Batch]:
        for first in range(start, end, size):
            yield from ((each, seed, range(first, min(end, first + size))) for each in totals)

    later = batches(here, runs, _RUNS_IN_A_BATCH)
    with closing(_shared_out(later, executor, ahead) if executor else _played_here(later)) as rest:
        for scenario, tally in chain(_played_here(batches(0, here, 1)), rest):
            totals[scenario].add(tally)
            yield [totals[each] for each in scenarios]


def _played_here(batches: Iterator[_Batch]) -> _Played:
    return ((batch[0], play_batch(*batch)) for batch in batches)


def _shared_out(batches: Iterator[_Batch], executor: Executor, ahead: int) -> _Played:
    given_out: dict[Future[Tally], Scenario] = {}
    try:
        while True:
            for batch in islice(batches, ahead - len(given_out)):
                given_out[executor.submit(play_batch, *batch)] = batch[0]
            if not given_out:
                return
            for done in wait(given_out, return_when=FIRST_COMPLETED).done:
                yield given_out.pop(done), done.result()
    finally:
        for future in given_out:
            future.cancel()
