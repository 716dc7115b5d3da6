"""The headers that every reply has."""

from starlette.datastructures import MutableHeaders
from starlette.types import Message, Scope, Send

from opsroom.web.hosting import hosting, route_of


def with_our_headers(send: Send, scope: Scope) -> Send:
    # The browser edition shows its pages in a frame of its own.
    framed_by = "'self'" if hosting().is_in_a_browser else "'none'"
    # Without no-store, Back would show an answered question, or what a curtain hid.
    caching = "max-age=300" if route_of(scope).startswith("/static/") else "no-store"

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            policy = f"default-src 'self'; frame-ancestors {framed_by}; form-action 'self'"
            headers["Content-Security-Policy"], headers["X-Content-Type-Options"] = (
                policy,
                "nosniff",
            )
            # A seat's key is in the address, which no other site may be told.
            headers["Referrer-Policy"] = "same-origin"
            headers.setdefault("Cache-Control", caching)
        await send(message)

    return sending
