"""Forecasts that run in the background, in other processes, so that play is not held up."""

from collections.abc import Hashable
from multiprocessing import get_context
from threading import Event, Lock, Thread

from opsroom.engine.errors import OpsroomError
from opsroom.forecast import workers
from opsroom.forecast.forecasting import Plan
from opsroom.forecast.results import Forecast


class _Cancelled(Exception):
    pass


class Job:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.done = 0
        self.forecast: Forecast | None = None
        self.trouble = ""
        self.cancelled = Event()

    @property
    def is_running(self) -> bool:
        return not (self.forecast or self.trouble)

    def run(self, turn: Lock) -> None:
        # A core is left for the game. Forking is not safe in a server that has threads.
        jobs, context = max(1, workers.cores() - 1), get_context("spawn")
        try:
            with turn, workers.processes(jobs, context) as pool:
                self._progress(0)
                self.forecast = self.plan.run(None, pool, self._progress)
        except _Cancelled:
            pass
        except OpsroomError as error:
            self.trouble = str(error)
        except Exception:
            self.trouble = "The forecast broke down. The umpire's terminal says how."
            raise

    def _progress(self, done: int) -> None:
        if self.cancelled.is_set():
            raise _Cancelled
        self.done = done


class Background:
    """Each owner has one forecast, the latest that he asked for. They run one at a time."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job] = {}
        self._turn = Lock()

    def job_of(self, owner: Hashable) -> Job | None:
        return self._jobs.get(owner)

    def start(self, owner: Hashable, plan: Plan) -> None:
        self.cancel(owner)
        job = self._jobs[owner] = Job(plan)
        Thread(target=job.run, args=(self._turn,)).start()

    def cancel(self, owner: Hashable) -> None:
        if job := self._jobs.pop(owner, None):
            job.cancelled.set()

    def cancel_all(self) -> None:
        for owner in list(self._jobs):
            self.cancel(owner)
