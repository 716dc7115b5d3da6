"""Starting a campaign: afresh, from paper, or as a demo."""

from uuid import uuid4

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from opsroom import api
from opsroom.engine.codec import Json
from opsroom.engine.errors import OpsroomError
from opsroom.engine.viewer import SPECTATOR
from opsroom.web.fields import house_rules_in, options_in, whole_number_in
from opsroom.web.rendering import render
from opsroom.web.visit import Fields, Posted, TheShelf, Visit

router = APIRouter()

_OPTION, _ON_PAPER = "option.", "paper."


@router.get("/new/{ruleset}")
def new_form(shelf: TheShelf, ruleset: str) -> Response:
    rules = api.rules(ruleset)
    draft = {"name": shelf.free_name(rules.title), "house": api.house_template(ruleset)}
    return render("new.html", rules=rules, draft=draft)


@router.post("/new/{ruleset}")
def new(shelf: TheShelf, ruleset: str, posted: Posted) -> Response:
    """With `begun` ticked, a second form asks how things stand, and carries this one's fields."""
    rules = api.rules(ruleset)
    options = options_in(posted, _OPTION)
    draft = dict(posted) | {_OPTION + name: value for name, value in options.items()}
    house, blank = house_rules_in(posted), None
    try:
        path, seed = shelf.path_for_new(posted.get("name", "")), whole_number_in(posted, "seed")
        if "begun" in posted:
            api.rules(ruleset, house=house)
            blank = api.start_sheets(ruleset, options)
        if blank and "as-it-stands" not in posted:
            return render("start.html", blank=blank, draft=draft)
        dice, start = posted.get("dice", "app"), _start(posted) if blank else None
        api.new(
            ruleset, path, seed=seed, options=options, dice=dice, house=house, start=start
        ).close()
    except OpsroomError as error:
        form = "start.html" if blank else "new.html"
        return render(form, status=400, error=str(error), rules=rules, blank=blank, draft=draft)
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


def _start(posted: Fields) -> dict[str, Json]:
    """A field is named `paper.SHEET.BOX`, where the date's sheet has no name."""
    start: dict[str, Json] = {}
    for field, text in posted.items():
        if field.startswith(_ON_PAPER) and text.strip():
            sheet, _, box = field.removeprefix(_ON_PAPER).partition(".")
            (start.setdefault(sheet, {}) if sheet else start)[box] = text
    return start
