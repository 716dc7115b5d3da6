"""What the API's routes are handed, and how they make a move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeAlias
from uuid import uuid4

from fastapi import Depends, Header, HTTPException, Query, Request

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.web.visit import Visit, visit_to

_SEAT = "For the host: see only what this seat may, and keep the umpire's powers."
_ONCE = "Send the same one again to retry a request without its being acted on twice."


def host_only(request: Request) -> None:
    if request.state.key:
        raise HTTPException(403, "Only the host's key can do that.")


def _visit(
    request: Request, name: str, seat: Annotated[str, Query(description=_SEAT)] = ""
) -> Visit:
    return visit_to(request, name, seat)


Calling: TypeAlias = Annotated[Visit, Depends(_visit)]


@dataclass(frozen=True)
class Mover:
    request: Request
    visit: Calling
    idempotency_key: Annotated[str, Header(description=_ONCE)] = ""

    def make(self, move: Callable[[Campaign], object]) -> Json:
        """Gives the campaign as it then stands."""
        token = (self.request.url.path, self.visit.seat, self.idempotency_key or uuid4())
        with self.visit.open() as campaign:
            # A seat that does not exist must be refused before the move, and not after it.
            campaign.show(**self.visit.eyes, brief=True)
            self.request.app.state.once.do(token, lambda: move(campaign))
            return campaign.show(**self.visit.eyes).to_json()


Moving: TypeAlias = Annotated[Mover, Depends(Mover)]
