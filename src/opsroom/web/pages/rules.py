"""The Rules page, and keeping its house rules: under a name, or as a file."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from opsroom import api
from opsroom.airwar.missions.shelf import COLLECTION
from opsroom.campaign_folder import Folder, names
from opsroom.engine.errors import BadFile, OpsroomError
from opsroom.engine.rules.description import TableHelp
from opsroom.engine.rules.house_text import with_entries
from opsroom.engine.sheets.boxes import plain
from opsroom.files.reading import as_text, within_the_limit
from opsroom.web.access.request_context import Fields, Posted, TheFolder, Uploaded
from opsroom.web.forms.fields import saved_rules_in
from opsroom.web.pages.rulebooks import Rules, Saved, Whose
from opsroom.web.responses import download, once_only

for_any_seat, for_the_host = APIRouter(), APIRouter()
"""These are mounted below the address of a Rules page."""


@for_any_seat.get("")
def rules_page(whose: Whose, folder: TheFolder, find: str = "", saved: str = "") -> Response:
    return _page(whose, folder, find, just_saved=saved)


@for_any_seat.get("/in-words")
def in_words(whose: Whose) -> Response:
    return whose.page("in_words.html", rules=whose.described())


@for_any_seat.get("/download")
def download_the_house_rules(whose: Whose) -> Response:
    rules = whose.described()
    return download(rules.house.encode(), f"{rules.title} house rules.toml")


@for_the_host.post("/saved")
def save_under_a_name(
    request: Request, whose: Whose, folder: TheFolder, posted: Posted, upload: Uploaded
) -> Response:
    """These house rules, or another club's from a file. The shelf is kept apart from them."""
    draft, name = whose.draft(), posted.get("name", "")

    def save() -> str:
        text = as_text(within_the_limit(upload.content)) if upload else whose.described().house
        if (
            names.is_among(name.strip(), folder.house_rules.names(draft.rules.id))
            and "replace" not in posted
        ):
            raise BadFile(
                f"There are already house rules called {name}. Tick the box to replace them."
            )
        if COLLECTION in draft.printed.catalogues:
            api.rules(draft.rules.id, house=text)
            text = with_entries(text, {COLLECTION: None}, draft.printed)
        saved = Saved(folder, draft.rules.id, folder.house_rules.save(draft.rules.id, name, text))
        return saved.url() if isinstance(whose, Saved) else whose.url()

    return _attempt(save, request, whose, folder, posted)


@for_the_host.post("/saved/use")
def play_by_saved_rules(
    request: Request, whose: Whose, folder: TheFolder, posted: Posted
) -> Response:
    """Every entry becomes as the saved rules have it, except the campaign's shelf."""

    def use() -> str:
        draft = whose.draft()
        whose.replace(saved_rules_in(posted, folder, draft.rules.id, shelf_from=draft.text))
        return whose.url()

    return _attempt(use, request, whose, folder, posted)


@for_the_host.post("/saved/delete")
def delete_saved_rules(
    request: Request, whose: Whose, folder: TheFolder, posted: Posted
) -> Response:
    def delete() -> str:
        folder.house_rules.delete(whose.draft().rules.id, posted.get("saved", ""))
        return whose.url(house="")

    return _attempt(delete, request, whose, folder, posted)


def _attempt(
    work: Callable[[], str], request: Request, whose: Rules, folder: Folder, posted: Fields
) -> Response:
    try:
        return once_only(request, posted, work)
    except OpsroomError as error:
        return _page(whose, folder, error=str(error))


def _page(
    whose: Rules, folder: Folder, find: str = "", *, just_saved: str = "", error: str = ""
) -> Response:
    rules, words = whose.described(), list(filter(None, map(plain, find.split())))

    def is_found(*texts: object) -> bool:
        said = plain(" ".join(map(str, texts))) if words else ""
        return all(word in said for word in words)

    chapters: dict[str, list[TableHelp]] = {}
    for each in rules.tables:
        if is_found(each.id, each.title, each.note, each.origin, each.chapter, each.rows):
            chapters.setdefault(each.chapter, []).append(each)
    return whose.page(
        "rules.html",
        status=400 if error else 200,
        error=error,
        rules=rules,
        chapters=chapters,
        rulings=[each for each in rules.rulings if is_found(each.text, each.why)],
        find=find,
        just_saved=just_saved,
        saved=folder.house_rules.choices(rules.id) if whose.can_be_edited else [],
    )
