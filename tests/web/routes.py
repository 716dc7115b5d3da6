"""Every route that the app has, so that a new one is tested without being listed."""

from dataclasses import dataclass

from fastapi.routing import iter_route_contexts

from opsroom.web.access.phones import Phones
from opsroom.web.app import create_app
from opsroom.web.hosting import Hosting


@dataclass(frozen=True)
class Route:
    method: str
    path: str

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def is_api(self):
        return self.path.startswith("/api/")

    @property
    def is_a_seats_page(self):
        return self.path.startswith("/seat/")

    def call(self, client, key=None, *, query=None, **parts):
        """The key is offered in every way that any route takes one. A stream gives one event."""
        path = self.path.format(key=key or "none", **_ANY_PARTS | parts)
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        if key:
            headers["Cookie"] = f"opsroom-{client.base_url.port}={key}"
        body = (
            {"json": {"answer": "auto"}}
            if self.is_api
            else {"data": {"instead": "auto", "runs": 1}}
        )
        sent = {"headers": headers, "params": query} | (body if self.method != "GET" else {})
        with client.stream(self.method, path, follow_redirects=False, **sent) as response:
            if response.headers.get("content-type", "").startswith("text/event-stream"):
                return response.status_code, next(response.iter_lines())
            return response.status_code, response.read().decode("latin-1")


_ANY_PARTS = dict.fromkeys(
    ("question", "action", "pilot", "whose", "table", "sheet", "roll", "ticket", "entry", "called"),
    "any",
) | {
    "ruleset": "air-support",
    "kind": "json",
    "day": "2026-01-01",
    "number": "1",
    "mission": "1",
    "digest": "any",
}
_APP = create_app(None, Hosting(), Phones(), is_stopping=bool)

ROUTES = [
    Route(method, route.path)
    for route in iter_route_contexts(_APP.routes)
    for method in sorted((route.methods or set()) - {"HEAD"})
]
