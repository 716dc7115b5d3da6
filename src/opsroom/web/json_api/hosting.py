"""The routes that only the host's key opens."""

from fastapi import APIRouter, HTTPException, Request

from opsroom.campaign_folder.keys import SeatKey, new_secret
from opsroom.engine.codec import Json
from opsroom.web.access.invitations import origins
from opsroom.web.access.request_context import TheFolder
from opsroom.web.json_api.calls import ApiContext, Moving, OnlyOnce
from opsroom.web.json_api.shapes import Absence, AutoPlay, Seat, Shown

router = APIRouter()


@router.post("/campaigns/{name}/auto", response_model=Shown)
def auto_play(mover: Moving, how_far: AutoPlay) -> Json:
    """Let every question answer itself."""
    if [how_far.missions is not None, how_far.until is not None, how_far.to_end].count(True) != 1:
        raise HTTPException(400, "Give one of missions, until and to_end.")
    return mover.make(
        lambda campaign: campaign.auto(missions=how_far.missions, until=how_far.until)
    )


@router.get("/campaigns/{name}/seats")
def list_seats(request: Request, folder: TheFolder, context: ApiContext) -> list[Seat]:
    """Each seat's key and link, and the spectators'."""
    return [_seat(key, name, request) for key, name in folder.keys.to_seats(context.path).items()]


@router.put("/campaigns/{name}/seats/{whose}/absence", response_model=Shown)
def set_absence(mover: Moving, whose: str, absence: Absence) -> Json:
    """While a seat is absent, it plays itself."""
    return mover.make(lambda campaign: campaign.set_absent(whose, absence.absent))


@router.post("/campaigns/{name}/seats/{whose}/key")
def reissue_a_key(
    request: Request, folder: TheFolder, context: ApiContext, once: OnlyOnce, whose: str
) -> Seat:
    """Give a seat a new key. The old one stops working."""

    def reissue() -> Seat:
        key = folder.keys.change(context.path, whose, new_secret())
        return _seat(key, folder.keys.to_seats(context.path)[key], request)

    return once(reissue)


@router.delete("/campaigns/{name}/seats/{whose}/key", status_code=204)
def revoke_a_key(folder: TheFolder, context: ApiContext, whose: str) -> None:
    """Revoke a seat's key. The seat has none until one is reissued."""
    folder.keys.change(context.path, whose, None)


def _seat(key: SeatKey, name: str, request: Request) -> Seat:
    link = origins(request)[0] + key.path if key.secret else None
    return Seat(seat=key.seat, name=name, key=key.secret, link=link)
