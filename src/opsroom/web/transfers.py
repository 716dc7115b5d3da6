"""Files in and out: rosters, exports, and the campaign's own."""

from pathlib import PurePath

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from opsroom import api
from opsroom.engine.errors import BadFile, OpsroomError
from opsroom.engine.viewer import SPECTATOR
from opsroom.paperwork import exports, rosters
from opsroom.paperwork.dossier import Dossier
from opsroom.paperwork.grids import as_csv
from opsroom.saves import SUFFIX
from opsroom.web.responses import attempt, download, page
from opsroom.web.visit import Posted, TheShelf, Uploaded, Visit, Visiting

for_any_seat, for_the_host = APIRouter(), APIRouter()


@for_any_seat.get("/exports")
def export_page(visit: Visiting) -> Response:
    with visit.open() as campaign:
        missions = Dossier.of(campaign, visit.seat, visit.name).flown
    return page("exports.html", visit, missions=missions[::-1])


@for_any_seat.get("/export")
def export(visit: Visiting, kind: str = "html", table: str = "", mission: int = 0) -> Response:
    return exported(visit, kind, table or None, mission or None)


def exported(visit: Visit, kind: str, table: str | None, mission: int | None) -> Response:
    with visit.open() as campaign:
        content = api.export(
            campaign, kind, seat=visit.seat, table=table, mission=mission, title=visit.name
        )
    part = f" {table}" if table else f" mission {mission}" if mission else ""
    return download(content, f"{visit.name}{part}{exports.FORMATS[kind].suffix}")


@for_the_host.post("/campaigns/{name}/file")
def download_the_campaign(visit: Visiting) -> Response:
    with visit.open() as campaign:
        return download(campaign.copy(), visit.name + SUFFIX)


@for_the_host.post("/open")
def upload_a_campaign(shelf: TheShelf, upload: Uploaded) -> Response:
    if upload is None:
        raise BadFile("Choose a campaign's file first.")
    path = shelf.take_in(PurePath(upload.name).stem, upload.content)
    # Whoever opens it may be flying in it, so he is shown no secret until he chooses a view.
    return RedirectResponse(Visit(path, SPECTATOR).url(), 303)


@for_the_host.get("/campaigns/{name}/import")
def import_form(visit: Visiting) -> Response:
    return page("import.html", visit, text="", side="", preview=None)


@for_the_host.post("/campaigns/{name}/import/preview")
def preview_an_import(visit: Visiting, posted: Posted, upload: Uploaded) -> Response:
    """A file is turned into text, so that a cell which is refused can be mended on the page."""
    text, side, preview, error = posted.get("text", ""), posted.get("side", ""), None, ""
    try:
        if upload:
            text = as_csv(rosters.roster_grid(upload.content, side or None)[0], "\t")
        with visit.open() as campaign:
            preview = api.import_roster(
                campaign, text.encode(), side=side or None, dry_run=True, seat=visit.seat
            )
    except OpsroomError as refusal:
        error = str(refusal)
    status = 400 if error else 200
    return page(
        "import.html", visit, status=status, error=error, text=text, side=side, preview=preview
    )


@for_the_host.post("/campaigns/{name}/import")
def import_a_roster(request: Request, visit: Visiting, posted: Posted) -> Response:
    text, side = posted.get("text", ""), posted.get("side", "")
    return attempt(
        lambda each: api.import_roster(each, text.encode(), side=side or None, seat=visit.seat),
        request,
        visit,
        posted,
        back_to="import.html",
        text=text,
        side=side,
        preview=None,
    )
