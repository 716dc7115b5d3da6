"""Making a forecast, from the request to the figures."""

import secrets
from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing, nullcontext
from dataclasses import dataclass

from opsroom.engine.errors import NotAllowed
from opsroom.engine.rules.options import describe_options
from opsroom.forecast import changes, workers
from opsroom.forecast.limits import FEWEST_RUNS, MOST_RUNS, MOST_VARIANTS
from opsroom.forecast.par import against_par
from opsroom.forecast.results import Forecast, course_of, estimates_in, variants_of
from opsroom.forecast.scenario import Scenario, Settings, StartingPoint
from opsroom.forecast.tally import Tally

Change = Settings | str
"""Options, or the text of house rules."""

_BATCHES_GIVEN_OUT = 256
_SEED_FOR_PAR = 1
_OUR_MODEL = (
    "Every fight is settled by Opsroom's own dogfight model, not by the host game. Your table may"
    " be gentler or bloodier, so trust differences more than levels."
)
_OUR_TABLES = (
    "What the ground game would decide is settled by Opsroom's own stand-in tables, so trust"
    " differences more than levels."
)
_SUGGESTIONS = "Every choice is the one that Opsroom suggests."


@dataclass(frozen=True)
class Plan:
    """A forecast that is ready to run. Whatever could be refused has been checked."""

    starting_point: StartingPoint
    base: Scenario
    variants: dict[str, Scenario]
    options: Settings
    versus: Mapping[str, Change]
    titles: dict[str, str]
    """By each variant's name, what it changes in words."""
    runs: int
    seed: int

    @staticmethod
    def of(
        starting_point: StartingPoint,
        runs: int,
        seed: int | None,
        options: Settings,
        house: str | None,
        versus: Mapping[str, Change],
    ) -> "Plan":
        if not FEWEST_RUNS <= runs <= MOST_RUNS:
            raise NotAllowed(f"Ask for {FEWEST_RUNS} to {MOST_RUNS:,} runs, not {runs:,}.")
        if len(versus) > MOST_VARIANTS:
            raise NotAllowed(f"Set at most {MOST_VARIANTS} variants side by side.")
        base = starting_point.scenario(options, house)
        variants = {
            name: starting_point.scenario(options, change)
            if isinstance(change, str)
            else starting_point.scenario({**options, **change}, house)
            for name, change in versus.items()
        }
        titled = describe_options(starting_point.rules.options)
        titles = {name: changes.in_words(base, each, titled) for name, each in variants.items()}
        alike = Counter(titles.values())
        titles = {name: f"{e} ({name})" if alike[e] > 1 else e for name, e in titles.items()}
        seed = secrets.randbelow(10**6) if seed is None else seed
        return Plan(starting_point, base, variants, options, versus, titles, runs, seed)

    @staticmethod
    def for_par(starting_point: StartingPoint, runs: int) -> "Plan":
        """Par has one seed, so that nobody can ask again for an easier one."""
        return Plan.of(starting_point, runs, _SEED_FOR_PAR, {}, None, {})

    @property
    def all_runs(self) -> int:
        return self.runs * (1 + len(self.variants))

    def run(
        self, jobs: int | None, executor: Executor | None, progress: Callable[[int], None]
    ) -> Forecast:
        jobs = workers.cores() if jobs is None else jobs
        if not 1 <= jobs <= workers.MOST_JOBS:
            raise NotAllowed(f"Use from 1 to {workers.MOST_JOBS} jobs, not {jobs}.")
        with (
            nullcontext(executor) if executor or jobs == 1 else workers.processes(jobs) as pool,
            closing(self.tallies(pool, _BATCHES_GIVEN_OUT)) as stages,
        ):
            for so_far in stages:
                progress(sum(each.runs for each in so_far))
        return self.forecast_from(so_far)

    def tallies(self, executor: Executor | None, ahead: int) -> Generator[list[Tally], None, None]:
        """The base's and then each variant's, as the runs come in."""
        scenarios = [self.base, *self.variants.values()]
        return workers.tallies(scenarios, self.seed, self.runs, executor, ahead)

    def forecast_from(self, tallies: Sequence[Tally]) -> Forecast:
        base, *others = tallies
        rules = self.starting_point.rules
        fights = _OUR_MODEL if "dogfight" in rules.rulebook.catalogues else _OUR_TABLES
        return Forecast(
            rules.title,
            min(each.runs for each in tallies),
            self.seed,
            [fights, _SUGGESTIONS, *self.base.assumptions],
            estimates_in(base),
            rules.score.title if rules.score else "",
            course_of(base),
            variants_of(base, dict(zip(self.variants, others, strict=True)), self.titles),
            list(against_par(self.starting_point.ending, self.starting_point.unit, base)),
        )
