"""The pages of a campaign. None of them changes it."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response

from opsroom.engine.play.viewer import SPECTATOR
from opsroom.web.access.request_context import PASS, Context, RequestContext, TheFolder
from opsroom.web.responses import page

router = APIRouter()

_LINES_TO_A_PAGE = 300


@router.get("")
def play(request: Request, folder: TheFolder, context: Context, at: str = "") -> Response:
    """`at` is the id of a table to unfold."""
    response = page("play.html", context, at=at)
    if context.has_powers:
        if PASS in request.cookies:
            response.delete_cookie(PASS, path=context.home)
        if context.seat:
            folder.campaigns.set_shared(context.path)
    return response


@router.get("/boards")
def boards(context: Context) -> Response:
    return page("boards.html", context)


@router.get("/actions")
def actions(context: Context) -> Response:
    return page("actions.html", context)


@router.get("/journal")
def journal(context: Context, back: Annotated[int, Query(ge=0, le=10_000)] = 0) -> Response:
    """`back` counts pages from the latest."""
    later = back * _LINES_TO_A_PAGE
    with context.open() as campaign:
        entries = campaign.log(seat=context.seat, last=later + _LINES_TO_A_PAGE + 1)
    entries = entries[: max(0, len(entries) - later)]
    more = len(entries) > _LINES_TO_A_PAGE
    return page("journal.html", context, entries=entries[-_LINES_TO_A_PAGE:], back=back, more=more)


@router.get("/hall")
def hall(context: Context) -> Response:
    """The big screen is read by the whole room, whoever opens it."""
    if context.is_host:
        return page("hall.html", RequestContext(context.path, SPECTATOR, umpire=True))
    if context.seat != SPECTATOR:
        raise HTTPException(403, "The big screen opens from the spectators' link, or the umpire's.")
    return page("hall.html", context)


@router.get("/sheets")
def sheets(context: Context, of: str = "", table: str = "") -> Response:
    """Whoever sees everything can print any side's sheets without leaving his own view."""
    side = of if of and not context.seat else context.seat
    with context.open() as campaign:
        shown = campaign.show(seat=side)
        wanted = (e for e in shown.tables if (e.id == table if table else e.is_own))
        at = next(wanted, None)
        form = (
            campaign.result_form(side, table=at.id if at else "")
            if at or side in shown.seats
            else []
        )
    boards = [*at.boards, *shown.boards] if at else shown.boards
    return page("sheets.html", context, side=side, table=at, boards=boards, result_form=form)
