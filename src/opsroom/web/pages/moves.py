"""The forms by which a seat plays. Each leads back to the play page, or to its own mistake."""

from fastapi import APIRouter, Request, Response

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.engine.rules.questions import AUTO
from opsroom.web.access.request_context import Context, Posted
from opsroom.web.forms.answers import ROOT, answer_in
from opsroom.web.responses import attempt

router = APIRouter()


@router.post("/questions/{question}")
def answer(request: Request, context: Context, posted: Posted, question: str) -> Response:
    drafts: dict[str, Json] = {}

    def move(campaign: Campaign) -> None:
        match posted.get("instead"):
            case "auto":
                campaign.answer(question, AUTO, **context.eyes)
            case "roll-the-rest":
                campaign.roll_the_rest(question, **context.eyes)
            case _:
                form = campaign.question(question, **context.eyes).form
                drafts[question] = answer_in(form, posted, ROOT)
                campaign.answer(question, drafts[question], **context.eyes)

    def onwards() -> str:
        done = context.passed and not any(each.secret for each in context.look().view.questions)
        return context.url(seat=SPECTATOR) if done else context.url()

    return attempt(move, request, context, posted, drafts=drafts, then=onwards)


@router.post("/actions/{action}")
def act(request: Request, context: Context, posted: Posted, action: str) -> Response:
    drafts: dict[str, Json] = {}

    def move(campaign: Campaign) -> None:
        forms = {each.id: each.form for each in campaign.show(**context.eyes).actions}
        # An action that is no longer on offer may have been taken just now from another phone.
        given = answer_in(forms[action], posted, ROOT) if action in forms else posted.get(ROOT)
        drafts[action] = given
        campaign.act(action, drafts[action], **context.eyes)

    back_to = "play.html" if "at-hand" in posted else "actions.html"
    return attempt(move, request, context, posted, drafts=drafts, back_to=back_to)


@router.post("/take-back")
def take_back(request: Request, context: Context, posted: Posted) -> Response:
    seat = context.seat or SPECTATOR
    return attempt(lambda campaign: campaign.undo(seat=seat), request, context, posted)
