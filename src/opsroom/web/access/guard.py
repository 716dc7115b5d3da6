"""Nothing but the stylesheets and scripts is served without a key, and no other site can use one.

The host's key travels in a cookie, a seat's in the address, and either as a bearer token.
"""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from opsroom.campaign_folder import Folder
from opsroom.campaign_folder.keys import fits
from opsroom.engine.errors import BadFile
from opsroom.web.access.headers import with_our_headers
from opsroom.web.access.host_cookie import cookie_name, with_the_hosts_key
from opsroom.web.access.phones import LOOPBACK, Phones
from opsroom.web.access.turns import Turns
from opsroom.web.errors import refusal
from opsroom.web.hosting import Hosting, enter, hosting, own, route_of

_MOST_MEGABYTES, _MEGABYTES_IN_A_CAMPAIGN, _MEGABYTES_FROM_A_SEAT = 16, 100, 6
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
        request, send = Request(scope), with_our_headers(send, scope)
        if refused := self._from_elsewhere(request) or _too_large(request):
            await refused(scope, receive, send)
            return
        async with self._turns.taken_by(_seats_secret(request), route_of(scope)) as has_room:
            instead = (
                await run_in_threadpool(self._admit, request)
                if has_room
                else refusal(request, 429, _TOO_MANY)
            )
            await (instead or self._app)(scope, receive, send)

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
            there = request.url.remove_query_params("key")
            moved = RedirectResponse(
                there.replace(netloc=hosting().public_host or there.netloc), 303
            )
            return with_the_hosts_key(moved, request, secret)
        if not fits(request.cookies.get(cookie_name(request), ""), secret):
            return refusal(request, 403, _NO_HOST)
        return None


def _too_large(request: Request) -> Response | None:
    if "transfer-encoding" in request.headers:
        return refusal(request, 411, "Send the request with a Content-Length.")
    most = _MEGABYTES_IN_A_CAMPAIGN if route_of(request.scope) == "/open" else _MOST_MEGABYTES
    most = _MEGABYTES_FROM_A_SEAT if route_of(request.scope).startswith("/seat/") else most
    if int(request.headers.get("content-length", 0)) > most * 1024 * 1024:
        return refusal(request, 413, f"Opsroom takes nothing over {most} MB here.")
    return None


def _seats_secret(request: Request) -> str:
    """The secret that a request offers in its address or as a token, whether or not it is good."""
    match route_of(request.scope).split("/")[1:]:
        case ["seat", secret, *_]:
            return secret
    return request.headers.get("authorization", "").partition(" ")[2].strip()


def _own_origin(request: Request) -> str | None:
    """The host must be the address that the connection really came to."""
    address, port = request.scope["server"]
    host = request.headers.get("host", "")
    name, _, given_port = host.partition(":")
    is_ours = name in (address, "localhost") and (given_port or "80") == str(port)
    return f"http://{host}" if is_ours else None


def _public_origin(request: Request) -> str | None:
    """The host must be the public one. Only a proxy on this machine may forward it."""
    is_the_proxy = request.client and request.client.host == LOOPBACK
    forwarded = request.headers.get("x-forwarded-host") if is_the_proxy else None
    host = (forwarded or request.headers.get("host", "")).lower().removesuffix(":443")
    request.scope["scheme"] = "https"
    return hosting().public_origin if host == hosting().public_host else None
