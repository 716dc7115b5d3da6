"""The editor of one entry of a rulebook. It is mounted below the address of a Rules page."""

from fastapi import APIRouter, Request, Response

from opsroom.airwar.missions.shelf import COLLECTION
from opsroom.campaign_folder import Folder
from opsroom.campaign_folder.shelf import EVERY_PERIOD
from opsroom.engine.codec import Json
from opsroom.engine.errors import OpsroomError
from opsroom.engine.wording import listed
from opsroom.web.access.request_context import Posted, TheFolder
from opsroom.web.grids.editing import Editing
from opsroom.web.grids.listed import CatalogueGrid
from opsroom.web.pages.rulebooks import Rules, Whose
from opsroom.web.responses import once_only

router = APIRouter()


@router.get("/entries/{entry}")
def editor(whose: Whose, folder: TheFolder, entry: str) -> Response:
    return _page(Editing(entry, whose.draft()), whose, folder)


@router.post("/entries/{entry}")
def edit(request: Request, whose: Whose, folder: TheFolder, entry: str, posted: Posted) -> Response:
    """Pasted rows and the club's shelf are only put in the grid, to be looked over and saved."""
    editing, why = Editing(entry, whose.draft()), posted.get("why", "")
    editing.fill_in(posted)
    first = editing.grids[0]

    def save() -> str:
        for grid in editing.grids:
            grid.expect_no_other_change()
        is_undone = posted.get("do") == "as-printed"
        whose.change(editing.taken_back() if is_undone else editing.changes(), why)
        return whose.url(saved=first.title)

    try:
        if "shelf" in posted and isinstance(first, CatalogueGrid):
            first.show(folder.shelf.copy_for(first.shape, posted["shelf"])["rows"])
        elif first.grows and posted.get("pasted", "").strip():
            first.paste(posted["pasted"])
        else:
            return once_only(request, posted, save)
    except OpsroomError as error:
        editing.bring_in_companions(str(error))
        message = editing.in_plain_words(str(error))
        if others := [f"“{grid.title}”" for grid in editing.grids[1:]]:
            message += f" Further down, you can change {listed(others)} together with this."
        return _page(editing, whose, folder, status=400, error=message, posted=posted)
    return _page(editing, whose, folder, is_filled_in=True)


@router.post("/entries/{entry}/marks")
def marks(whose: Whose, entry: str, posted: Posted) -> Json:
    """For each grid as it has been typed so far, a mark for each row and then one for the whole."""
    editing = Editing(entry, whose.draft())
    editing.fill_in(posted)
    marked = {grid.id: grid.marks() for grid in editing.grids}
    return {name: [*of_rows, of_all] for name, (of_rows, of_all) in marked.items()}


def _page(editing: Editing, whose: Rules, folder: Folder, **values: object) -> Response:
    for grid in editing.grids:
        grid.tidy()
    has_a_shelf = editing.name == COLLECTION and folder.shelf.rows()
    periods = (folder.shelf.periods() or [EVERY_PERIOD]) if has_a_shelf else []
    return whose.page("editor.html", editing=editing, periods=periods, **values)
