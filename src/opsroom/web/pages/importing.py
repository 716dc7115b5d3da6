"""The page that shows a spreadsheet as Opsroom reads it, and imports it."""

from typing import Any

from fastapi import APIRouter, Request, Response

from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import OpsroomError
from opsroom.files.imports.importing import Job
from opsroom.files.imports.tabs import tabs_in
from opsroom.web.access.request_context import Context, Fields, Posted, RequestContext, Uploaded
from opsroom.web.forms.fields import whole_number_in
from opsroom.web.forms.previews import Unseen, make_if_seen
from opsroom.web.forms.sheets import SheetForm
from opsroom.web.responses import page

router = APIRouter()


@router.get("/campaigns/{name}/import")
def import_form(context: Context) -> Response:
    return _page(context, SheetForm(), {}, preview=None)


@router.post("/campaigns/{name}/import")
def import_a_roster(
    request: Request, context: Context, posted: Posted, upload: Uploaded
) -> Response:
    sheet = SheetForm()
    try:
        sheet = SheetForm.of(posted, upload)
        answers = {} if upload else sheet.answers_in(posted)
        side, into = (posted.get(each) or None for each in ("side", "into"))
        job = Job(tabs_in(sheet.source), answers, side, into, context.seat)
        first_row = whole_number_in(posted, "from") or whole_number_in(posted, "at") or 1

        def change(campaign: Campaign, *, dry_run: bool) -> object:
            return job.preview(campaign) if dry_run else job.enter_as_previewed(campaign)

        return make_if_seen(change, request, context, posted)
    except Unseen as unseen:
        seen, again = unseen.digest, "seen" in posted
        return _page(
            context,
            sheet,
            posted,
            preview=unseen.preview,
            seen=seen,
            again=again,
            first_row=first_row,
        )
    except OpsroomError as error:
        return _page(context, sheet, posted, status=400, error=str(error), preview=None)


def _page(
    context: RequestContext,
    sheet: SheetForm,
    posted: Fields | dict[str, str],
    *,
    status: int = 200,
    error: str = "",
    **more: Any,
) -> Response:
    try:
        with context.open() as campaign:
            lists = campaign._books(context.seat).lists
    except OpsroomError as refusal:
        lists, error = {}, str(refusal)
    return page(
        "import.html",
        context,
        status=status,
        error=error,
        sheet=sheet,
        lists=lists,
        posted=posted,
        **more,
    )
