"""Forecasts that run in the background, so that play is not held up."""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing
from math import inf
from multiprocessing import get_context
from time import monotonic

from opsroom.engine.errors import NotAllowed, OpsroomError
from opsroom.forecast import workers
from opsroom.forecast.forecasting import Plan
from opsroom.forecast.results import Forecast


class Job:
    def __init__(self, plan: Plan, most_seconds: float) -> None:
        self.plan, self._most_seconds = plan, most_seconds
        self.done = 0
        self.forecast: Forecast | None = None
        self.trouble = ""
        self.is_cancelled = False

    @property
    def is_running(self) -> bool:
        return not (self.forecast or self.trouble)

    def batches(self, executor: Executor | None) -> Iterator[None]:
        """Does the work, and stops after each batch of runs for whoever is driving it."""
        deadline = monotonic() + self._most_seconds
        try:
            with closing(self.plan.tallies(executor)) as stages:
                for so_far in stages:
                    self.done = sum(each.runs for each in so_far)
                    if self.is_cancelled:
                        return
                    if monotonic() > deadline:
                        raise NotAllowed(
                            f"A player's forecast may take {self._most_seconds:.0f} seconds, and"
                            f" that made {self.done:,} runs. Ask for fewer."
                        )
                    yield
            self.forecast = self.plan.forecast_from(so_far)
        except OpsroomError as error:
            self.trouble = str(error)
        except Exception:
            self.trouble = "The forecast broke down. The umpire's terminal says how."
            raise


def _run_in_other_processes(job: Job) -> None:
    if not job.is_cancelled:
        # A core is left for the game. Forking is not safe in a server that has threads.
        with workers.processes(max(1, workers.cores() - 1), get_context("spawn")) as pool:
            for _ in job.batches(pool):
                pass


def one_at_a_time() -> Callable[[Job], object]:
    """The installed program's way of running jobs: in the order of asking, on spare cores."""
    queue = ThreadPoolExecutor(1)
    return lambda job: queue.submit(_run_in_other_processes, job).add_done_callback(Future.result)


class Background:
    """Each owner has one forecast, the latest that he asked for."""

    def __init__(self, launch: Callable[[Job], object]) -> None:
        self._jobs: dict[Hashable, Job] = {}
        self._launch = launch

    def job_of(self, owner: Hashable) -> Job | None:
        return self._jobs.get(owner)

    def start(self, owner: Hashable, plan: Plan, most_seconds: float = inf) -> None:
        self.cancel(owner)
        self._jobs[owner] = Job(plan, most_seconds)
        self._launch(self._jobs[owner])

    def cancel(self, owner: Hashable) -> None:
        if job := self._jobs.pop(owner, None):
            job.is_cancelled = True

    def cancel_all(self) -> None:
        for owner in list(self._jobs):
            self.cancel(owner)
