"""Puts the web app together."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from opsroom.web import (
    errors,
    forecasts,
    home,
    house,
    json_api,
    live,
    moves,
    pen,
    powers,
    reading,
    starting,
    transfers,
)
from opsroom.web.background import Background
from opsroom.web.guard import Guard
from opsroom.web.once import Once
from opsroom.web.shelf import Shelf

_AS_HOST, _AS_A_SEAT = "/campaigns/{name}", "/seat/{key}"
_WITH_STATIC_FILES = ("opsroom.web", "opsroom.stationery")


@asynccontextmanager
async def _with_a_background(app: FastAPI) -> AsyncIterator[None]:
    app.state.background = Background()
    try:
        yield
    finally:
        app.state.background.cancel_all()


def create_app(
    shelf: Shelf,
    host_key: str,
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
    app.state.shelf, app.state.once = shelf, Once()
    app.state.addresses, app.state.is_stopping = addresses, is_stopping
    app.include_router(json_api.router, prefix="/api")
    for_any_seat = [
        reading.router,
        moves.router,
        live.router,
        transfers.for_any_seat,
        forecasts.router,
    ]
    for prefix, routers in {
        "": [home.router, starting.router, house.router, transfers.for_the_host],
        "/rules/{ruleset}": [forecasts.router],
        _AS_HOST: [powers.router, pen.router, *for_any_seat],
        _AS_A_SEAT: for_any_seat,
    }.items():
        for router in routers:
            app.include_router(router, prefix=prefix, include_in_schema=False)
    app.mount("/static", StaticFiles(packages=[(each, "static") for each in _WITH_STATIC_FILES]))
    for kind in errors.HANDLED:
        app.add_exception_handler(kind, errors.handle)
    app.add_middleware(Guard, shelf=shelf, host_key=host_key)
    return app
