"""The Forecast page: of a campaign for any seat, and of a rule set for the host."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import inf
from typing import Annotated, Any, TypeAlias

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from opsroom import api
from opsroom.campaign_folder import Folder
from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import BadOption, NotAllowed, OpsroomError
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.forecast.forecasting import Change, Plan
from opsroom.forecast.limits import USUAL_RUNS
from opsroom.forecast.scenario import StartingPoint
from opsroom.web.access.request_context import Context, Fields, Posted, RequestContext, context_of
from opsroom.web.background import Background, Job
from opsroom.web.forms.fields import house_rules_in, options_in, saved_rules_in, whole_number_in
from opsroom.web.hosting import own
from opsroom.web.responses import download, once_only, page
from opsroom.web.templating import render

router, for_the_host = APIRouter(), APIRouter()

_MOST_RUNS_ON_A_PAGE = 20_000
SECONDS_FOR_A_SEAT = 60
"""Forecasts share the spare cores, so no player's may slow the others for longer."""


@dataclass(frozen=True)
class ForecastPage:
    """A forecast page's settings: whose forecast it is, and of what."""

    background: Background
    folder: Folder
    ruleset: str
    context: RequestContext | None

    @property
    def owner(self) -> Hashable:
        if not self.context:
            return self.ruleset
        with self.context.open() as campaign:
            holder = campaign.seat_fingerprints().get(str(self.context.seat))
            return campaign.fingerprint, holder, self.context.is_host

    def url(self, *more: str) -> str:
        if self.context:
            return self.context.url("forecast", *more)
        return "/".join([own("/rules"), self.ruleset, "forecast", *more])

    def starting_point(self) -> StartingPoint:
        if not self.context:
            return api.starting_point(self.ruleset, None)
        with self.context.open() as campaign:
            if campaign.show(seat=SPECTATOR, brief=True).finished:
                return api.beginning_of(campaign)
            return api.starting_point(campaign, self.context.seat)

    def saved_rules(self, starting_point: StartingPoint) -> list[str]:
        """The names of the club's house rules, which are the host's alone to see."""
        is_host = not self.context or self.context.is_host
        return self.folder.house_rules.choices(starting_point.rules.id) if is_host else []

    def page(self, draft: dict[str, str] | None = None, error: str = "") -> Response:
        job, status = self.background.job_of(self.owner), 400 if error else 200
        starting_point = self.starting_point()
        # Par is for one ending, and a forecast is for a campaign that has not had one.
        job = job if job and job.plan.starting_point.ending == starting_point.ending else None
        blank = starting_point.house or api.house_template(starting_point.rules.id)
        values: dict[str, Any] = {
            "forecasts": self,
            "job": job,
            "starting_point": starting_point,
            "draft": {"runs": USUAL_RUNS, **(draft or (job.typed if job else {}))},
            "blank": blank,
            "saved": self.saved_rules(starting_point),
        }
        if self.context:
            return page("forecast_page.html", self.context, status=status, error=error, **values)
        return render("forecast_page.html", status=status, error=error, **values)


def _forecast_page(request: Request) -> ForecastPage:
    ruleset = request.path_params.get("ruleset", "")
    return ForecastPage(
        request.app.state.background,
        request.app.state.folder,
        ruleset,
        None if ruleset else context_of(request),
    )


OnThePage: TypeAlias = Annotated[ForecastPage, Depends(_forecast_page)]


@router.get("/forecast")
def show(forecasts: OnThePage) -> Response:
    return forecasts.page()


@router.post("/forecast")
def start(forecasts: OnThePage, posted: Posted) -> Response:
    try:
        seconds = SECONDS_FOR_A_SEAT if forecasts.context and forecasts.context.key else inf
        job = Job(_plan(forecasts, posted), dict(posted), seconds)
        forecasts.background.start(forecasts.owner, job)
    except OpsroomError as error:
        return forecasts.page(dict(posted), str(error))
    return RedirectResponse(forecasts.url(), 303)


@router.post("/forecast/cancel")
def cancel(forecasts: OnThePage) -> Response:
    forecasts.background.cancel(forecasts.owner)
    return RedirectResponse(forecasts.url(), 303)


@router.get("/forecast/progress")
def progress(forecasts: OnThePage) -> int | None:
    """The runs that are done, or null once it is no longer running."""
    job = forecasts.background.job_of(forecasts.owner)
    return job.done if job and job.is_running else None


@router.get("/forecast/so-far")
def so_far(forecasts: OnThePage) -> Response:
    """The part of the page that has the figures from the runs that are done."""
    return render("so_far.html", job=forecasts.background.job_of(forecasts.owner))


@for_the_host.post("/forecast/adopt")
def adopt(request: Request, forecasts: OnThePage, context: Context, posted: Posted) -> Response:
    job, variant = forecasts.background.job_of(forecasts.owner), posted.get("variant", "")

    def change() -> str:
        if not (job and job.id == posted.get("job") and variant in job.plan.versus):
            raise NotAllowed("That forecast has gone. Make it again.")
        with context.open() as campaign:
            _adopt(job.plan, variant, campaign)
        forecasts.background.cancel(forecasts.owner)
        return context.url("rules", saved=job.plan.titles[variant])

    try:
        return once_only(request, posted, change)
    except OpsroomError as error:
        return forecasts.page(error=str(error))


def _adopt(plan: Plan, variant: str, campaign: Campaign) -> None:
    """Any options that both sides of the comparison were given are part of what was forecast."""
    change, why = plan.versus[variant], "adopted from a forecast"
    if not isinstance(change, str):
        campaign.set_options({**plan.options, **change}, why=why)
        return
    if campaign.rules().house != plan.starting_point.house:
        raise NotAllowed("The house rules have changed since that forecast. Make it again.")
    campaign.set_house(change, dry_run=True)
    campaign.set_options(plan.options, why=why)
    campaign.set_house(change, why=why)


@router.get("/forecast/report")
def report(forecasts: OnThePage) -> Response:
    job = forecasts.background.job_of(forecasts.owner)
    if not (job and job.forecast):
        raise HTTPException(404, "There is no finished forecast to download.")
    return download(job.forecast.to_html().encode(), f"{job.forecast.title} forecast.html")


def _plan(forecasts: ForecastPage, posted: Fields) -> Plan:
    starting_point = forecasts.starting_point()
    if starting_point.ending:
        return Plan.for_par(starting_point, USUAL_RUNS)
    runs = whole_number_in(posted, "runs") or USUAL_RUNS
    if runs > _MOST_RUNS_ON_A_PAGE:
        raise BadOption(
            f"This page makes up to {_MOST_RUNS_ON_A_PAGE:,} runs. For more, use simulate."
        )
    options, changed = (
        {name: value for name, value in options_in(posted, prefix).items() if value}
        for prefix in ("option.", "versus.")
    )
    versus: dict[str, Change] = {}
    if changed:
        versus[" ".join(f"{name}={value}" for name, value in changed.items())] = changed
    if (house := house_rules_in(posted)).split() not in ([], starting_point.house.split()):
        versus["those house rules"] = house
    if (name := posted.get("saved", "")) in forecasts.saved_rules(starting_point):
        ruleset = starting_point.rules.id
        versus[name] = saved_rules_in(posted, forecasts.folder, ruleset, starting_point.house)
    return Plan.of(starting_point, runs, whole_number_in(posted, "seed"), options, None, versus)
