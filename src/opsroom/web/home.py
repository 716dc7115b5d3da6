"""Listing campaigns, and looking up a rule set."""

from fastapi import APIRouter, Response

from opsroom import api
from opsroom.web.rendering import render
from opsroom.web.visit import TheShelf

router = APIRouter()


@router.get("/")
def home(shelf: TheShelf) -> Response:
    rule_sets = [api.rules(each) for each in api.list_rulesets()]
    return render("home.html", campaigns=shelf.listing(), rule_sets=rule_sets, folder=shelf.folder)


@router.get("/rules/{ruleset}")
def rules(ruleset: str) -> Response:
    return render("rules.html", rules=api.rules(ruleset))
