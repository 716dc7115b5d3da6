"""Forecasts that run in the background, so that play is not held up."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from queue import SimpleQueue
from secrets import token_hex
from time import monotonic
from traceback import print_exc

from opsroom.engine.errors import NotAllowed, OpsroomError
from opsroom.forecast import workers
from opsroom.forecast.forecasting import Plan
from opsroom.forecast.results import Forecast
from opsroom.forecast.workers import FIRST_RUNS

_SECONDS_BETWEEN_FIGURES = 1


class Job:
    def __init__(self, plan: Plan, typed: Mapping[str, str], most_seconds: float) -> None:
        self.plan, self._most_seconds = plan, most_seconds
        self.id, self.typed = token_hex(8), typed
        """`typed` is the form that asked for it, which is shown again for the next."""
        self.done = 0
        self.so_far: Forecast | None = None
        """The figures from the runs that are done, while it is still running."""
        self.forecast: Forecast | None = None
        self.trouble = ""
        self.is_cancelled = False

    @property
    def is_running(self) -> bool:
        return not (self.forecast or self.trouble)

    def batches(self, executor: Executor | None, ahead: int = 0) -> Iterator[bool]:
        """Does the work, and yields True after each batch of runs for whoever is driving it."""
        deadline, next_figures = monotonic() + self._most_seconds, monotonic()
        try:
            with closing(self.plan.tallies(executor, ahead)) as stages:
                for so_far in stages:
                    self.done = sum(each.runs for each in so_far)
                    if self.is_cancelled:
                        return
                    if monotonic() > deadline:
                        raise NotAllowed(
                            f"A player's forecast may take {self._most_seconds:.0f} seconds, and"
                            f" that made {self.done:,} runs. Ask for fewer."
                        )
                    if monotonic() >= next_figures and min(e.runs for e in so_far) >= FIRST_RUNS:
                        self.so_far = self.plan.forecast_from(so_far)
                        next_figures = monotonic() + _SECONDS_BETWEEN_FIGURES
                    yield True
            self.forecast = self.plan.forecast_from(so_far)
        except OpsroomError as error:
            self.trouble = str(error)
        except Exception:
            self.trouble = "The forecast broke down. The umpire's terminal says how."
            print_exc()


class OnSpareCores:
    """The installed program's way of running jobs. They take turns, a batch of runs at a time."""

    def __init__(self) -> None:
        self._new, self._driver = SimpleQueue[Job](), ThreadPoolExecutor(1)

    def launch(self, job: Job) -> None:
        self._new.put(job)
        self._driver.submit(self._run_until_idle)

    def _run_until_idle(self) -> None:
        # A core is left for the game. Forking is not safe in a server that has threads.
        cores, running = max(1, workers.cores() - 1), list[Iterator[bool]]()
        with workers.processes(cores, get_context("spawn")) as pool:
            while running or not self._new.empty():
                if not self._new.empty():
                    running.append(self._new.get().batches(pool, cores + 1))
                running = [each for each in running if next(each, False)]


class Background:
    """Each owner has one forecast, the latest that he asked for."""

    def __init__(self, launch: Callable[[Job], object]) -> None:
        self._jobs: dict[Hashable, Job] = {}
        self._launch = launch

    def job_of(self, owner: Hashable) -> Job | None:
        return self._jobs.get(owner)

    def start(self, owner: Hashable, job: Job) -> None:
        self.cancel(owner)
        self._jobs[owner] = job
        self._launch(job)

    def cancel(self, owner: Hashable) -> None:
        if job := self._jobs.pop(owner, None):
            job.is_cancelled = True

    def cancel_all(self) -> None:
        for owner in list(self._jobs):
            self.cancel(owner)
