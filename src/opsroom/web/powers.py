"""What only the host can do in a campaign, whichever seat's view he has chosen."""

from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from opsroom.engine.campaign import Campaign
from opsroom.engine.viewer import SPECTATOR
from opsroom.folder.keys import new_secret
from opsroom.web.fields import whole_number_in
from opsroom.web.invitations import invitations, origins
from opsroom.web.responses import attempt, once_only, page
from opsroom.web.visit import PASS, Posted, TheFolder, Visit, Visiting, visit_of

router = APIRouter()


@router.post("/auto")
def auto(request: Request, visit: Visiting, posted: Posted) -> Response:
    until = posted.get("until", "")
    return attempt(lambda campaign: campaign.auto(until=until), request, visit, posted)


@router.post("/undo")
def undo(request: Request, visit: Visiting, posted: Posted) -> Response:
    to, why = posted.get("to"), posted.get("why", "")
    return attempt(
        lambda campaign: campaign.undo(to=to, why=why, **visit.eyes), request, visit, posted
    )


@router.post("/redo")
def redo(request: Request, visit: Visiting, posted: Posted) -> Response:
    """`to` is a step, a star for all the way, or nothing for the last undo."""
    far = posted.get("to", "")
    redone = partial(
        Campaign.redo,
        to=far.strip("*") or None,
        all_the_way=far == "*",
        line=whole_number_in(posted, "line"),
        why=posted.get("why", ""),
        seat=visit.seat,
    )
    return attempt(redone, request, visit, posted)


@router.post("/seats/{whose}/absence")
def absence(request: Request, visit: Visiting, posted: Posted, whose: str) -> Response:
    absent = posted.get("absent") == "yes"
    return attempt(lambda campaign: campaign.set_absent(whose, absent), request, visit, posted)


@router.get("/curtain/{whose}")
def curtain(visit: Visiting, whose: str, then: str = "") -> Response:
    return page("curtain.html", Visit(visit.path, SPECTATOR, umpire=True), whose=whose, then=then)


@router.post("/curtain/{whose}")
def draw_the_curtain(visit: Visiting, posted: Posted, whose: str) -> Response:
    """The pass lasts until the shared view is next shown, so that Back cannot return behind it."""
    if (then := posted.get("then")) == "stay":
        return RedirectResponse(visit.url(seat=whose), 303)
    there = visit.url(*["sheets"] * (then == "sheets"), seat=whose, passed=1)
    response = RedirectResponse(there, 303)
    response.set_cookie(PASS, whose, path=visit.home, httponly=True)
    return response


@router.get("/seats")
def seats(
    request: Request, folder: TheFolder, visit: Visiting, origin: str = "", shown: str = ""
) -> Response:
    reachable = origins(request)
    origin = origin if origin in reachable else reachable[0]
    on_the_lan = bool(request.app.state.addresses())
    cards = invitations(folder, visit.path, origin)
    return page(
        "seats.html",
        # The links may only now have gone out, and the players will be looking at this page.
        visit_of(request),
        cards=cards,
        origins=reachable,
        origin=origin,
        shown=shown,
        on_the_lan=on_the_lan,
    )


@router.post("/seats/{whose}/key")
def change_a_key(
    request: Request, folder: TheFolder, visit: Visiting, posted: Posted, whose: str
) -> Response:
    if posted.get("do") not in ("revoke", "reissue"):
        raise HTTPException(400, "Say whether to revoke the link or to reissue it.")

    def change() -> str:
        folder.keys.change(visit.path, whose, new_secret() if posted["do"] == "reissue" else None)
        return visit.url("seats", shown=whose)

    return once_only(request, posted, change)


@router.post("/one-screen")
def go_back_to_one_screen(folder: TheFolder, visit: Visiting) -> Response:
    folder.keys.call_in(visit.path)
    return RedirectResponse(Visit(visit.path).url(), 303)
