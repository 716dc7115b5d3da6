"""The forms by which a seat plays. Each leads back to the play page, or to its own mistake."""

from fastapi import APIRouter, Request, Response

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.questions import AUTO
from opsroom.engine.viewer import SPECTATOR
from opsroom.web.answers import ROOT, answer_in
from opsroom.web.responses import attempt
from opsroom.web.visit import Posted, Visiting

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

    def onwards() -> str:
        done = visit.passed and not any(each.secret for each in visit.look().view.questions)
        return visit.url(seat=SPECTATOR) if done else visit.url()

    return attempt(move, request, visit, posted, drafts=drafts, then=onwards)


@router.post("/actions/{action}")
def act(request: Request, visit: Visiting, posted: Posted, action: str) -> Response:
    drafts: dict[str, Json] = {}

    def move(campaign: Campaign) -> None:
        forms = {each.id: each.form for each in campaign.show(**visit.eyes).actions}
        # An action that is no longer on offer may have been taken just now from another phone.
        given = answer_in(forms[action], posted, ROOT) if action in forms else posted.get(ROOT)
        drafts[action] = given
        campaign.act(action, drafts[action], **visit.eyes)

    back_to = "play.html" if "at-hand" in posted else "actions.html"
    return attempt(move, request, visit, posted, drafts=drafts, back_to=back_to)


@router.post("/take-back")
def take_back(request: Request, visit: Visiting, posted: Posted) -> Response:
    seat = visit.seat or SPECTATOR
    return attempt(lambda campaign: campaign.undo(seat=seat), request, visit, posted)
