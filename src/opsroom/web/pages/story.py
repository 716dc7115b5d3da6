"""The story: every mission's account, one mission's own page, and its write-ups."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response

from opsroom.engine.errors import NotAllowed, OpsroomError
from opsroom.engine.play.write_ups import MOST_CHARACTERS, MOST_PHOTOGRAPHS, THE_UMPIRE
from opsroom.files.reading import PHOTOGRAPH_PIXELS
from opsroom.storytelling import writing_up
from opsroom.storytelling.story import Story
from opsroom.web.access.request_context import Context, Posted, RequestContext, Uploaded
from opsroom.web.errors import message_of, status_of
from opsroom.web.responses import once_only, page, picture

router = APIRouter()

_MISSIONS_TO_A_PAGE = 40


@router.get("/story")
def story(context: Context, back: Annotated[int, Query(ge=0, le=10_000)] = 0) -> Response:
    """`back` counts pages from the latest."""
    later = back * _MISSIONS_TO_A_PAGE
    with context.open() as campaign:
        told = Story(campaign)
        accounts = told.accounts(later + _MISSIONS_TO_A_PAGE + 1, but=later)
        closing = [] if back else told.closing()
    shown, more = told.folded(accounts[-_MISSIONS_TO_A_PAGE:]), len(accounts) > _MISSIONS_TO_A_PAGE
    return page("story_page.html", context, accounts=shown, closing=closing, back=back, more=more)


@router.get("/story/{mission}")
def mission(context: Context, mission: str) -> Response:
    return _own_page(context, mission)


@router.post("/story/{mission}")
def write_it_up(
    request: Request, context: Context, mission: str, posted: Posted, upload: Uploaded
) -> Response:
    """The form gives words and a photograph, or names a photograph or an author to take down."""

    def change() -> str:
        jpegs = [request.app.state.plain_jpeg(upload.content, PHOTOGRAPH_PIXELS)] if upload else []
        with context.open() as campaign:
            if "take-down" not in posted:
                text, remove = posted.get("text"), posted.getlist("remove")
                writing_up.write_up(campaign, mission, context.author, text, jpegs, remove)
            elif context.has_powers:
                writing_up.take_down(campaign, mission, posted["take-down"])
            else:
                raise NotAllowed("Only the umpire can take down another's write-up.")
        return context.url("story", mission)

    try:
        return once_only(request, posted, change)
    except OpsroomError as error:
        typed = posted.get("text")
        return _own_page(
            context, mission, typed, status=status_of(error), error=message_of(error, request)
        )


@router.get("/photographs/{digest}")
def photograph(context: Context, digest: str) -> Response:
    with context.open() as campaign:
        return picture(Story(campaign).photograph(digest), "photograph")


def _own_page(
    context: RequestContext,
    mission: str,
    typed: str | None = None,
    status: int = 200,
    error: str = "",
) -> Response:
    with context.open() as campaign:
        try:
            account = (told := Story(campaign)).account(mission)
        except NotAllowed as unknown:
            raise HTTPException(404, str(unknown)) from unknown
        entries = told.journal_of(account, seat=context.seat)
        cards = [campaign.card(each, seat=context.seat) for each in account.mentions]
    own = (each for each in account.write_ups if each.by == (context.author or THE_UMPIRE))
    return page(
        "mission.html",
        context,
        status=status,
        error=error,
        account=account,
        entries=entries,
        cards=list(filter(None, cards)),
        ours=next(own, None),
        typed=typed,
        most={
            "text": MOST_CHARACTERS,
            "photographs": MOST_PHOTOGRAPHS,
            "pixels": PHOTOGRAPH_PIXELS,
        },
    )
