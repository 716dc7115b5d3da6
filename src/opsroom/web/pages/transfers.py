"""Exports, and the campaign's own file going out and coming in."""

from pathlib import PurePath

from fastapi import APIRouter, Request, Response

from opsroom import api
from opsroom.engine.errors import BadFile
from opsroom.files import exports
from opsroom.saves import SUFFIX
from opsroom.web.access.request_context import Context, Posted, RequestContext, TheFolder, Uploaded
from opsroom.web.responses import download, once_only, page

for_any_seat, for_the_host = APIRouter(), APIRouter()


@for_any_seat.get("/exports")
def export_page(context: Context) -> Response:
    with context.open() as campaign:
        missions = campaign.missions()
    return page("exports.html", context, missions=missions)


@for_any_seat.get("/export")
def export(context: Context, kind: str = "html", table: str = "", mission: int = 0) -> Response:
    return exported(context, kind, table or None, mission or None)


def exported(
    context: RequestContext, kind: str, table: str | None, mission: int | None
) -> Response:
    with context.open() as campaign:
        content = api.export(
            campaign, kind, seat=context.seat, table=table, mission=mission, title=context.name
        )
    part = f" {table}" if table else f" mission {mission}" if mission else ""
    return download(content, f"{context.name}{part}{exports.FORMATS[kind].suffix}")


@for_the_host.post("/campaigns/{name}/file")
def download_the_campaign(context: Context) -> Response:
    with context.open() as campaign:
        return download(campaign.copy(), context.name + SUFFIX)


@for_the_host.post("/open")
def upload_a_campaign(
    request: Request, folder: TheFolder, posted: Posted, upload: Uploaded
) -> Response:
    if upload is None:
        raise BadFile("Choose a campaign's file first.")
    name = PurePath(upload.name).stem
    return once_only(
        request,
        posted,
        lambda: RequestContext(folder.campaigns.take_in(name, upload.content)).url(),
    )
