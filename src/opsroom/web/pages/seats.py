"""The page of players and links, and letting the room's phones in."""

from contextlib import suppress

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from opsroom.campaign_folder.keys import new_secret
from opsroom.engine.errors import NotAllowed
from opsroom.web.access.invitations import invitations, origins
from opsroom.web.access.request_context import (
    Context,
    Posted,
    RequestContext,
    TheFolder,
    context_of,
)
from opsroom.web.hosting import LOOPBACK, hosting
from opsroom.web.responses import once_only, page

router = APIRouter()


@router.get("/seats")
def seats(
    request: Request, folder: TheFolder, context: Context, origin: str = "", shown: str = ""
) -> Response:
    if hosting().is_in_a_browser:
        return page("seats.html", context, cards=[])
    phones, (address, port) = request.app.state.phones, request.scope["server"]
    if phones.are_let_in and address == LOOPBACK:
        # The laptop may have moved to another wifi.
        with suppress(NotAllowed):
            phones.let_in(request.app, port)
    reachable = origins(request)
    origin = origin if origin in reachable else reachable[0]
    cards = invitations(folder, context.path, origin)
    return page(
        "seats.html",
        # The links may only now have gone out, and the players will be looking at this page.
        context_of(request),
        cards=cards,
        origins=reachable,
        origin=origin,
        shown=shown,
        on_the_lan=phones.are_let_in,
        on_the_laptop=address == LOOPBACK,
    )


@router.post("/seats/{whose}/key")
def change_a_key(
    request: Request, folder: TheFolder, context: Context, posted: Posted, whose: str
) -> Response:
    if posted.get("do") not in ("revoke", "reissue"):
        raise HTTPException(400, "Say whether to revoke the link or to reissue it.")

    def change() -> str:
        folder.keys.change(context.path, whose, new_secret() if posted["do"] == "reissue" else None)
        return context.url("seats", shown=whose)

    return once_only(request, posted, change)


@router.post("/one-screen")
def go_back_to_one_screen(folder: TheFolder, context: Context) -> Response:
    folder.keys.call_in(context.path)
    return RedirectResponse(RequestContext(context.path).url(), 303)


@router.post("/phones")
def let_phones_join(request: Request, context: Context, posted: Posted) -> Response:
    """It holds for every campaign, until it is turned off or Opsroom is stopped."""
    if hosting().is_in_a_browser or hosting().public_host:
        raise NotAllowed("Only an Opsroom that is running in the room can let its phones join.")
    if posted.get("join") == "yes":
        request.app.state.phones.let_in(request.app, request.scope["server"][1])
    else:
        request.app.state.phones.shut_out()
    return RedirectResponse(context.url("seats"), 303)
