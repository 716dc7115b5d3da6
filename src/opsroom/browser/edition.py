"""Opsroom as the browser edition's worker sees it: a request goes in, and a reply comes out."""

import asyncio
from collections.abc import Iterable, Sequence
from http.cookies import SimpleCookie
from pathlib import Path
from traceback import print_exc
from typing import NamedTuple
from urllib.parse import unquote

from starlette.types import Message, Scope

from opsroom.browser.pictures import as_plain_jpeg
from opsroom.browser.threadless import threadless_app
from opsroom.campaign_folder import Folder
from opsroom.web.access.headers import with_our_headers
from opsroom.web.background import Background, Job
from opsroom.web.forms.idempotency import Once
from opsroom.web.hosting import Hosting, enter, own
from opsroom.web.routes import equip
from opsroom.web.templating import render

_DAYS_BACKED_UP = 2
"""Every backup is in memory, and takes room from the campaigns themselves."""
_NO_ROOM = "has no room left for Opsroom. Free some space on the device"


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Edition:
    """Whoever holds the device is the host, so no request needs a key."""

    def __init__(self, folder: str, root: str, may_be_cleared: bool) -> None:
        self._where = Hosting(root, is_in_a_browser=True, may_be_cleared=may_be_cleared)
        self._app, self._forecasts = threadless_app(), set[asyncio.Task[None]]()
        campaigns = Folder(Path(folder), _DAYS_BACKED_UP)
        equip(self._app, campaigns, Background(self._launch), as_plain_jpeg)
        self.backups = str(campaigns.backups.directory)
        """The folder that the worker empties when the browser has no room for an answer."""
        self._cookies = SimpleCookie()
        """A service worker neither sees nor sets cookies, so they are kept here until it stops."""

    async def reply_to(
        self, method: str, address: str, headers: Iterable[Sequence[str]], body: Iterable[int]
    ) -> Reply:
        """`address` is a path and any query, as the browser has them."""
        scope, messages = self._scope(method, address, headers), list[Message]()

        async def receive() -> Message:
            return {"type": "http.request", "body": bytes(body)}

        async def send(message: Message) -> None:
            messages.append(message)

        enter(self._where, scope)
        try:
            await self._app(scope, receive, with_our_headers(send, scope))
        except Exception:
            print_exc()
            return self._refusal(500, "Opsroom broke down over that. Please report it.")
        start, *parts = messages
        sent = [
            (name.decode("latin-1"), value.decode("latin-1")) for name, value in start["headers"]
        ]
        for cookie in (value for name, value in sent if name == "set-cookie"):
            self._cookies.load(cookie)
        return Reply(start["status"], sent, b"".join(each["body"] for each in parts))

    def not_stored(self, cause: str) -> Reply:
        """The reply in place of one whose changes were taken back, for an error of that name."""
        self._app.state.once = Once()
        self._app.state.receipts.clear()
        why = _NO_ROOM if cause == "QuotaExceededError" else f"failed ({cause}). Reload the page"
        told = (
            f"That was not saved, and everything is as it was. This browser {why}, and try again."
        )
        return self._refusal(507, told)

    def _refusal(self, status: int, message: str) -> Reply:
        enter(self._where, {})
        page = render("error.html", error=message, home=own("/"))
        return Reply(status, page.headers.items(), bytes(page.body))

    def _scope(self, method: str, address: str, headers: Iterable[Sequence[str]]) -> Scope:
        path, _, query = address.partition("?")
        cookies = "; ".join(f"{each.key}={each.coded_value}" for each in self._cookies.values())
        sent = [*((name, value) for name, value in headers), ("cookie", cookies)]
        return {
            "type": "http",
            "method": method,
            "path": self._where.root + unquote(path.removeprefix(self._where.root)),
            "query_string": query.encode(),
            "headers": [(name.encode("latin-1"), value.encode("latin-1")) for name, value in sent],
            "state": {"key": None},
        }

    def _launch(self, job: Job) -> None:
        """A forecast takes turns with the pages, one run at a time."""

        async def run() -> None:
            for _ in job.batches(None):
                await asyncio.sleep(0)

        self._forecasts.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._forecasts.discard)
