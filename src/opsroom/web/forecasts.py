"""The Forecast page: of a campaign for any seat, and of a rule set for the host."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from opsroom import api
from opsroom.engine.errors import BadOption, OpsroomError
from opsroom.forecast.forecasting import Change, Plan
from opsroom.forecast.limits import USUAL_RUNS
from opsroom.forecast.scenario import Outset
from opsroom.web.background import Background
from opsroom.web.fields import house_rules_in, options_in, whole_number_in
from opsroom.web.rendering import render
from opsroom.web.responses import download, page
from opsroom.web.visit import Fields, Posted, Visit, visit_of

router = APIRouter()

_MOST_RUNS_ON_A_PAGE = 20_000


@dataclass(frozen=True)
class Desk:
    """Whose forecast it is, and of what."""

    background: Background
    ruleset: str
    visit: Visit | None

    @property
    def owner(self) -> Hashable:
        if not self.visit:
            return self.ruleset
        with self.visit.open() as campaign:
            holder = campaign.seat_fingerprints().get(str(self.visit.seat))
            return campaign.fingerprint, holder, self.visit.is_host

    def url(self, *more: str) -> str:
        if self.visit:
            return self.visit.url("forecast", *more)
        return "/".join(["/rules", self.ruleset, "forecast", *more])

    def outset(self) -> Outset:
        if not self.visit:
            return api.outset_of(self.ruleset, None)
        with self.visit.open() as campaign:
            return api.outset_of(campaign, self.visit.seat)

    def page(self, draft: dict[str, str] | None = None, error: str = "") -> Response:
        job, status = self.background.job_of(self.owner), 400 if error else 200
        outset = self.outset()
        blank = outset.house or api.house_template(outset.rules.id)
        values: dict[str, Any] = {
            "desk": self,
            "job": job,
            "outset": outset,
            "draft": {"runs": USUAL_RUNS} | (draft or {}),
            "blank": blank,
        }
        if self.visit:
            return page("forecast_page.html", self.visit, status=status, error=error, **values)
        return render("forecast_page.html", status=status, error=error, **values)


def _desk(request: Request) -> Desk:
    ruleset = request.path_params.get("ruleset", "")
    return Desk(request.app.state.background, ruleset, None if ruleset else visit_of(request))


AtTheDesk: TypeAlias = Annotated[Desk, Depends(_desk)]


@router.get("/forecast")
def show(desk: AtTheDesk) -> Response:
    return desk.page()


@router.post("/forecast")
def start(desk: AtTheDesk, posted: Posted) -> Response:
    try:
        desk.background.start(desk.owner, _plan(desk.outset(), posted))
    except OpsroomError as error:
        return desk.page(dict(posted), str(error))
    return RedirectResponse(desk.url(), 303)


@router.post("/forecast/cancel")
def cancel(desk: AtTheDesk) -> Response:
    desk.background.cancel(desk.owner)
    return RedirectResponse(desk.url(), 303)


@router.get("/forecast/progress")
def progress(desk: AtTheDesk) -> int | None:
    """The runs that are done, or null once it is no longer running."""
    job = desk.background.job_of(desk.owner)
    return job.done if job and job.is_running else None


@router.get("/forecast/report")
def report(desk: AtTheDesk) -> Response:
    job = desk.background.job_of(desk.owner)
    if not (job and job.forecast):
        raise HTTPException(404, "There is no finished forecast to download.")
    return download(job.forecast.to_html().encode(), f"{job.forecast.title} forecast.html")


def _plan(outset: Outset, posted: Fields) -> Plan:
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
    if (house := house_rules_in(posted)).split() not in ([], outset.house.split()):
        versus["those house rules"] = house
    return Plan.of(outset, runs, whole_number_in(posted, "seed"), options, None, versus)
