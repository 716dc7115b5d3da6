"""Changing a campaign's options, and its house rules, which are checked as they are typed."""

from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from opsroom import api
from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import OpsroomError
from opsroom.engine.rules.description import Description
from opsroom.engine.wording import listed
from opsroom.web.access.request_context import Context, Posted
from opsroom.web.forms.fields import house_rules_in, options_in
from opsroom.web.responses import attempt, page

router = APIRouter()


@router.get("/campaigns/{name}/options")
def options_form(context: Context) -> Response:
    with context.open() as campaign:
        return page("options.html", context, rules=campaign.rules(), draft={})


@router.post("/campaigns/{name}/options")
def set_options(request: Request, context: Context, posted: Posted) -> Response:
    """Only what was changed on the page is set, in case another page has changed the rest."""
    now, was = options_in(posted, "option."), options_in(posted, "was.")
    changes = {name: now[name] for name in now if now[name].strip(",") != was.get(name)}
    with context.open() as campaign:
        rules = campaign.rules()
    draft = {f"option.{name}": value for name, value in changes.items()} | {
        "why": posted.get("why", "")
    }
    move = partial(Campaign.set_options, options=changes, why=draft["why"])
    return attempt(move, request, context, posted, back_to="options.html", rules=rules, draft=draft)


@router.get("/campaigns/{name}/house")
def editor(context: Context) -> Response:
    with context.open() as campaign:
        rules = campaign.rules()
    return page("house.html", context, text=rules.house or api.house_template(rules.id), why="")


@router.post("/campaigns/{name}/house")
def apply(request: Request, context: Context, posted: Posted) -> Response:
    text, why = house_rules_in(posted), posted.get("why", "")

    def move(campaign: Campaign) -> None:
        if text or campaign.rules().house:
            campaign.set_house(text, why=why)

    return attempt(move, request, context, posted, back_to="house.html", text=text, why=why)


@router.post("/rules/{ruleset}/house")
def check(ruleset: str, posted: Posted) -> Response:
    return _verdict(posted.get("house", ""), api.rules(ruleset))


@router.post("/campaigns/{name}/house/check")
def check_against_those_in_force(context: Context, posted: Posted) -> Response:
    with context.open() as campaign:
        return _verdict(posted.get("house", ""), campaign.rules())


def _verdict(text: str, in_force: Description) -> Response:
    try:
        rules = api.rules(in_force.id, house=text)
    except OpsroomError as error:
        return PlainTextResponse(str(error), 400)
    verdict = f"This replaces {listed([table.title for table in rules.house_tables]) or 'nothing'}."
    if dropped := in_force.dropped_by(rules):
        verdict += f" It drops the earlier house rules for {listed(dropped)}."
    return PlainTextResponse(verdict)
