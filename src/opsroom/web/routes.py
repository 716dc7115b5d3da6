"""Every page, and the addresses that it is mounted at. The server and the browser both use it."""

from collections.abc import Callable

from fastapi import APIRouter, FastAPI

from opsroom.campaign_folder import Folder
from opsroom.web import errors
from opsroom.web.background import Background
from opsroom.web.forms import receipts
from opsroom.web.forms.idempotency import Once
from opsroom.web.pages import (
    corrections,
    editor,
    forecasts,
    home,
    house,
    importing,
    moves,
    pilots,
    powers,
    reading,
    rules,
    seats,
    shelf,
    starting,
    story,
    transfers,
)

AS_HOST, AS_A_SEAT = "/campaigns/{name}", "/seat/{key}"

# Routes are tried in turn, so those that every answer needs come first in each of these.
_FOR_ANY_SEAT = [
    moves.router,
    reading.router,
    pilots.router,
    story.router,
    transfers.for_any_seat,
    forecasts.router,
]
_EDITING_RULES = [rules.for_any_seat, rules.for_the_host, editor.router]

THE_HOSTS: dict[str, list[APIRouter]] = {
    AS_HOST: [
        *_FOR_ANY_SEAT,
        powers.router,
        seats.router,
        corrections.router,
        forecasts.for_the_host,
    ],
    f"{AS_HOST}/rules": _EDITING_RULES,
    "/rules/{ruleset}": [forecasts.router, *_EDITING_RULES],
    "": [
        home.router,
        starting.router,
        house.router,
        shelf.router,
        transfers.for_the_host,
        importing.router,
        receipts.router,
    ],
}
A_SEATS: dict[str, list[APIRouter]] = {
    AS_A_SEAT: [*_FOR_ANY_SEAT, receipts.router],
    f"{AS_A_SEAT}/rules": [rules.for_any_seat],
}


def equip(
    app: FastAPI, folder: Folder, background: Background, plain_jpeg: Callable[[bytes, int], bytes]
) -> None:
    """Give an app what those pages need. `plain_jpeg` makes a picture fit to keep."""
    app.state.folder, app.state.once, app.state.receipts = folder, Once(), {}
    app.state.background, app.state.plain_jpeg = background, plain_jpeg
    for kind in errors.HANDLED:
        app.add_exception_handler(kind, errors.handle)
    app.add_middleware(receipts.Receipts, kept=app.state.receipts)
