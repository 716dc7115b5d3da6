"""Listing campaigns, starting one, and looking up a rule set."""

from collections.abc import Mapping
from uuid import uuid4

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from opsroom import api
from opsroom.engine.errors import BadOption, OpsroomError
from opsroom.engine.viewer import SPECTATOR
from opsroom.web.rendering import render
from opsroom.web.visit import Posted, TheShelf, Visit

router = APIRouter()

_OPTION = "option."


@router.get("/")
def home(shelf: TheShelf) -> Response:
    rule_sets = [api.rules(each) for each in api.list_rulesets()]
    return render("home.html", campaigns=shelf.listing(), rule_sets=rule_sets, folder=shelf.folder)


@router.get("/rules/{ruleset}")
def rules(ruleset: str) -> Response:
    return render("rules.html", rules=api.rules(ruleset))


@router.get("/new/{ruleset}")
def new_form(shelf: TheShelf, ruleset: str) -> Response:
    rules = api.rules(ruleset)
    return render("new.html", rules=rules, draft={"name": shelf.free_name(rules.title)})


@router.post("/new/{ruleset}")
def new(shelf: TheShelf, ruleset: str, posted: Posted) -> Response:
    rules = api.rules(ruleset)
    options = {
        field.removeprefix(_OPTION): ",".join(posted.getlist(field))
        for field in posted
        if field.startswith(_OPTION)
    }
    try:
        path = shelf.path_for_new(posted.get("name", ""))
        dice = posted.get("dice", "app")
        api.new(ruleset, path, seed=_seed(posted), options=options, dice=dice).close()
    except OpsroomError as error:
        draft = dict(posted) | {_OPTION + name: value for name, value in options.items()}
        return render("new.html", status=400, error=str(error), rules=rules, draft=draft)
    match posted.get("screens"):
        case "shared":
            return RedirectResponse(Visit(path, SPECTATOR).url(), 303)
        case "own":
            return RedirectResponse(Visit(path, SPECTATOR).url("seats"), 303)
        case _:
            return RedirectResponse(Visit(path).url(), 303)


@router.post("/demo/{ruleset}")
def demo(request: Request, shelf: TheShelf, ruleset: str, posted: Posted) -> Response:
    title = f"{api.rules(ruleset).title} demo"

    def make() -> Visit:
        api.demo(ruleset, path := shelf.path_for_new(shelf.free_name(title))).close()
        return Visit(path)

    visit = request.app.state.once.do((ruleset, posted.get("once") or uuid4()), make)
    return RedirectResponse(visit.url(), 303)


def _seed(posted: Mapping[str, str]) -> int | None:
    text = posted.get("seed", "").strip()
    try:
        return int(text) if text else None
    except ValueError:
        raise BadOption(
            f"The seed is a whole number, not {text!r}. It can be left blank."
        ) from None
