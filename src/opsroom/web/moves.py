"""The forms that change a campaign. Each leads back to the play page, or to its own mistake."""

from collections.abc import Callable
from uuid import uuid4

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.errors import NotAllowed, OpsroomError
from opsroom.engine.questions import AUTO
from opsroom.web.answers import ROOT, answer_in
from opsroom.web.reading import page
from opsroom.web.visit import Fields, Posted, Visit, Visiting

router = APIRouter(prefix="/campaigns/{name}")


@router.post("/questions/{question}")
def answer(request: Request, visit: Visiting, posted: Posted, question: str) -> Response:
    drafts: dict[str, Json] = {}

    def move(campaign: Campaign) -> None:
        match posted.get("instead"):
            case "auto":
                campaign.answer(question, AUTO, seat=visit.seat)
            case "roll-the-rest":
                campaign.roll_the_rest(question, seat=visit.seat)
            case _:
                form = campaign.question(question, seat=visit.seat).form
                drafts[question] = answer_in(form, posted, ROOT)
                campaign.answer(question, drafts[question], seat=visit.seat)

    return _make(move, request, visit, posted, drafts=drafts)


@router.post("/actions/{action}")
def act(request: Request, visit: Visiting, posted: Posted, action: str) -> Response:
    drafts: dict[str, Json] = {}

    def move(campaign: Campaign) -> None:
        forms = {each.id: each.form for each in campaign.show(seat=visit.seat).actions}
        if action not in forms:
            raise NotAllowed("That can no longer be done; play has moved on.")
        drafts[action] = answer_in(forms[action], posted, ROOT)
        campaign.act(action, drafts[action], seat=visit.seat)

    back_to = "play.html" if "at-hand" in posted else "actions.html"
    return _make(move, request, visit, posted, drafts=drafts, back_to=back_to)


@router.post("/auto")
def auto(request: Request, visit: Visiting, posted: Posted) -> Response:
    until = posted.get("until", "")
    return _make(lambda campaign: campaign.auto(until=until), request, visit, posted)


@router.post("/undo")
def undo(request: Request, visit: Visiting, posted: Posted) -> Response:
    to, why = posted.get("to"), posted.get("why", "")
    return _make(lambda campaign: campaign.undo(to=to, why=why), request, visit, posted)


def _make(
    move: Callable[[Campaign], object],
    request: Request,
    visit: Visit,
    posted: Fields,
    *,
    drafts: dict[str, Json] | None = None,
    back_to: str = "play.html",
) -> Response:
    # A page that is sent twice with different entries is two moves, and the engine judges them.
    token = f"{posted.get('once') or uuid4()}/{hash(tuple(posted.multi_items()))}"
    try:
        with visit.open() as campaign:
            request.app.state.once.do(token, lambda: move(campaign))
    except OpsroomError as error:
        return page(back_to, visit, error=str(error), drafts=drafts)
    return RedirectResponse(visit.url(), 303)
