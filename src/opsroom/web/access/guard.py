"""Nothing but the stylesheets and scripts is served without a key, and no other site can use one.

The host's key travels in a cookie, a seat's in the address, and either as a bearer token.
"""

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from opsroom.campaign_folder import Folder
from opsroom.campaign_folder.keys import fits
from opsroom.engine.errors import BadFile
from opsroom.web.access.headers import with_our_headers
from opsroom.web.access.host_cookie import cookie_name, with_the_hosts_key
from opsroom.web.access.phones import Phones
from opsroom.web.access.sizes import too_large
from opsroom.web.access.turns import Turns
from opsroom.web.errors import refusal
from opsroom.web.hosting import LOOPBACK, Hosting, enter, hosting, own, route_of

_TOO_MANY = "Too many pages are open on that link."
_NO_SEAT = "This link opens nothing, or has been revoked. Ask the umpire for a new one."
_NO_HOST = (
    "This page needs a key. Players: ask the umpire for your seat's link. Umpire: open the link"
    " that Opsroom prints when it starts."
)


class Guard:
    """Leaves `request.state.key`: the seat's key, or None for the host; and its `secret`."""

    def __init__(self, app: ASGIApp, folder: Folder, where: Hosting, phones: Phones) -> None:
        self._app, self._folder, self._where, self._phones = app, folder, where, phones
        self._turns = Turns()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        enter(self._where, scope)
        if self._where.public_host:
            _as_the_public_sent_it(scope)
        request, send = Request(scope), with_our_headers(send, scope)
        instead = (
            self._from_elsewhere(request)
            or await run_in_threadpool(self._admit, request)
            or too_large(request)
        )
        if instead or not request.state.key:
            await (instead or self._app)(scope, receive, send)
            return
        is_live = request.method == "GET" and route_of(scope).endswith("/live")
        async with self._turns.taken_by(request.state.secret, is_live=is_live) as has_room:
            await (self._app if has_room else refusal(request, 429, _TOO_MANY))(
                scope, receive, send
            )

    def _from_elsewhere(self, request: Request) -> Response | None:
        if not self._phones.allow(request.scope):
            return refusal(request, 403, "The umpire has stopped letting phones join.")
        if not (
            origin := _public_origin(request) if self._where.public_host else _own_origin(request)
        ):
            return refusal(request, 400, "Opsroom does not answer to that host name.")
        if not f"{request.scope['path']}/".startswith(own("/")):
            return refusal(request, 404, f"Opsroom is under {own('/')}. A proxy must pass that on.")
        fetched_by = request.headers.get("sec-fetch-site", "same-origin")
        is_an_order = request.method not in ("GET", "HEAD")
        if request.headers.get("origin", origin) != origin or (
            is_an_order and fetched_by != "same-origin"
        ):
            return refusal(request, 403, "Opsroom takes no orders from other sites.")
        return None

    def _admit(self, request: Request) -> Response | None:
        request.state.key = None
        try:
            match route_of(request.scope).split("/")[1:]:
                case ["static", *_]:
                    return None
                case ["seat", secret, *_]:
                    return self._admit_a_seat(request, secret)
                case ["api", *_] if bearer := request.headers.get("authorization"):
                    return self._admit_a_bearer(request, bearer.partition(" ")[2].strip())
                case _:
                    return self._admit_the_host(request)
        except BadFile:
            # Its message names the umpire's files, and it is not yet known who is asking.
            return refusal(request, 503, "The campaign cannot be opened just now. Tell the umpire.")

    def _admit_a_bearer(self, request: Request, secret: str) -> Response | None:
        request.state.secret = secret
        is_the_hosts = fits(secret, self._folder.keys.host())
        return None if is_the_hosts else self._admit_a_seat(request, secret)

    def _admit_a_seat(self, request: Request, secret: str) -> Response | None:
        request.state.key, request.state.secret = self._folder.keys.find(secret), secret
        return None if request.state.key else refusal(request, 403, _NO_SEAT)

    def _admit_the_host(self, request: Request) -> Response | None:
        secret = request.state.secret = self._folder.keys.host()
        if fits(request.query_params.get("key", ""), secret):
            moved = RedirectResponse(request.url.remove_query_params("key"), 303)
            return with_the_hosts_key(moved, request, secret)
        if not fits(request.cookies.get(cookie_name(request), ""), secret):
            return refusal(request, 403, _NO_HOST)
        return None


def _own_origin(request: Request) -> str | None:
    """The host must be the address that the connection really came to."""
    address, port = request.scope["server"]
    host = request.headers.get("host", "")
    name, _, given_port = host.partition(":")
    is_ours = name in (address, "localhost") and (given_port or "80") == str(port)
    return f"http://{host}" if is_ours else None


def _public_origin(request: Request) -> str | None:
    is_ours = request.headers["host"] == hosting().public_host
    return hosting().public_origin if is_ours else None


def _as_the_public_sent_it(scope: Scope) -> None:
    """Undo what the proxy has changed. Only a program on this machine may forward a name."""
    headers, (caller, _) = MutableHeaders(scope=scope), scope["client"]
    forwarded = headers.get("x-forwarded-host") if caller == LOOPBACK else None
    headers["host"] = (forwarded or headers.get("host", "")).lower().removesuffix(":443")
    scope["scheme"] = "https"
