"""Nothing but the stylesheets and scripts is served without a key, and no other site can use one.

The host's key travels in a cookie, a seat's in the address, and either as a bearer token.
"""

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from opsroom.campaign_folder import Folder
from opsroom.campaign_folder.keys import fits
from opsroom.engine.errors import BadFile
from opsroom.web.errors import refusal

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    # A seat's key is in the address, which no other site may be told.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_MOST_MEGABYTES, _MEGABYTES_IN_A_CAMPAIGN = 16, 100
_NO_SEAT = "This link opens nothing, or has been revoked. Ask the umpire for a new one."
_NO_HOST = (
    "This page needs a key. Players: ask the umpire for your seat's link. Umpire: open the link"
    " that Opsroom prints when it starts."
)


class Guard:
    """Leaves `request.state.key`: the seat's key, or None for the host; and its `secret`."""

    def __init__(self, app: ASGIApp, folder: Folder) -> None:
        self._app = app
        self._folder = folder

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Without no-store, Back would show an answered question, or what a curtain hid.
                caching = "max-age=300" if scope["path"].startswith("/static/") else "no-store"
                (headers := MutableHeaders(scope=message)).update(_HEADERS)
                headers.setdefault("Cache-Control", caching)
            await send(message)

        instead = None
        if scope["type"] == "http":
            request = Request(scope)
            instead = _from_elsewhere(request) or _too_large(request)
            instead = instead or await run_in_threadpool(self._admit, request)
        await (instead or self._app)(scope, receive, send_with_headers)

    def _admit(self, request: Request) -> Response | None:
        request.state.key = None
        try:
            match request.scope["path"].split("/")[1:]:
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
        if not fits(request.cookies.get(_cookie(request), ""), secret):
            return refusal(request, 403, _NO_HOST)
        return None


def with_the_hosts_key(response: Response, request: Request, secret: str) -> Response:
    response.set_cookie(_cookie(request), secret, httponly=True, samesite="lax")
    return response


def _cookie(request: Request) -> str:
    """Browsers share cookies between ports, and two servers must not overwrite each other's."""
    return f"opsroom-{request.url.port}"


def _too_large(request: Request) -> Response | None:
    if "transfer-encoding" in request.headers:
        return refusal(request, 411, "Send the request with a Content-Length.")
    most = _MEGABYTES_IN_A_CAMPAIGN if request.scope["path"] == "/open" else _MOST_MEGABYTES
    if int(request.headers.get("content-length", 0)) > most * 1024 * 1024:
        return refusal(request, 413, f"Opsroom takes nothing over {most} MB here.")
    return None


def _from_elsewhere(request: Request) -> Response | None:
    """The host must be the address that the connection really came to."""
    address, port = request.scope["server"]
    host = request.headers.get("host", "")
    name, _, given_port = host.partition(":")
    if name not in (address, "localhost") or (given_port or "80") != str(port):
        return refusal(request, 400, "Opsroom does not answer to that host name.")
    foreign = request.headers.get("origin", f"http://{host}") != f"http://{host}"
    fetched_by = request.headers.get("sec-fetch-site", "same-origin")
    if foreign or (request.method not in ("GET", "HEAD") and fetched_by != "same-origin"):
        return refusal(request, 403, "Opsroom takes no orders from other sites.")
    return None
