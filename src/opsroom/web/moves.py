"""The forms by which a seat plays. Each leads back to the play page, or to its own mistake."""

from collections.abc import Callable, Hashable
from uuid import uuid4

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.errors import NotAllowed, OpsroomError
from opsroom.engine.questions import AUTO
from opsroom.engine.viewer import SPECTATOR
from opsroom.web.answers import ROOT, answer_in
from opsroom.web.errors import message_of, status_of
from opsroom.web.reading import page
from opsroom.web.visit import Fields, Posted, Visit, Visiting

router = APIRouter()


@router.post("/questions/{question}")
def answer(request: Request, visit: Visiting, posted: Posted, question: str) -> Response:
    drafts: dict[str, Json] = {}

    def move(campaign: Campaign) -> None:
        match posted.get("instead"):
            case "auto":
                campaign.answer(question, AUTO, **visit.eyes)
            case "roll-the-rest":
                campaign.roll_the_rest(question, **visit.eyes)
            case _:
                form = campaign.question(question, **visit.eyes).form
                drafts[question] = answer_in(form, posted, ROOT)
                campaign.answer(question, drafts[question], **visit.eyes)

    if refused := attempt(move, request, visit, posted, drafts=drafts):
        return refused
    done = visit.passed and not any(each.secret for each in visit.look().view.questions)
    return RedirectResponse(visit.url(seat=SPECTATOR) if done else visit.url(), 303)


@router.post("/actions/{action}")
def act(request: Request, visit: Visiting, posted: Posted, action: str) -> Response:
    drafts: dict[str, Json] = {}

    def move(campaign: Campaign) -> None:
        forms = {each.id: each.form for each in campaign.show(**visit.eyes).actions}
        if action not in forms:
            raise NotAllowed("That cannot be done from this seat just now; play may have moved on.")
        drafts[action] = answer_in(forms[action], posted, ROOT)
        campaign.act(action, drafts[action], **visit.eyes)

    back_to = "play.html" if "at-hand" in posted else "actions.html"
    refused = attempt(move, request, visit, posted, drafts=drafts, back_to=back_to)
    return refused or RedirectResponse(visit.url(), 303)


@router.post("/take-back")
def take_back(request: Request, visit: Visiting, posted: Posted) -> Response:
    seat = visit.seat or SPECTATOR
    refused = attempt(lambda campaign: campaign.undo(seat=seat), request, visit, posted)
    return refused or RedirectResponse(visit.url(), 303)


def attempt(
    move: Callable[[Campaign], object],
    request: Request,
    visit: Visit,
    posted: Fields,
    *,
    drafts: dict[str, Json] | None = None,
    back_to: str = "play.html",
    **values: Json,
) -> Response | None:
    """The page that says why not, or None if the move was made."""
    try:
        with visit.open() as campaign:
            request.app.state.once.do(token_of(request, posted), lambda: move(campaign))
    except OpsroomError as error:
        status, message = status_of(error), message_of(error, request)
        return page(back_to, visit, status=status, error=message, drafts=drafts, **values)
    return None


def token_of(request: Request, posted: Fields) -> Hashable:
    """A page that is sent twice with different entries is two moves, and the engine judges them."""
    return request.url.path, posted.get("once") or uuid4(), hash(tuple(posted.multi_items()))
