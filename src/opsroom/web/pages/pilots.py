"""The pilots: all of them, one man's own page, and his portrait."""

from fastapi import APIRouter, HTTPException, Request, Response

from opsroom.engine.errors import BadAnswer, OpsroomError
from opsroom.files.reading import PORTRAIT_PIXELS
from opsroom.storytelling.story import Story
from opsroom.web.access.request_context import Context, Posted, RequestContext, Uploaded
from opsroom.web.responses import once_only, page, picture

router = APIRouter()


@router.get("/pilots")
def pilots(context: Context) -> Response:
    return page("pilots.html", context)


@router.get("/pilots/{pilot}")
def pilot(context: Context, pilot: str, dice: bool = False) -> Response:
    """A long career has hundreds of plain lines, so they are read only if `dice` asks for them."""
    return _own_page(context, pilot, dice=dice)


@router.post("/pilots/{pilot}")
def make_him_your_own(
    request: Request, context: Context, pilot: str, posted: Posted, upload: Uploaded
) -> Response:
    """The form gives notes, or a portrait, or says to take the portrait down."""

    def change() -> str:
        with context.open() as campaign:
            if "notes" in posted:
                campaign.act("notes", {"who": pilot, "notes": posted["notes"]}, **context.eyes)
            elif upload or "remove" in posted:
                is_new = upload and "remove" not in posted
                jpeg = (
                    request.app.state.plain_jpeg(upload.content, PORTRAIT_PIXELS)
                    if upload and is_new
                    else None
                )
                campaign._set_portrait(pilot, jpeg, context.seat)
            else:
                raise BadAnswer("Take or pick a picture first.")
        return context.url("pilots", pilot)

    try:
        return once_only(request, posted, change)
    except OpsroomError as error:
        return _own_page(context, pilot, status=400, error=str(error))


@router.get("/portraits/{pilot}")
def portrait(context: Context, pilot: str) -> Response:
    with context.open() as campaign:
        return picture(campaign.portrait(pilot, seat=context.seat), "portrait")


def _own_page(
    context: RequestContext, pilot: str, *, dice: bool = False, status: int = 200, error: str = ""
) -> Response:
    with context.open() as campaign:
        if not (card := campaign.card(pilot, seat=context.seat)):
            raise HTTPException(404, "There is no such pilot on the boards.")
        record = campaign.record_of(pilot, seat=context.seat, brief=not dice)
        career = Story(campaign).career(pilot)
        is_ours = campaign._is_in_the_care_of(pilot, context.seat)
    victories = [e for e in record if e.tone.is_a_kill and next(iter(e.mentions)) == pilot]
    return page(
        "pilot.html",
        context,
        status=status,
        error=error,
        card=card,
        career=career,
        record=record,
        victories=victories,
        dice=dice,
        is_ours=is_ours,
    )
