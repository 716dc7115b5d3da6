"""Tells an open page when what it may see has changed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from time import monotonic

from fastapi import APIRouter, Request
from fastapi.sse import EventSourceResponse
from starlette.concurrency import run_in_threadpool

from opsroom.campaign_folder import Folder
from opsroom.engine.errors import NotAllowed, OpsroomError
from opsroom.web.access.request_context import Context, RequestContext, TheFolder

router = APIRouter()

_SECONDS_BETWEEN_LOOKS = 0.25
_SECONDS_BETWEEN_BEATS = 5
"""A page that hears nothing for much longer knows that its connection has gone."""


@router.get("/live", response_class=EventSourceResponse)
async def live(request: Request, folder: TheFolder, context: Context) -> AsyncIterator[str]:
    async for version in versions(request, folder, context):
        yield version


async def versions(request: Request, folder: Folder, context: RequestContext) -> AsyncIterator[str]:
    """Stream the page's version. The file is watched, so a move in the terminal shows too.

    It ends when the key is revoked, the seat or the file is gone, or the server stops.
    """
    sent, seen, next_beat = "", None, monotonic()
    with suppress(OpsroomError, FileNotFoundError):
        while not request.app.state.is_stopping() and request.app.state.phones.allow(request.scope):
            if not await run_in_threadpool(folder.keys.is_current, request.state.secret):
                return
            version, is_due = sent, monotonic() >= next_beat
            if (saved := context.path.stat().st_mtime_ns) != seen or is_due:
                seen, version = saved, await run_in_threadpool(_version, folder, context)
            if is_due:
                next_beat = monotonic() + _SECONDS_BETWEEN_BEATS
            if is_due or version != sent:
                yield (sent := version)
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


def _version(folder: Folder, context: RequestContext) -> str:
    if context.key and folder.keys.find(str(context.key.secret)) != context.key:
        raise NotAllowed("That seat has gone to somebody else.")
    return context.look().version
