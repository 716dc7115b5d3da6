"""What a route is handed: the shelf, the posted form, and whose eyes a campaign is seen with."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, NamedTuple, TypeAlias, TypedDict
from urllib.parse import quote, urlencode

from fastapi import Depends, HTTPException, Request
from starlette.datastructures import FormData, ImmutableMultiDict, UploadFile

from opsroom import api
from opsroom.engine.boards import Place
from opsroom.engine.campaign import Campaign
from opsroom.engine.view import Entry, View
from opsroom.engine.viewer import SPECTATOR
from opsroom.web.keys import SeatKey
from opsroom.web.shelf import Shelf

Fields: TypeAlias = ImmutableMultiDict[str, str]

ALL_SEEING = "umpire"
"""What the host's addresses say in place of a seat."""

PASS = "passed_to"
"""The cookie that names the seat which is behind the curtain."""

_LINES_OF_NEWS = 60
_LONGEST_FIELD = 8 * 1024 * 1024


class Eyes(TypedDict):
    seat: str | None
    umpire: bool


@dataclass(frozen=True)
class Sight:
    """All that a live page is made from."""

    view: View
    news: list[Entry]

    @property
    def version(self) -> str:
        """It is made from what the viewer may see, so no secret can change it.

        It is the same for a brief view. Whatever changes the rest is told in the news.
        """
        view = self.view
        beside = [each for each in view.boards if each.place is not Place.APART]
        at_hand = [(each.id, each.form) for each in view.actions if each.at_hand]
        news = [(entry.step, entry.text) for entry in self.news]
        seen = repr((replace(view, boards=beside, actions=[]), at_hand, news))
        return blake2b(seen.encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class Visit:
    path: Path
    seat: str | None = None
    """None sees everything."""
    key: SeatKey | None = None
    """None for the host."""
    umpire: bool = False
    """The host keeps his powers in a seat's view, and what he enters for a seat is marked."""
    passed: bool = False
    """The host's device has been passed to this seat from behind the curtain."""

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def is_host(self) -> bool:
        return self.key is None

    @property
    def is_shared(self) -> bool:
        """One device lies on the table, showing only what everyone may see."""
        return self.is_host and self.seat == SPECTATOR

    @property
    def holds_the_pen(self) -> bool:
        return self.is_host and not self.passed

    @property
    def query(self) -> dict[str, object]:
        """What an address needs in order to keep to the same eyes."""
        return (
            ({"seat": self.seat or ALL_SEEING} | ({"passed": 1} if self.passed else {}))
            if self.is_host
            else {}
        )

    @property
    def eyes(self) -> Eyes:
        return Eyes(seat=self.seat, umpire=self.umpire)

    @property
    def home(self) -> str:
        return self.key.path if self.key else f"/campaigns/{quote(self.name, safe='')}"

    def open(self) -> Campaign:
        """Call this inside the route: a connection belongs to the thread that made it."""
        return api.open_campaign(self.path)

    def look(self, *, brief: bool = True) -> Sight:
        with self.open() as campaign:
            return Sight(
                campaign.show(**self.eyes, brief=brief),
                campaign.log(seat=self.seat, last=_LINES_OF_NEWS),
            )

    def url(self, *page: str, **query: object) -> str:
        """A link within the campaign, which keeps to the same eyes unless told otherwise."""
        query = query if "seat" in query else self.query | query
        path = "/".join([self.home, *(quote(part, safe="") for part in page)])
        kept = urlencode({name: value for name, value in query.items() if value})
        return f"{path}?{kept}" if kept else path


def _shelf(request: Request) -> Shelf:
    shelf: Shelf = request.app.state.shelf
    return shelf


TheShelf: TypeAlias = Annotated[Shelf, Depends(_shelf)]


def visit_to(request: Request, name: str | None, seat: str, *, passed: bool = False) -> Visit:
    """A seat's key settles both the campaign and the seat. Only the host may choose them."""
    shelf = _shelf(request)
    if key := request.state.key:
        if name not in (None, key.campaign) or seat not in ("", key.seat):
            raise HTTPException(403, "That key is to one seat of one campaign, and not to this.")
        return Visit(shelf.paths()[key.campaign], key.seat, key)
    if not (path := shelf.paths().get(name or "")):
        raise HTTPException(404, f"There is no campaign called {name}.")
    if seat in ("", ALL_SEEING):
        # Until links are given out he is taken to be playing every seat himself.
        return Visit(path, umpire=shelf.has_given_out_keys(path))
    return Visit(path, seat, umpire=True, passed=passed)


def visit_of(request: Request) -> Visit:
    """A cookie has the view that the host last chose here, so he is never shown more by chance."""
    name, view = request.path_params.get("name"), request.cookies.get("view", "")
    seat, passed = request.query_params.get("seat", ""), "passed" in request.query_params
    if passed and request.cookies.get(PASS) != seat:
        return visit_to(request, name, SPECTATOR)
    visit = visit_to(request, name, seat, passed=passed)
    if seat or not visit.is_host or view in ("", ALL_SEEING):
        return visit
    # The cookie may be left from another campaign of that name.
    with visit.open() as campaign:
        seats = campaign.show(seat=SPECTATOR, brief=True).seats
    return visit_to(request, name, view if view in seats else SPECTATOR)


class Upload(NamedTuple):
    name: str
    content: bytes


async def _form(request: Request) -> AsyncIterator[FormData]:
    async with request.form(max_files=1, max_fields=5000, max_part_size=_LONGEST_FIELD) as form:
        yield form


async def _posted(form: Annotated[FormData, Depends(_form)]) -> Fields:
    return ImmutableMultiDict([(name, v) for name, v in form.multi_items() if isinstance(v, str)])


async def _uploaded(form: Annotated[FormData, Depends(_form)]) -> Upload | None:
    file = form.get("upload")
    if not (isinstance(file, UploadFile) and file.filename):
        return None
    return Upload(file.filename, await file.read())


Visiting: TypeAlias = Annotated[Visit, Depends(visit_of)]
Posted: TypeAlias = Annotated[Fields, Depends(_posted)]
Uploaded: TypeAlias = Annotated[Upload | None, Depends(_uploaded)]
