"""The page on which a club lists the models that it owns."""

from fastapi import APIRouter, Request, Response

from opsroom.airwar.missions.shelf import COLLECTION
from opsroom.campaign_folder.shelf import SHAPE
from opsroom.engine.errors import OpsroomError
from opsroom.web.access.request_context import Posted, TheFolder
from opsroom.web.grids.listed import CatalogueGrid
from opsroom.web.hosting import own
from opsroom.web.responses import once_only
from opsroom.web.templating import render

router = APIRouter()


@router.get("/shelf")
def shelf(folder: TheFolder) -> Response:
    return render("shelf.html", grid=CatalogueGrid.of(COLLECTION, folder.shelf.rows(), SHAPE))


@router.post("/shelf")
def save(request: Request, folder: TheFolder, posted: Posted) -> Response:
    grid = CatalogueGrid.of(COLLECTION, folder.shelf.rows(), SHAPE)
    grid.fill_in(posted)
    grid.tidy()

    def keep() -> str:
        grid.expect_no_other_change()
        folder.shelf.save(grid.entries()[COLLECTION]["rows"])
        return own("/")

    try:
        if not posted.get("pasted", "").strip():
            return once_only(request, posted, keep)
        grid.paste(posted["pasted"])
    except OpsroomError as error:
        message = str(error).replace(f"In {COLLECTION}, row", "Row")
        return render("shelf.html", status=400, error=message, grid=grid, posted=posted)
    return render("shelf.html", grid=grid, is_filled_in=True)
