"""Nothing is served without the key, and no other site can act for whoever holds it."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_OWN_HOSTS = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Otherwise the Back button would show a question that has been answered.
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, host_key: str) -> None:
        self._app = app
        self._host_key = host_key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        instead = self._turn_away(Request(scope)) if scope["type"] == "http" else None
        await (instead or self._app)(scope, receive, send_with_headers)

    def _turn_away(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        name, _, port = host.partition(":")
        if name not in _OWN_HOSTS or not (port or "80").isdecimal():
            return PlainTextResponse("Opsroom does not answer to that host name.", 400)
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("Opsroom takes no orders from other sites.", 403)
        # Browsers share cookies between ports, and two servers must not overwrite each other's.
        cookie = f"opsroom-{port}"
        if self._fits(request.query_params.get("key")):
            moved = RedirectResponse(request.url.remove_query_params("key"), 303)
            moved.set_cookie(cookie, self._host_key, httponly=True, samesite="lax")
            return moved
        if not self._fits(request.cookies.get(cookie)):
            return PlainTextResponse(
                "This page needs a key. Open the link that Opsroom printed when it last started.",
                403,
            )
        return None

    def _fits(self, key: str | None) -> bool:
        return key is not None and compare_digest(key.encode(), self._host_key.encode())
