"""Puts the web app together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.concurrency import run_in_threadpool

from opsroom.campaign_folder import Folder
from opsroom.web import errors, json_api
from opsroom.web.access.guard import Guard
from opsroom.web.background import Background
from opsroom.web.forms import receipts
from opsroom.web.forms.idempotency import Once
from opsroom.web.pages import (
    corrections,
    editor,
    forecasts,
    home,
    house,
    importing,
    live,
    moves,
    pilots,
    powers,
    reading,
    rules,
    shelf,
    starting,
    transfers,
)

_AS_HOST, _AS_A_SEAT = "/campaigns/{name}", "/seat/{key}"
_WITH_STATIC_FILES = ("opsroom.web", "opsroom.rendering")
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_SECONDS_BETWEEN_BACKUPS = 60


@asynccontextmanager
async def _with_a_background(app: FastAPI) -> AsyncIterator[None]:
    app.state.background = Background()
    backing_up = asyncio.create_task(_keep_backing_up(app.state.folder))
    try:
        yield
    finally:
        app.state.background.cancel_all()
        backing_up.cancel()
        app.state.folder.backups.refresh_all()


async def _keep_backing_up(folder: Folder) -> None:
    while True:
        await run_in_threadpool(folder.backups.refresh_all)
        await asyncio.sleep(_SECONDS_BETWEEN_BACKUPS)


def create_app(
    folder: Folder,
    *,
    addresses: Callable[[], Sequence[str]],
    is_stopping: Callable[[], bool],
) -> FastAPI:
    """`addresses` gives those at which phones can reach it, the likeliest first."""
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
    app.state.folder, app.state.once, app.state.receipts = folder, Once(), {}
    app.state.addresses, app.state.is_stopping = addresses, is_stopping
    app.include_router(json_api.router, prefix="/api")
    for_any_seat = [
        reading.router,
        pilots.router,
        moves.router,
        live.router,
        transfers.for_any_seat,
        forecasts.router,
    ]
    editing_rules = [rules.for_any_seat, rules.for_the_host, editor.router]
    for prefix, routers in {
        "": [
            home.router,
            starting.router,
            house.router,
            shelf.router,
            transfers.for_the_host,
            importing.router,
            receipts.router,
        ],
        "/rules/{ruleset}": [forecasts.router, *editing_rules],
        f"{_AS_HOST}/rules": editing_rules,
        f"{_AS_A_SEAT}/rules": [rules.for_any_seat],
        _AS_HOST: [powers.router, corrections.router, *for_any_seat],
        _AS_A_SEAT: [*for_any_seat, receipts.router],
    }.items():
        for router in routers:
            app.include_router(router, prefix=prefix, include_in_schema=False)
    for suffix, media_type in _MEDIA_TYPES.items():
        # Windows' registry may call a script plain text, which no browser would then run.
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(packages=[(each, "static") for each in _WITH_STATIC_FILES]))
    for kind in errors.HANDLED:
        app.add_exception_handler(kind, errors.handle)
    app.add_middleware(receipts.Receipts, kept=app.state.receipts)
    app.add_middleware(Guard, folder=folder)
    return app
