"""Puts the web app together."""

from collections.abc import Callable, Sequence

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from opsroom.web import errors, home, json_api, live, moves, powers, reading
from opsroom.web.guard import Guard
from opsroom.web.once import Once
from opsroom.web.shelf import Shelf

_AS_HOST, _AS_A_SEAT = "/campaigns/{name}", "/seat/{key}"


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
    )
    app.state.shelf, app.state.once = shelf, Once()
    app.state.addresses, app.state.is_stopping = addresses, is_stopping
    app.include_router(json_api.router, prefix="/api")
    app.include_router(home.router, include_in_schema=False)
    app.include_router(powers.router, prefix=_AS_HOST, include_in_schema=False)
    for prefix in (_AS_HOST, _AS_A_SEAT):
        for routes in (reading, moves, live):
            app.include_router(routes.router, prefix=prefix, include_in_schema=False)
    app.mount("/static", StaticFiles(packages=[("opsroom.web", "static")]))
    for kind in errors.HANDLED:
        app.add_exception_handler(kind, errors.handle)
    app.add_middleware(Guard, shelf=shelf, host_key=host_key)
    return app
