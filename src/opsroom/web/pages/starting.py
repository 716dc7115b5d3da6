"""Starting a campaign: afresh, from paper, or as a demo."""

from fastapi import APIRouter, Request, Response

from opsroom import api
from opsroom.campaign_folder import Folder
from opsroom.engine.codec import Json
from opsroom.engine.errors import OpsroomError
from opsroom.engine.rules.options import typed
from opsroom.web.access.request_context import (
    Fields,
    Posted,
    RequestContext,
    TheFolder,
    campaign_named,
)
from opsroom.web.forms.fields import options_in, rules_to_begin_with, whole_number_in
from opsroom.web.responses import once_only
from opsroom.web.templating import render

router = APIRouter()

_OPTION, _ON_PAPER = "option.", "paper."


@router.get("/new/{ruleset}")
def new_form(folder: TheFolder, ruleset: str, survivors: str = "", saved: str = "") -> Response:
    """With `survivors`, the form starts from the options and house rules of that campaign."""
    rules, blank = api.rules(ruleset), api.house_template(ruleset)
    draft = {"name": folder.campaigns.free_name(survivors or rules.title), "house": blank}
    draft["saved"] = saved or next(iter(folder.house_rules.names(ruleset)), "")
    with campaign_named(folder, survivors) as earlier:
        if earlier:
            carried = api.survivors_of(earlier)
            draft |= {_OPTION + name: typed(value) for name, value in carried.options.items()}
            draft |= {"survivors": survivors, "house": carried.house or blank}
            draft |= {"saved": "", "shelf": ""}
    return render("new.html", rules=rules, draft=draft, folder=folder)


@router.post("/new/{ruleset}")
def new(request: Request, folder: TheFolder, ruleset: str, posted: Posted) -> Response:
    """With `begun` ticked, a second form asks how things stand, and carries this one's fields."""
    rules = api.rules(ruleset)
    options = options_in(posted, _OPTION)
    draft = dict(posted) | {_OPTION + name: value for name, value in options.items()}
    blank = None
    try:
        house, is_begun = rules_to_begin_with(posted, folder, ruleset), "begun" in posted
        if is_begun and "as-it-stands" not in posted:
            folder.campaigns.path_for_new(posted.get("name", ""))
            whole_number_in(posted, "seed")
            api.rules(ruleset, house=house)
            sheets = api.start_sheets(ruleset, options, house)
            return render("start.html", rules=rules, blank=sheets, draft=draft)
        blank = api.start_sheets(ruleset, options, house) if is_begun else None
        return once_only(request, posted, lambda: _begin(folder, ruleset, posted))
    except OpsroomError as error:
        form = "start.html" if blank else "new.html"
        return render(
            form, status=400, error=str(error), rules=rules, blank=blank, draft=draft, folder=folder
        )


def _begin(folder: Folder, ruleset: str, posted: Fields) -> str:
    """Make the campaign, and give the address of its first page."""
    path = folder.campaigns.path_for_new(posted.get("name", ""))
    with campaign_named(folder, posted.get("survivors")) as earlier:
        api.new(
            ruleset,
            path,
            seed=whole_number_in(posted, "seed"),
            options=options_in(posted, _OPTION),
            dice=posted.get("dice", "app"),
            house=rules_to_begin_with(posted, folder, ruleset),
            start=_start(posted) if "begun" in posted else None,
            survivors=earlier,
        ).close()
    if (screens := posted.get("screens")) in ("shared", "own"):
        folder.campaigns.set_shared(path)
    return RequestContext(path).url("seats") if screens == "own" else RequestContext(path).url()


@router.post("/demo/{ruleset}")
def demo(request: Request, folder: TheFolder, ruleset: str, posted: Posted) -> Response:
    def make() -> str:
        name = folder.campaigns.free_name(f"{api.rules(ruleset).title} demo")
        api.demo(ruleset, path := folder.campaigns.path_for_new(name)).close()
        return RequestContext(path).url()

    return once_only(request, posted, make)


def _start(posted: Fields) -> dict[str, Json]:
    """A field is named `paper.SHEET.BOX`, where the date's sheet has no name."""
    start: dict[str, Json] = {}
    for field, text in posted.items():
        if field.startswith(_ON_PAPER) and text.strip():
            sheet, _, box = field.removeprefix(_ON_PAPER).partition(".")
            (start.setdefault(sheet, {}) if sheet else start)[box] = text
    return start
