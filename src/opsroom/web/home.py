"""Listing campaigns, starting one, and looking up a rule set."""

from collections.abc import Mapping

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from opsroom import api
from opsroom.engine.errors import BadOption, OpsroomError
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
    return RedirectResponse(Visit(path).url(), 303)


def _seed(posted: Mapping[str, str]) -> int | None:
    text = posted.get("seed", "").strip()
    try:
        return int(text) if text else None
    except ValueError:
        raise BadOption(
            f"The seed is a whole number, not {text!r}. It can be left blank."
        ) from None
