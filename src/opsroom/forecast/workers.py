"""Sharing the runs out a few at a time, so that memory stays level and a stop is prompt."""

import os
import signal
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import closing, contextmanager
from itertools import islice
from multiprocessing.context import BaseContext

from opsroom.forecast.runs import play_batch
from opsroom.forecast.scenario import Scenario
from opsroom.forecast.tally import Tally

_Batch = tuple[Scenario, int, range]
_Played = Generator[tuple[Scenario, Tally], None, None]

MOST_JOBS = 61
"""Windows can wait on no more processes."""

_RUNS_IN_A_BATCH = 10
_BATCHES_GIVEN_OUT = 256


def cores() -> int:
    return min(os.cpu_count() or 1, MOST_JOBS)


@contextmanager
def processes(jobs: int, context: BaseContext | None = None) -> Iterator[Executor]:
    """A pool of workers, which ignore Ctrl-C and leave it to their parent."""
    deaf = (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(jobs, context, initializer=signal.signal, initargs=deaf) as pool:
        yield pool


def tallies(
    scenarios: Sequence[Scenario], seed: int, runs: int, executor: Executor | None
) -> Generator[list[Tally], None, None]:
    """Each scenario's tally so far, after every batch. With no executor they are played here."""
    totals, size = (
        {scenario: Tally() for scenario in scenarios},
        _RUNS_IN_A_BATCH if executor else 1,
    )
    batches = (
        (scenario, seed, range(first, min(runs, first + size)))
        for first in range(0, runs, size)
        for scenario in totals
    )
    with closing(_shared_out(batches, executor) if executor else _played_here(batches)) as played:
        for scenario, tally in played:
            totals[scenario].add(tally)
            yield [totals[each] for each in scenarios]


def _played_here(batches: Iterator[_Batch]) -> _Played:
    return ((batch[0], play_batch(*batch)) for batch in batches)


def _shared_out(batches: Iterator[_Batch], executor: Executor) -> _Played:
    given_out: dict[Future[Tally], Scenario] = {}
    try:
        while True:
            for batch in islice(batches, _BATCHES_GIVEN_OUT - len(given_out)):
                given_out[executor.submit(play_batch, *batch)] = batch[0]
            if not given_out:
                return
            for done in wait(given_out, return_when=FIRST_COMPLETED).done:
                yield given_out.pop(done), done.result()
    finally:
        for future in given_out:
            future.cancel()
