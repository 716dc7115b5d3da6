"""What came of each form that was sent, for a page whose connection was cut before the reply.

A page sends a ticket of its own making in the header `Ticket`, and can later ask after it.
"""

import secrets
from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from fastapi import APIRouter, Request
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

RUN = secrets.token_hex(4)
"""Every ticket begins with this, so that one from before a restart is known for what it is."""

_RECEIPTS_KEPT, _LONGEST_TICKET = 200, 100

router = APIRouter()


class Outcome(StrEnum):
    SAVED = "saved"
    NOT_SAVED = "not saved"
    UNDER_WAY = "under way"
    FORGOTTEN = "forgotten"


@dataclass(frozen=True)
class Receipt:
    outcome: Outcome
    address: str | None = None
    """Where a form that was saved leads on to."""


Kept: TypeAlias = dict[Hashable, dict[str, Receipt]]
"""The receipts of each key apart, so that no seat's can crowd out another's."""


class Receipts:
    """Middleware. Every form that changes something answers with an address to go on to."""

    def __init__(self, app: ASGIApp, kept: Kept) -> None:
        self._app = app
        self._kept = kept

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        ticket = Headers(scope=scope).get("ticket") if scope.get("method") == "POST" else None
        if not ticket or len(ticket) > _LONGEST_TICKET:
            await self._app(scope, receive, send)
            return
        state = scope["state"]
        state["receipt"] = Receipt(Outcome.NOT_SAVED)

        async def send_and_watch(message: Message) -> None:
            headers = Headers(raw=message.get("headers", []))
            if address := headers.get("location") or headers.get("content-location"):
                state["receipt"] = Receipt(Outcome.SAVED, address)
            await send(message)

        own = self._kept.setdefault(state["key"], {})
        own[ticket] = Receipt(Outcome.UNDER_WAY)
        try:
            await self._app(scope, receive, send_and_watch)
        finally:
            own[ticket] = state["receipt"]
            for old in list(own)[:-_RECEIPTS_KEPT]:
                own.pop(old, None)


def mark_as_saved(request: Request) -> None:
    """Record that a form has taken effect, in case the work on its reply then fails."""
    request.state.receipt = Receipt(Outcome.SAVED)


@router.get("/receipts/{ticket}")
def receipt_for(request: Request, ticket: str) -> Receipt:
    kept: Kept = request.app.state.receipts
    never_came = Outcome.NOT_SAVED if ticket.startswith(RUN) else Outcome.FORGOTTEN
    return kept.get(request.state.key, {}).get(ticket, Receipt(never_came))
