"""Puts the web app together."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from opsroom.engine.errors import OpsroomError
from opsroom.web import home, moves, reading
from opsroom.web.guard import Guard
from opsroom.web.once import Once
from opsroom.web.rendering import render
from opsroom.web.shelf import Shelf


def create_app(shelf: Shelf, host_key: str) -> FastAPI:
    # FastAPI's own documentation pages fetch their scripts from the internet.
    app = FastAPI(title="Opsroom", openapi_url=None)
    app.state.shelf = shelf
    app.state.once = Once()
    for routes in (home, reading, moves):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(packages=[("opsroom.web", "static")]))
    for kind in (OpsroomError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _error_page)
    app.add_middleware(Guard, host_key=host_key)
    return app


def _error_page(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            status, message = error.status_code, error.detail
        case RequestValidationError():
            status, message = 400, f"The address or form has a bad {error.errors()[0]['loc'][-1]}."
        case _:
            status, message = 400, str(error)
    return render("error.html", status=status, error=message)
