"""Editing house rules, with each change checked as it is typed."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from opsroom import api
from opsroom.engine.errors import OpsroomError
from opsroom.engine.tables import Origin
from opsroom.engine.wording import listed
from opsroom.web.moves import attempt
from opsroom.web.reading import page
from opsroom.web.visit import Posted, Visiting

router = APIRouter()


@router.get("/campaigns/{name}/house")
def editor(visit: Visiting) -> Response:
    with visit.open() as campaign:
        rules = campaign.rules()
    return page("house.html", visit, text=rules.house or api.house_template(rules.id), why="")


@router.post("/campaigns/{name}/house")
def apply(request: Request, visit: Visiting, posted: Posted) -> Response:
    text, why = posted.get("house", ""), posted.get("why", "")
    refused = attempt(
        lambda campaign: campaign.set_house(text, why=why),
        request,
        visit,
        posted,
        back_to="house.html",
        text=text,
        why=why,
    )
    return refused or RedirectResponse(visit.url(), 303)


@router.post("/rules/{ruleset}/house")
def check(ruleset: str, posted: Posted) -> Response:
    try:
        tables = api.rules(ruleset, house=posted.get("house", "")).tables
    except OpsroomError as error:
        return PlainTextResponse(str(error), 400)
    own = [table.title for table in tables if table.origin is Origin.HOUSE]
    return PlainTextResponse(f"This replaces {listed(own)}." if own else "This replaces nothing.")
