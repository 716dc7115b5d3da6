"""The pages of a campaign. None of them changes it."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Query, Response

from opsroom import api
from opsroom.engine.codec import Json
from opsroom.web.rendering import render
from opsroom.web.visit import Visit, Visiting

router = APIRouter(prefix="/campaigns/{name}")

_LINES_OF_NEWS = 40
_LINES_TO_A_PAGE = 300


@router.get("")
def play(visit: Visiting) -> Response:
    return page("play.html", visit)


@router.get("/boards")
def boards(visit: Visiting) -> Response:
    return page("boards.html", visit)


@router.get("/actions")
def actions(visit: Visiting) -> Response:
    return page("actions.html", visit)


@router.get("/rules")
def rules(visit: Visiting) -> Response:
    with visit.open() as campaign:
        view = campaign.show(seat=visit.seat)
    return render("rules.html", visit=visit, view=view, rules=api.rules(view.ruleset))


@router.get("/journal")
def journal(visit: Visiting, back: Annotated[int, Query(ge=0, le=10_000)] = 0) -> Response:
    """`back` counts pages from the latest."""
    later = back * _LINES_TO_A_PAGE
    with visit.open() as campaign:
        view = campaign.show(seat=visit.seat)
        entries = campaign.log(seat=visit.seat, last=later + _LINES_TO_A_PAGE + 1)
    entries = entries[: max(0, len(entries) - later)]
    return render(
        "journal.html",
        visit=visit,
        view=view,
        entries=entries[-_LINES_TO_A_PAGE:],
        back=back,
        more=len(entries) > _LINES_TO_A_PAGE,
    )


def page(
    template: str, visit: Visit, *, error: str = "", drafts: Mapping[str, Json] | None = None
) -> Response:
    """`drafts` are refused answers, by question or action, which go back into their forms."""
    with visit.open() as campaign:
        view = campaign.show(seat=visit.seat)
        news = campaign.log(seat=visit.seat, last=_LINES_OF_NEWS)
    return render(
        template,
        status=400 if error else 200,
        error=error,
        visit=visit,
        view=view,
        news=news,
        drafts=drafts or {},
    )
