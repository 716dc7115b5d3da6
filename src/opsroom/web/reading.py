"""The pages of a campaign. None of them changes it."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response

from opsroom.engine.boards import cards_on
from opsroom.engine.journal import Tone
from opsroom.engine.viewer import SPECTATOR
from opsroom.web.responses import page
from opsroom.web.visit import PASS, TheFolder, Visit, Visiting

router = APIRouter()

_LINES_TO_A_PAGE = 300


@router.get("")
def play(folder: TheFolder, visit: Visiting) -> Response:
    response = page("play.html", visit)
    if visit.holds_the_pen:
        response.delete_cookie(PASS, path=visit.home)
        if visit.seat:
            folder.campaigns.set_shared(visit.path)
    return response


@router.get("/boards")
def boards(visit: Visiting) -> Response:
    return page("boards.html", visit)


@router.get("/pilots")
def pilots(visit: Visiting) -> Response:
    return page("pilots.html", visit)


@router.get("/pilots/{pilot}")
def pilot(visit: Visiting, pilot: str) -> Response:
    with visit.open() as campaign:
        shown = campaign.show(seat=visit.seat).boards
        record = [entry for entry in campaign.log(seat=visit.seat) if pilot in entry.mentions]
    cards = [card for board in shown for card in cards_on(board) or () if card.id == pilot]
    if not cards:
        raise HTTPException(404, "There is no such pilot on the boards.")
    victories = [e for e in record if e.tone is Tone.KILL and next(iter(e.mentions)) == pilot]
    fullest = max(cards, key=lambda card: len(card.facts))
    return page("pilot.html", visit, card=fullest, record=record, victories=victories)


@router.get("/actions")
def actions(visit: Visiting) -> Response:
    return page("actions.html", visit)


@router.get("/rules")
def rules(visit: Visiting) -> Response:
    with visit.open() as campaign:
        in_force = campaign.rules()
    return page("rules.html", visit, rules=in_force)


@router.get("/journal")
def journal(visit: Visiting, back: Annotated[int, Query(ge=0, le=10_000)] = 0) -> Response:
    """`back` counts pages from the latest."""
    later = back * _LINES_TO_A_PAGE
    with visit.open() as campaign:
        entries = campaign.log(seat=visit.seat, last=later + _LINES_TO_A_PAGE + 1)
    entries = entries[: max(0, len(entries) - later)]
    more = len(entries) > _LINES_TO_A_PAGE
    return page("journal.html", visit, entries=entries[-_LINES_TO_A_PAGE:], back=back, more=more)


@router.get("/hall")
def hall(visit: Visiting) -> Response:
    """The big screen is read by the whole room, whoever opens it."""
    if visit.is_host:
        return page("hall.html", Visit(visit.path, SPECTATOR, umpire=True))
    if visit.seat != SPECTATOR:
        raise HTTPException(403, "The big screen opens from the spectators' link, or the umpire's.")
    return page("hall.html", visit)


@router.get("/sheets")
def sheets(visit: Visiting, of: str = "") -> Response:
    """Whoever sees everything can print any side's sheets without leaving his own view."""
    side = of if of and not visit.seat else visit.seat
    with visit.open() as campaign:
        return page("sheets.html", visit, side=side, boards=campaign.show(seat=side).boards)
