"""What a route is handed: the folder, the posted form, and whose eyes a campaign is seen with."""

import unicodedata
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, NamedTuple, TypeAlias, TypedDict
from urllib.parse import quote, urlencode

from fastapi import Depends, HTTPException, Request
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, ImmutableMultiDict, UploadFile

from opsroom import api
from opsroom.campaign_folder import Folder
from opsroom.campaign_folder.keys import SeatKey
from opsroom.campaign_folder.names import name_of
from opsroom.engine.campaign import Campaign
from opsroom.engine.play.view import Entry, View
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.engine.rules.boards import Place
from opsroom.web.hosting import own

Fields: TypeAlias = ImmutableMultiDict[str, str]

ALL_SEEING = "umpire"
"""What the host's addresses say in place of a seat."""

PASS = "passed_to"
"""The cookie that names the seat which is behind the curtain."""

_LINES_OF_NEWS = 60
MOST_FIELDS, LONGEST_FIELD = 5000, 8 * 1024 * 1024


class Eyes(TypedDict):
    seat: str | None
    umpire: bool


@dataclass(frozen=True)
class PageData:
    """All that a live page is made from."""

    view: View
    news: list[Entry]
    draft_owners: dict[str | None, str]
    """By seat, the name under which a browser keeps what its player has half entered."""

    @property
    def version(self) -> str:
        """A digest of what the viewer may see, so that no secret can change it.

        It is the same for a brief view. Whatever changes the rest is told in the news.
        """
        view = self.view
        beside = [each for each in view.boards if each.place is not Place.APART]
        at_hand = [(each.id, each.form) for each in view.actions if each.at_hand]
        news = [(entry.step, entry.text) for entry in self.news]
        seen = repr((replace(view, boards=beside, actions=[]), at_hand, news))
        return blake2b(seen.encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class RequestContext:
    path: Path
    seat: str | None = None
    """The seat whose eyes these are, or None for eyes that see everything."""
    key: SeatKey | None = None
    """The seat's key that the request came with, or None for the host."""
    umpire: bool = False
    """The host keeps his powers in a seat's view, and what he enters for a seat is marked."""
    passed: bool = False
    """The host's device has been passed to this seat from behind the curtain."""
    chosen: bool = False
    """He has asked to see everything of a campaign whose pages otherwise keep its secrets."""
    opened: Campaign | None = None
    """The campaign, inside a `kept_open` block."""

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def is_host(self) -> bool:
        return self.key is None

    @property
    def is_shared(self) -> bool:
        """One device lies on the table, showing only what everyone may see."""
        return self.is_host and self.seat == SPECTATOR

    @property
    def has_powers(self) -> bool:
        return self.is_host and not self.passed

    @property
    def may_write_up(self) -> bool:
        return self.is_host or self.seat != SPECTATOR

    @property
    def author(self) -> str | None:
        """The seat whose write-ups these are. Those from the shared view are the umpire's."""
        return None if self.is_shared else self.seat

    @property
    def query(self) -> dict[str, object]:
        """What an address needs in order to keep to the same eyes."""
        if not self.is_host:
            return {}
        if self.seat:
            return {"seat": self.seat} | ({"passed": 1} if self.passed else {})
        return {"seat": ALL_SEEING} if self.chosen else {}

    @property
    def eyes(self) -> Eyes:
        return Eyes(seat=self.seat, umpire=self.umpire)

    @cached_property
    def home(self) -> str:
        return own(self.key.path if self.key else f"/campaigns/{quote(self.name, safe='')}")

    def open(self) -> AbstractContextManager[Campaign]:
        """Call this inside the route: a connection belongs to the thread that made it."""
        return nullcontext(self.opened) if self.opened else api.open_campaign(self.path)

    @contextmanager
    def kept_open(self) -> Iterator["RequestContext"]:
        """The same context, which opens the file once for all that is done in the block."""
        with self.open() as campaign:
            yield replace(self, opened=campaign)

    def look(self) -> PageData:
        with self.open() as campaign, campaign.reading():
            return self.look_at(campaign, brief=True)

    def look_at(self, campaign: Campaign, *, brief: bool) -> PageData:
        view = campaign.show(**self.eyes, brief=brief)
        news = campaign.log(seat=self.seat, last=_LINES_OF_NEWS)
        holders = [(None, ALL_SEEING), *campaign.seat_fingerprints().items()]
        owners = {seat: f"{campaign.fingerprint}/{holder}" for seat, holder in holders}
        return PageData(view, news, owners)

    def url(self, *page: str, **query: object) -> str:
        """A link within the campaign, which keeps to the same eyes unless told otherwise."""
        query = query if "seat" in query else self.query | query
        kept = tuple((name, str(value)) for name, value in query.items() if value)
        return self.home + _encoded(page, kept)


@lru_cache(maxsize=512)
def _encoded(page: tuple[str, ...], query: tuple[tuple[str, str], ...]) -> str:
    """The end of an address. It is cached, because every page has the same few dozen links."""
    path = "".join(f"/{quote(part, safe='')}" for part in page)
    return f"{path}?{urlencode(query)}" if query else path


async def _folder(request: Request) -> Folder:
    """FastAPI would hand a plain function to another thread, which takes longer than this does."""
    folder: Folder = request.app.state.folder
    return folder


TheFolder: TypeAlias = Annotated[Folder, Depends(_folder)]


def path_of(folder: Folder, name: str) -> Path:
    if not (path := folder.campaigns.paths().get(unicodedata.normalize("NFC", name))):
        raise HTTPException(404, f"There is no campaign called {name}.")
    return path


def campaign_named(folder: Folder, name: str | None) -> AbstractContextManager[Campaign | None]:
    """The open campaign of that name, for the host, or None if no name is given."""
    return api.open_campaign(path_of(folder, name)) if name else nullcontext()


def context_for(
    request: Request, name: str | None, seat: str, *, passed: bool = False
) -> RequestContext:
    """A seat's key settles both the campaign and the seat. Only the host may choose them."""
    folder: Folder = request.app.state.folder
    if key := request.state.key:
        if name not in (None, key.campaign) or seat not in ("", key.seat):
            raise HTTPException(403, "That key is to one seat of one campaign, and not to this.")
        return RequestContext(key.file, key.seat, key)
    path = path_of(folder, name or "")
    if seat not in ("", ALL_SEEING):
        return RequestContext(path, seat, umpire=True, passed=passed)
    entry = folder.campaigns.entry(path)
    # Until links are given out he is taken to be playing every seat himself.
    return RequestContext(path, umpire=folder.keys.are_out(entry.id), chosen=bool(entry.is_shared))


def context_of(request: Request) -> RequestContext:
    """The eyes that a page is shown to. A shared campaign's secrets take a deliberate choice."""
    name = request.path_params.get("name")
    seat, passed = request.query_params.get("seat", ""), "passed" in request.query_params
    if passed and request.cookies.get(PASS) != seat:
        return context_for(request, name, SPECTATOR)
    context = context_for(request, name, seat, passed=passed)
    return context_for(request, name, SPECTATOR) if context.chosen and not seat else context


async def page_context(request: Request) -> RequestContext:
    """A seat's key has settled it already. The host's takes files to be read, and so a thread."""
    return (
        context_of(request) if request.state.key else await run_in_threadpool(context_of, request)
    )


class Upload(NamedTuple):
    name: str
    content: bytes


async def form_in(request: Request) -> AsyncIterator[FormData]:
    async with request.form(
        max_files=1, max_fields=MOST_FIELDS, max_part_size=LONGEST_FIELD
    ) as form:
        yield form


async def _posted(form: Annotated[FormData, Depends(form_in)]) -> Fields:
    return ImmutableMultiDict([(name, v) for name, v in form.multi_items() if isinstance(v, str)])


async def _uploaded(form: Annotated[FormData, Depends(form_in)]) -> Upload | None:
    file = form.get("upload")
    if not (isinstance(file, UploadFile) and file.filename):
        return None
    return Upload(file.filename, await file.read())


Context: TypeAlias = Annotated[RequestContext, Depends(page_context)]
Posted: TypeAlias = Annotated[Fields, Depends(_posted)]
Uploaded: TypeAlias = Annotated[Upload | None, Depends(_uploaded)]
