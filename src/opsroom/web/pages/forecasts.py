"""The Forecast page: of a campaign for any seat, and of a rule set for the host."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import inf
from typing import Annotated, Any, TypeAlias

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from opsroom import api
from opsroom.campaign_folder import Folder
from opsroom.engine.errors import BadOption, OpsroomError
from opsroom.forecast.forecasting import Change, Plan
from opsroom.forecast.limits import USUAL_RUNS
from opsroom.forecast.scenario import StartingPoint
from opsroom.web.access.request_context import Fields, Posted, RequestContext, context_of
from opsroom.web.background import Background
from opsroom.web.forms.fields import house_rules_in, options_in, saved_rules_in, whole_number_in
from opsroom.web.hosting import own
from opsroom.web.responses import download, page
from opsroom.web.templating import render

router = APIRouter()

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
            return api.starting_point(campaign, self.context.seat)

    def saved_rules(self, starting_point: StartingPoint) -> list[str]:
        """The names of the club's house rules, which are the host's alone to see."""
        is_host = not self.context or self.context.is_host
        return self.folder.house_rules.choices(starting_point.rules.id) if is_host else []

    def page(self, draft: dict[str, str] | None = None, error: str = "") -> Response:
        job, status = self.background.job_of(self.owner), 400 if error else 200
        starting_point = self.starting_point()
        blank = starting_point.house or api.house_template(starting_point.rules.id)
        values: dict[str, Any] = {
            "forecasts": self,
            "job": job,
            "starting_point": starting_point,
            "draft": {"runs": USUAL_RUNS} | (draft or {}),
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
        forecasts.background.start(forecasts.owner, _plan(forecasts, posted), seconds)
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


@router.get("/forecast/report")
def report(forecasts: OnThePage) -> Response:
    job = forecasts.background.job_of(forecasts.owner)
    if not (job and job.forecast):
        raise HTTPException(404, "There is no finished forecast to download.")
    return download(job.forecast.to_html().encode(), f"{job.forecast.title} forecast.html")


def _plan(forecasts: ForecastPage, posted: Fields) -> Plan:
    starting_point = forecasts.starting_point()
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
