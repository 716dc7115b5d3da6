"""What the routes give back: a campaign's page, the outcome of a move, or a file."""

from collections.abc import Callable, Hashable, Mapping
from urllib.parse import quote
from uuid import uuid4

from fastapi import HTTPException, Request, Response
from fastapi.responses import RedirectResponse

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.errors import OpsroomError
from opsroom.storytelling.latest import Latest
from opsroom.storytelling.story import Story
from opsroom.web.access.request_context import Fields, RequestContext
from opsroom.web.errors import message_of, status_of
from opsroom.web.forms.receipts import mark_as_saved
from opsroom.web.templating import render

_WITH_EVERY_BOARD_AND_ACTION = {
    "actions.html",
    "boards.html",
    "hall.html",
    "pilots.html",
    "seats.html",
}
"""The pages that show the boards and forms which grow with the campaign."""
_WITH_THE_LATEST = {"hall.html", "play.html"}


def page(
    template: str,
    context: RequestContext,
    *,
    status: int = 200,
    error: str = "",
    drafts: Mapping[str, Json] | None = None,
    **more: object,
) -> Response:
    """`drafts` are refused answers, by question or action, which go back into their forms."""
    with context.open() as campaign, campaign.reading():
        shown = context.look_at(campaign, brief=template not in _WITH_EVERY_BOARD_AND_ACTION)
        if template in _WITH_THE_LATEST:
            more["latest"] = Latest.of(Story(campaign), shown.news)
    return render(
        template,
        status=status,
        error=error,
        context=context,
        view=shown.view,
        news=shown.news,
        version=shown.version,
        draft_owners=shown.draft_owners,
        drafts=drafts or {},
        **more,
    )


def attempt(
    move: Callable[[Campaign], object],
    request: Request,
    context: RequestContext,
    posted: Fields,
    *,
    drafts: dict[str, Json] | None = None,
    back_to: str = "play.html",
    then: Callable[[], str] | None = None,
    **values: Json,
) -> Response:
    """Leads on to the play page, or the address that `then` gives; or back, to say why not."""
    try:
        with context.open() as campaign:
            request.app.state.once.do(token_of(request, posted), lambda: move(campaign))
    except OpsroomError as error:
        status, message = status_of(error), message_of(error, request)
        return page(back_to, context, status=status, error=message, drafts=drafts, **values)
    mark_as_saved(request)
    return RedirectResponse((then or context.url)(), 303)


def wants_the_page(request: Request) -> bool:
    """Whether the sender asks, as RFC 7240 has it, for the next page in place of a redirect."""
    return request.headers.get("prefer") == "return=representation"


def in_place_of(redirect: Response, next_page: Response) -> Response:
    """The page that a redirect leads to, with its address. It spares a phone a second request."""
    next_page.headers["Content-Location"] = redirect.headers["Location"]
    return next_page


def once_only(request: Request, posted: Fields, work: Callable[[], str]) -> Response:
    """Does what a form asks, however often it is sent, and leads on to the address it gives."""
    return RedirectResponse(request.app.state.once.do(token_of(request, posted), work), 303)


def token_of(request: Request, posted: Fields) -> Hashable:
    """A page that is sent twice with different entries is two moves, and the engine judges them."""
    return request.url.path, posted.get("once") or uuid4(), hash(tuple(posted.multi_items()))


def download(content: bytes, name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    headers = {"Content-Disposition": disposition}
    return Response(content, media_type="application/octet-stream", headers=headers)


def picture(jpeg: bytes | None, called: str) -> Response:
    """A picture's address has its digest in it, so a browser may keep what it gets."""
    if not jpeg:
        raise HTTPException(404, f"There is no such {called}.")
    headers = {"Cache-Control": "private, max-age=86400"}
    return Response(jpeg, media_type="image/jpeg", headers=headers)
