"""What a route is handed: the shelf, the posted form, and whose eyes a campaign is seen with."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeAlias
from urllib.parse import quote, urlencode

from fastapi import Depends, HTTPException, Request
from starlette.datastructures import ImmutableMultiDict

from opsroom import api
from opsroom.engine.campaign import Campaign
from opsroom.web.shelf import Shelf

Fields: TypeAlias = ImmutableMultiDict[str, str]


@dataclass(frozen=True)
class Visit:
    path: Path
    seat: str | None = None
    """None sees everything."""

    @property
    def name(self) -> str:
        return self.path.stem

    def open(self) -> Campaign:
        """Call this inside the route: a connection belongs to the thread that made it."""
        return api.open_campaign(self.path)

    def url(self, *page: str, **query: object) -> str:
        """A link within the campaign, which keeps to the same seat unless told otherwise."""
        path = "/".join(quote(part, safe="") for part in (self.name, *page))
        kept = {name: value for name, value in ({"seat": self.seat} | query).items() if value}
        return f"/campaigns/{path}" + (f"?{urlencode(kept)}" if kept else "")


def _shelf(request: Request) -> Shelf:
    shelf: Shelf = request.app.state.shelf
    return shelf


TheShelf: TypeAlias = Annotated[Shelf, Depends(_shelf)]


def _visit(shelf: TheShelf, name: str, seat: str = "") -> Visit:
    if path := shelf.paths().get(name):
        return Visit(path, seat or None)
    raise HTTPException(404, f"There is no campaign called {name}.")


async def _posted(request: Request) -> Fields:
    async with request.form(max_files=0, max_fields=5000) as form:
        return ImmutableMultiDict([(name, str(value)) for name, value in form.multi_items()])


Visiting: TypeAlias = Annotated[Visit, Depends(_visit)]
Posted: TypeAlias = Annotated[Fields, Depends(_posted)]
