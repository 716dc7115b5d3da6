"""Puts the installed program's web app together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.concurrency import run_in_threadpool

from opsroom.campaign_folder import Folder
from opsroom.files.pictures import as_plain_jpeg
from opsroom.web import json_api
from opsroom.web.access.guard import Guard
from opsroom.web.access.phones import Phones
from opsroom.web.background import Background, OnSpareCores
from opsroom.web.hosting import Hosting
from opsroom.web.pages import live
from opsroom.web.routes import A_SEATS, AS_A_SEAT, AS_HOST, THE_HOSTS, equip

_WITH_STATIC_FILES = ("opsroom.web", "opsroom.rendering")
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_SECONDS_BETWEEN_BACKUPS = 60


@asynccontextmanager
async def _with_a_background(app: FastAPI) -> AsyncIterator[None]:
    backing_up = asyncio.create_task(_keep_backing_up(app.state.folder))
    try:
        yield
    finally:
        app.state.background.cancel_all()
        app.state.phones.shut_out()
        backing_up.cancel()
        app.state.folder.backups.refresh_all()


async def _keep_backing_up(folder: Folder) -> None:
    while True:
        await run_in_threadpool(folder.backups.refresh_all)
        await asyncio.sleep(_SECONDS_BETWEEN_BACKUPS)


def create_app(
    folder: Folder, where: Hosting, phones: Phones, *, is_stopping: Callable[[], bool]
) -> FastAPI:
    app = FastAPI(
        title="Opsroom",
        version="1",
        description=json_api.DESCRIPTION,
        openapi_url="/api/openapi.json",
        # FastAPI's own documentation pages fetch their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        lifespan=_with_a_background,
    )
    equip(app, folder, Background(OnSpareCores().launch), as_plain_jpeg)
    app.state.phones, app.state.is_stopping = phones, is_stopping
    live_pages = [(AS_HOST, [live.router]), (AS_A_SEAT, [live.router])]
    for prefix, routers in (*A_SEATS.items(), *THE_HOSTS.items(), *live_pages):
        for router in routers:
            app.include_router(router, prefix=prefix, include_in_schema=False)
    app.include_router(json_api.router, prefix="/api")
    for suffix, media_type in _MEDIA_TYPES.items():
        # Windows' registry may call a script plain text, which no browser would then run.
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(packages=[(each, "static") for each in _WITH_STATIC_FILES]))
    app.add_middleware(Guard, folder=folder, where=where, phones=phones)
    return app
