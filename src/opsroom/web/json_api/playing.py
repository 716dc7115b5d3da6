"""The routes that any key opens."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.sse import EventSourceResponse

from opsroom import api
from opsroom.engine.codec import Json
from opsroom.engine.play.view import Entry
from opsroom.engine.rules.description import Description
from opsroom.engine.sheets.pages import Page
from opsroom.web.access.request_context import TheFolder
from opsroom.web.json_api.calls import ApiContext, Moving, Picture
from opsroom.web.json_api.shapes import Answer, Holder, Odds, RuleSetSummary, Shown, Undo
from opsroom.web.pages import pilots
from opsroom.web.pages.live import versions
from opsroom.web.pages.transfers import exported

router = APIRouter()


@router.get("/me")
def me(request: Request) -> Holder:
    """What the key opens."""
    key = request.state.key
    return Holder(host=key is None, campaign=key and key.campaign, seat=key and key.seat)


@router.get("/rulesets", response_model=list[RuleSetSummary])
def list_rule_sets() -> Json:
    """The rule sets that are installed."""
    return [api.rules(each).summary_json() for each in api.list_rulesets()]


@router.get("/rulesets/{ruleset}")
def describe_a_rule_set(ruleset: str) -> Description:
    """A rule set's options, tables and rulings."""
    return api.rules(ruleset)


@router.get("/rulesets/{ruleset}/odds/{table}", response_model=Odds)
def odds(ruleset: str, table: str, modifier: int = 0) -> Json:
    """The exact chance of each outcome of a table or check."""
    return api.odds(ruleset, table, modifier=modifier).to_json()


@router.get("/campaigns/{name}", response_model=Shown)
def show(context: ApiContext) -> Json:
    """The boards, the open questions and the actions on offer."""
    with context.open() as campaign:
        return campaign.show(**context.eyes).to_json()


@router.get("/campaigns/{name}/log")
def log(
    context: ApiContext, last: Annotated[int | None, Query(ge=0, le=10**9)] = None
) -> list[Entry]:
    """The journal, oldest first. `last` keeps to that many lines from its end."""
    with context.open() as campaign:
        return campaign.log(seat=context.seat, last=last)


@router.get("/campaigns/{name}/rules")
def rules_in_force(context: ApiContext) -> Description:
    """The tables that this campaign is played with."""
    with context.open() as campaign:
        return campaign.rules()


@router.get("/campaigns/{name}/live", response_class=EventSourceResponse)
async def live(request: Request, folder: TheFolder, context: ApiContext) -> AsyncIterator[str]:
    """A version, at once and every few seconds. It changes when what the seat may see does."""
    async for version in versions(request, folder, context):
        yield version


@router.post("/campaigns/{name}/questions/{question}", response_model=Shown)
def answer(mover: Moving, question: str, given: Answer) -> Json:
    """The same answer again changes nothing. A different one is refused with 409."""
    return mover.make(
        lambda campaign: campaign.answer(question, given.answer, **mover.context.eyes)
    )


@router.post("/campaigns/{name}/actions/{action}", response_model=Shown)
def act(mover: Moving, action: str, given: Answer) -> Json:
    """Take one of the actions on offer."""
    return mover.make(lambda campaign: campaign.act(action, given.answer, **mover.context.eyes))


@router.post("/campaigns/{name}/undo", response_model=Shown)
def undo(mover: Moving, how_far: Undo) -> Json:
    """The host takes back the last move, or goes back to a step. A seat takes back its answer."""
    return mover.make(lambda campaign: campaign.undo(**how_far.model_dump(), **mover.context.eyes))


@router.get("/campaigns/{name}/sheets")
def record_sheets(context: ApiContext) -> list[Page]:
    """The record sheet of each pilot, aircraft and score."""
    with context.open() as campaign:
        return campaign.sheets(seat=context.seat)


@router.get("/campaigns/{name}/export/{kind}", response_class=Response)
def export(
    context: ApiContext, kind: str, table: str | None = None, mission: int | None = None
) -> Response:
    """A file: csv or xlsx, of a `table`; markdown, bbcode or html, of a `mission`; json; site."""
    return exported(context, kind, table, mission)


@router.get("/campaigns/{name}/portraits/{pilot}", response_class=Response)
def portrait(context: ApiContext, pilot: str) -> Response:
    """A pilot's portrait, as a JPEG."""
    return pilots.portrait(context, pilot)


@router.put("/campaigns/{name}/portraits/{pilot}", response_model=Shown)
def set_portrait(mover: Moving, pilot: str, picture: Picture) -> Json:
    """Give a pilot a portrait. The body is a JPEG, PNG or WebP of up to 5 MB."""
    return mover.make(
        partial(api.set_portrait, who=pilot, picture=picture, seat=mover.context.seat)
    )


@router.delete("/campaigns/{name}/portraits/{pilot}", response_model=Shown)
def remove_a_portrait(mover: Moving, pilot: str) -> Json:
    """Take a pilot's portrait down."""
    return mover.make(partial(api.set_portrait, who=pilot, picture=None, seat=mover.context.seat))
