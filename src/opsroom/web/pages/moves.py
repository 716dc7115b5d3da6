"""The forms by which a seat plays. Each leads back to the play page, or to its own mistake."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.errors import OpsroomError
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.engine.rules.questions import AUTO
from opsroom.engine.sheets.boxes import folded
from opsroom.web.access.invitations import invitations, origins
from opsroom.web.access.request_context import (
    ALL_SEEING,
    Context,
    Fields,
    Posted,
    RequestContext,
    TheFolder,
    context_of,
)
from opsroom.web.forms.answers import ROOT, answer_in
from opsroom.web.pages.reading import play
from opsroom.web.responses import attempt, in_place_of, page, wants_the_page

router = APIRouter()


@router.post("/questions/{question}")
def answer(request: Request, folder: TheFolder, posted: Posted, question: str) -> Response:
    drafts: dict[str, Json] = {}
    table = ""

    def move(campaign: Campaign) -> None:
        nonlocal table
        asked = campaign.question(question, **context.eyes)
        table = asked.table
        match posted.get("instead"):
            case "auto":
                campaign.answer(question, AUTO, **context.eyes)
            case "roll-the-rest":
                campaign.roll_the_rest(question, **context.eyes)
            case _:
                drafts[question] = answer_in(asked.form, posted, ROOT)
                campaign.answer(question, drafts[question], **context.eyes)

    def onwards() -> str:
        done = context.passed and not any(each.secret for each in context.look().view.questions)
        return context.url(seat=SPECTATOR) if done else context.url(at=table)

    # As a dependency, the host's context would take a turn in another thread.
    with context_of(request).kept_open() as context:
        response = attempt(move, request, context, posted, drafts=drafts, then=onwards)
        is_saved = isinstance(response, RedirectResponse)
        # A device that has been passed may be going on to other eyes than these.
        if is_saved and wants_the_page(request) and not context.passed:
            # The answer is saved, so a page that fails must not be taken for its refusal.
            with suppress(OpsroomError):
                return in_place_of(response, play(request, folder, context, at=table))
    return response


@router.post("/actions/{action}")
def act(request: Request, context: Context, posted: Posted, action: str) -> Response:
    drafts: dict[str, Json] = {}

    open_before: list[str] = []

    def move(campaign: Campaign) -> None:
        # The forms that are not at hand may grow with the campaign.
        view = campaign.show(**context.eyes, brief="at-hand" in posted)
        forms = {each.id: each.form for each in view.actions}
        open_before.extend(each.id for each in view.tables)
        # An action that is no longer on offer may have been taken just now from another phone.
        given = answer_in(forms[action], posted, ROOT) if action in forms else posted.get(ROOT)
        drafts[action] = given
        campaign.act(action, drafts[action], **context.eyes)

    def onwards() -> str:
        opened = (each.id for each in context.look().view.tables if each.id not in open_before)
        return context.url(at=next(opened, ""))

    back_to = "play.html" if "at-hand" in posted else "actions.html"
    response = attempt(move, request, context, posted, drafts=drafts, back_to=back_to, then=onwards)
    has_joined = action == "join" and isinstance(response, RedirectResponse)
    return (has_joined and _welcome(request, context, posted)) or response


def _welcome(request: Request, context: RequestContext, posted: Fields) -> Response | None:
    """A newcomer's code, for the host or for a team-mate who has added him."""
    view, name = context.look().view, folded(posted.get(f"{ROOT}.name", ""))
    seat = next((each for each in view.seats[::-1] if folded(view.seat_names[each]) == name), "")
    if context.has_powers:
        # Showing a code puts the links out, which must not take away the eyes that he has chosen.
        eyes = context.seat or ALL_SEEING
        return RedirectResponse(context.url("seats", seat=eyes, shown=seat), 303)
    if context.is_host or view.plays_for.get(seat) != view.side_of(context.seat):
        return None
    cards = invitations(request.app.state.folder, context.path, origins(request)[0])
    return page("welcome.html", context, card=next(each for each in cards if each.seat == seat))


@router.post("/take-back")
def take_back(request: Request, context: Context, posted: Posted) -> Response:
    seat = context.seat or SPECTATOR
    return attempt(lambda campaign: campaign.undo(seat=seat), request, context, posted)
