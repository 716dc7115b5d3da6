"""The host's pages as an app that uses no thread, since Python in a browser has none.

FastAPI runs plain functions in a pool of threads, and awaits coroutines where it stands. So each
route and each dependency is given to it as a coroutine.
"""

import sys
from collections.abc import AsyncIterator, Callable
from functools import wraps
from inspect import isasyncgenfunction, iscoroutinefunction
from typing import Any

from fastapi import FastAPI, Request
from fastapi.dependencies.models import Dependant
from fastapi.routing import APIRoute
from starlette.datastructures import FormData
from starlette.formparsers import MultiPartParser

from opsroom.web.access.request_context import (
    LONGEST_FIELD,
    MOST_FIELDS,
    context_of,
    form_in,
    page_context,
)
from opsroom.web.routes import THE_HOSTS


def threadless_app() -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.dependency_overrides[form_in] = _form_in_memory
    app.dependency_overrides[page_context] = _awaited(context_of)
    for prefix, routers in THE_HOSTS.items():
        for route in (route for router in routers for route in router.routes):
            assert isinstance(route, APIRoute)
            methods = list(route.methods or ())
            app.add_api_route(prefix + route.path, _awaited(route.endpoint), methods=methods)
            _override_the_dependencies_of(route.dependant, app)
    return app


def _awaited(function: Callable[..., Any]) -> Callable[..., Any]:
    if iscoroutinefunction(function) or isasyncgenfunction(function):
        return function

    @wraps(function)
    async def coroutine(*arguments: Any, **named: Any) -> Any:
        return function(*arguments, **named)

    return coroutine


def _override_the_dependencies_of(dependant: Dependant, app: FastAPI) -> None:
    for each in dependant.dependencies:
        assert each.call
        app.dependency_overrides.setdefault(each.call, _awaited(each.call))
        _override_the_dependencies_of(each, app)


class _InMemory(MultiPartParser):
    """Starlette moves a large upload to disk, and then writes to it from a thread."""

    spool_max_size = sys.maxsize


async def _form_in_memory(request: Request) -> AsyncIterator[FormData]:
    if request.headers.get("content-type", "").startswith("multipart/"):
        parser = _InMemory(
            request.headers, request.stream(), max_fields=MOST_FIELDS, max_part_size=LONGEST_FIELD
        )
        yield await parser.parse()
    else:
        yield await request.form(max_fields=MOST_FIELDS, max_part_size=LONGEST_FIELD)
