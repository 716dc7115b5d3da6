"""What the API's routes are handed, and how they make a move."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeAlias, TypeVar
from uuid import uuid4

from fastapi import Body, Depends, Header, HTTPException, Query, Request

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.web.access.request_context import RequestContext, context_for
from opsroom.web.forms.idempotency import Once

T = TypeVar("T")

Picture: TypeAlias = Annotated[bytes, Body(media_type="application/octet-stream")]

_SEAT = "For the host: see only what this seat may, and keep the umpire's powers."
_ONCE = "Send the same one again to retry a request without its being acted on twice."


def host_only(request: Request) -> None:
    if request.state.key:
        raise HTTPException(403, "Only the host's key can do that.")


def _context(
    request: Request, name: str, seat: Annotated[str, Query(description=_SEAT)] = ""
) -> RequestContext:
    return context_for(request, name, seat)


ApiContext: TypeAlias = Annotated[RequestContext, Depends(_context)]


@dataclass(frozen=True)
class Attempt:
    request: Request
    idempotency_key: Annotated[str, Header(description=_ONCE)] = ""

    def __call__(self, work: Callable[[], T]) -> T:
        """A retry gets the first attempt's result."""
        once: Once = self.request.app.state.once
        call = self.request.method, str(self.request.url), self.request.state.secret
        token = (call, self.idempotency_key or uuid4())
        return once.do(token, work)


OnlyOnce: TypeAlias = Annotated[Attempt, Depends(Attempt)]


@dataclass(frozen=True)
class Mover:
    context: ApiContext
    once: OnlyOnce

    def make(self, move: Callable[[Campaign], object]) -> Json:
        """Gives the campaign as it then stands."""
        with self.context.open() as campaign:
            # A seat that does not exist must be refused before the move, and not after it.
            campaign.show(**self.context.eyes, brief=True)
            self.once(lambda: move(campaign))
            return campaign.show(**self.context.eyes).to_json()

    def change(self, change: Callable[..., T], *, dry_run: bool, **given: Json) -> T:
        """Gives what the change reports. A preview uses up no idempotency key."""
        with self.context.open() as campaign:
            work = partial(change, campaign, **given, dry_run=dry_run, seat=self.context.seat)
            return work() if dry_run else self.once(work)


Moving: TypeAlias = Annotated[Mover, Depends(Mover)]
