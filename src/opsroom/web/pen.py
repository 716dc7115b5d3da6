"""The umpire's pages for putting things right."""

import json
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.errors import CannotCorrect, OpsroomError
from opsroom.engine.ledger.amending import AMEND
from opsroom.engine.ledger.pages import Page
from opsroom.engine.pen.correction import Correction
from opsroom.engine.questions import AUTO
from opsroom.web.answers import ROOT, answer_in
from opsroom.web.errors import status_of
from opsroom.web.previews import Unseen, make_if_seen
from opsroom.web.responses import attempt, page
from opsroom.web.visit import Fields, Posted, Visit, Visiting

router = APIRouter()


@router.get("/pen")
def pen(visit: Visiting) -> Response:
    with visit.open() as campaign:
        sheets, lines = campaign.sheets(seat=visit.seat), campaign.lines(seat=visit.seat)
        undone = campaign.undone(seat=visit.seat)
    return page("pen.html", visit, sheets=sheets, lines=lines, undone=undone)


@router.get("/amendments/{sheet}")
def sheet_form(visit: Visiting, sheet: str) -> Response:
    return page("amend.html", visit, sheet=_sheet(visit, sheet), typed={})


@router.post("/amendments/{sheet}")
def amend(request: Request, visit: Visiting, posted: Posted, sheet: str) -> Response:
    """Only what was changed on the page is sent on, in case play has changed the rest since."""
    shown = _sheet(visit, sheet)
    typed = {field.key: posted.get(f"now.{field.key}", "") for field in shown.fields}
    changed = {key: text for key, text in typed.items() if text != posted.get(f"was.{key}", "")}
    given = {"of": sheet, "set": changed, "why": posted.get("why", "")}
    return attempt(
        lambda campaign: campaign.act(AMEND, given, **visit.eyes),
        request,
        visit,
        posted,
        back_to="amend.html",
        sheet=shown,
        typed=changed | {"why": given["why"]},
    )


def _sheet(visit: Visit, sheet: str) -> Page:
    with visit.open() as campaign:
        found = next((each for each in campaign.sheets(seat=visit.seat) if each.id == sheet), None)
    if found is None:
        raise HTTPException(404, "There is no such record sheet in this view.")
    return found


@router.get("/corrections/{question}")
def correction_form(visit: Visiting, question: str) -> Response:
    with visit.open() as campaign:
        asked = campaign.question(question, **visit.eyes)
    if asked.given is None:
        return RedirectResponse(visit.url(), 303)
    return page("correct.html", visit, asked=asked, drafts={question: asked.given}, why="")


@router.post("/corrections/{question}")
def correct(request: Request, visit: Visiting, posted: Posted, question: str) -> Response:
    with visit.open() as campaign:
        asked = campaign.question(question, **visit.eyes)
    given = AUTO if "instead" in posted else _confirmed(posted)
    given = answer_in(asked.form, posted, ROOT) if given is None else given
    return _preview_then_make(
        partial(Campaign.correct, question=question, answer=given),
        request,
        visit,
        posted,
        given,
        "correct.html",
        asked=asked,
        drafts={question: asked.given if given == AUTO else given},
    )


@router.get("/overrulings/{roll}")
def overruling_form(visit: Visiting, roll: str) -> Response:
    with visit.open() as campaign:
        ruling = campaign.roll(roll, seat=visit.seat)
    return page("overrule.html", visit, roll=roll, ruling=ruling, why="")


@router.post("/overrulings/{roll}")
def overrule(request: Request, visit: Visiting, posted: Posted, roll: str) -> Response:
    with visit.open() as campaign:
        ruling = campaign.roll(roll, seat=visit.seat)
    outcome = _confirmed(posted) or posted.get("outcome", "")
    return _preview_then_make(
        partial(Campaign.overrule, roll=roll, outcome=outcome),
        request,
        visit,
        posted,
        outcome,
        "overrule.html",
        roll=roll,
        ruling=ruling,
    )


def _confirmed(posted: Fields) -> Json:
    """What the preview was of, or None if there has been none."""
    try:
        return json.loads(posted.get("given", "null"))
    except json.JSONDecodeError as error:
        raise HTTPException(400, "That is not what the preview sent.") from error


def _preview_then_make(
    change: Callable[..., Correction],
    request: Request,
    visit: Visit,
    posted: Fields,
    given: Json,
    form: str,
    **values: Json,
) -> Response:
    why = posted.get("why", "")
    try:
        return make_if_seen(partial(change, why=why, seat=visit.seat), request, visit, posted)
    except Unseen as unseen:
        again = visit.url(*request.url.path.split("/")[-2:])
        values = {"preview": unseen.preview, "seen": unseen.digest, "given": json.dumps(given)}
        return page("preview.html", visit, why=why, again=again, **values)
    except OpsroomError as error:
        stuck_at = error.step if isinstance(error, CannotCorrect) else None
        status = status_of(error)
        return page(
            form, visit, status=status, error=str(error), why=why, stuck_at=stuck_at, **values
        )
