"""The umpire's pages for putting things right."""

import json
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.errors import CannotCorrect, OpsroomError
from opsroom.engine.history.correction import Correction
from opsroom.engine.rules.questions import AUTO
from opsroom.engine.sheets.amending import AMEND
from opsroom.engine.sheets.pages import Page
from opsroom.web.access.request_context import Context, Fields, Posted, RequestContext
from opsroom.web.errors import status_of
from opsroom.web.forms.answers import ROOT, answer_in
from opsroom.web.forms.previews import Unseen, make_if_seen
from opsroom.web.responses import attempt, page

router = APIRouter()


@router.get("/pen")
def pen(context: Context) -> Response:
    with context.open() as campaign:
        sheets, lines = campaign.sheets(seat=context.seat), campaign.lines(seat=context.seat)
        undone = campaign.undone(seat=context.seat)
    return page("put_right.html", context, sheets=sheets, lines=lines, undone=undone)


@router.get("/amendments/{sheet}")
def sheet_form(context: Context, sheet: str) -> Response:
    return page("amend.html", context, sheet=_sheet(context, sheet), typed={})


@router.post("/amendments/{sheet}")
def amend(request: Request, context: Context, posted: Posted, sheet: str) -> Response:
    """Only what was changed on the page is sent on, in case play has changed the rest since."""
    shown = _sheet(context, sheet)
    typed = {field.key: posted.get(f"now.{field.key}", "") for field in shown.fields}
    changed = {key: text for key, text in typed.items() if text != posted.get(f"was.{key}", "")}
    given = {"of": sheet, "set": changed, "why": posted.get("why", "")}
    return attempt(
        lambda campaign: campaign.act(AMEND, given, **context.eyes),
        request,
        context,
        posted,
        back_to="amend.html",
        sheet=shown,
        typed=changed | {"why": given["why"]},
    )


def _sheet(context: RequestContext, sheet: str) -> Page:
    with context.open() as campaign:
        found = next(
            (each for each in campaign.sheets(seat=context.seat) if each.id == sheet), None
        )
    if found is None:
        raise HTTPException(404, "There is no such record sheet in this view.")
    return found


@router.get("/corrections/{question}")
def correction_form(context: Context, question: str) -> Response:
    with context.open() as campaign:
        asked = campaign.question(question, **context.eyes)
    if asked.given is None:
        return RedirectResponse(context.url(), 303)
    return page("correct.html", context, asked=asked, drafts={question: asked.given}, why="")


@router.post("/corrections/{question}")
def correct(request: Request, context: Context, posted: Posted, question: str) -> Response:
    with context.open() as campaign:
        asked = campaign.question(question, **context.eyes)
    given = AUTO if "instead" in posted else _confirmed(posted)
    given = answer_in(asked.form, posted, ROOT) if given is None else given
    return _preview_then_make(
        partial(Campaign.correct, question=question, answer=given),
        request,
        context,
        posted,
        given,
        "correct.html",
        asked=asked,
        drafts={question: asked.given if given == AUTO else given},
    )


@router.get("/overrulings/{roll}")
def overruling_form(context: Context, roll: str) -> Response:
    with context.open() as campaign:
        ruling = campaign.roll(roll, seat=context.seat)
    return page("overrule.html", context, roll=roll, ruling=ruling, why="")


@router.post("/overrulings/{roll}")
def overrule(request: Request, context: Context, posted: Posted, roll: str) -> Response:
    with context.open() as campaign:
        ruling = campaign.roll(roll, seat=context.seat)
    outcome = _confirmed(posted) or posted.get("outcome", "")
    return _preview_then_make(
        partial(Campaign.overrule, roll=roll, outcome=outcome),
        request,
        context,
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
    context: RequestContext,
    posted: Fields,
    given: Json,
    form: str,
    **values: Json,
) -> Response:
    why = posted.get("why", "")
    try:
        return make_if_seen(partial(change, why=why, seat=context.seat), request, context, posted)
    except Unseen as unseen:
        again = context.url(*request.url.path.split("/")[-2:])
        values = {"preview": unseen.preview, "seen": unseen.digest, "given": json.dumps(given)}
        return page("preview.html", context, why=why, again=again, **values)
    except OpsroomError as error:
        stuck_at = error.step if isinstance(error, CannotCorrect) else None
        status = status_of(error)
        return page(
            form, context, status=status, error=str(error), why=why, stuck_at=stuck_at, **values
        )
