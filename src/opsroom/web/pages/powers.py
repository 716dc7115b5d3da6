"""What only the host can do in a campaign, whichever seat's view he has chosen."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from opsroom.engine.campaign import Campaign
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.web.access.request_context import (
    PASS,
    Context,
    Posted,
    RequestContext,
)
from opsroom.web.forms.fields import whole_number_in
from opsroom.web.hosting import hosting
from opsroom.web.responses import attempt, page

router = APIRouter()


@router.post("/auto")
def auto(request: Request, context: Context, posted: Posted) -> Response:
    """`until` is a stop, or a star for the end."""
    until = None if posted.get("until") == "*" else posted.get("until", "")
    return attempt(lambda campaign: campaign.auto(until=until), request, context, posted)


@router.post("/undo")
def undo(request: Request, context: Context, posted: Posted) -> Response:
    to, why = posted.get("to"), posted.get("why", "")
    return attempt(
        lambda campaign: campaign.undo(to=to, why=why, **context.eyes), request, context, posted
    )


@router.post("/redo")
def redo(request: Request, context: Context, posted: Posted) -> Response:
    """`to` is a step, a star for all the way, or nothing for the last undo."""
    far = posted.get("to", "")
    redone = partial(
        Campaign.redo,
        to=far.strip("*") or None,
        all_the_way=far == "*",
        line=whole_number_in(posted, "line"),
        why=posted.get("why", ""),
        seat=context.seat,
    )
    return attempt(redone, request, context, posted)


@router.post("/seats/{whose}/absence")
def absence(request: Request, context: Context, posted: Posted, whose: str) -> Response:
    absent = posted.get("absent") == "yes"
    return attempt(lambda campaign: campaign.set_absent(whose, absent), request, context, posted)


@router.get("/curtain/{whose}")
def curtain(context: Context, whose: str, then: str = "") -> Response:
    return page(
        "curtain.html", RequestContext(context.path, SPECTATOR, umpire=True), whose=whose, then=then
    )


@router.post("/curtain/{whose}")
def draw_the_curtain(context: Context, posted: Posted, whose: str) -> Response:
    """The pass lasts until the shared view is next shown, so that Back cannot return behind it."""
    if (then := posted.get("then")) == "stay":
        return RedirectResponse(context.url(seat=whose), 303)
    there = context.url(*["sheets"] * (then == "sheets"), seat=whose, passed=1)
    response = RedirectResponse(there, 303)
    response.set_cookie(
        PASS, whose, path=context.home, secure=bool(hosting().public_host), httponly=True
    )
    return response
