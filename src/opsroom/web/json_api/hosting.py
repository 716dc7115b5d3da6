"""The routes that only the host's key opens."""

from fastapi import APIRouter, HTTPException, Request

from opsroom import api
from opsroom.engine.codec import Json
from opsroom.web.invitations import origins
from opsroom.web.json_api.calls import Calling, Moving, OnlyOnce
from opsroom.web.json_api.shapes import Absence, AutoPlay, Listed, NewCampaign, Seat, Shown
from opsroom.web.keys import SeatKey, new_secret
from opsroom.web.visit import TheShelf

router = APIRouter()


@router.get("/campaigns")
def list_campaigns(shelf: TheShelf) -> list[Listed]:
    """The last played comes first."""
    return [
        Listed(
            name=each.name,
            ruleset=each.view.ruleset if each.view else None,
            finished=each.view.finished if each.view else None,
            trouble=each.trouble,
        )
        for each in shelf.listing()
    ]


@router.post("/campaigns", status_code=201)
def start_a_campaign(shelf: TheShelf, once: OnlyOnce, new: NewCampaign) -> Listed:
    """It is played up to its first question."""

    def start() -> Listed:
        path = shelf.path_for_new(new.name)
        api.new(path=path, **new.model_dump(exclude={"name"})).close()
        return Listed(name=path.stem, ruleset=new.ruleset, finished=False, trouble="")

    return once(start)


@router.post("/campaigns/{name}/auto", response_model=Shown)
def auto_play(mover: Moving, how_far: AutoPlay) -> Json:
    """Let every question answer itself."""
    if [how_far.missions is not None, how_far.until is not None, how_far.to_end].count(True) != 1:
        raise HTTPException(400, "Give one of missions, until and to_end.")
    return mover.make(
        lambda campaign: campaign.auto(missions=how_far.missions, until=how_far.until)
    )


@router.get("/campaigns/{name}/seats")
def list_seats(request: Request, shelf: TheShelf, visit: Calling) -> list[Seat]:
    """Each seat's key and link, and the spectators'."""
    return [_seat(key, name, request) for key, name in shelf.keys_to(visit.path).items()]


@router.put("/campaigns/{name}/seats/{whose}/absence", response_model=Shown)
def set_absence(mover: Moving, whose: str, absence: Absence) -> Json:
    """While a seat is absent, it plays itself."""
    return mover.make(lambda campaign: campaign.set_absent(whose, absence.absent))


@router.post("/campaigns/{name}/seats/{whose}/key")
def reissue_a_key(
    request: Request, shelf: TheShelf, visit: Calling, once: OnlyOnce, whose: str
) -> Seat:
    """The old one stops working."""

    def reissue() -> Seat:
        key = shelf.change_key(visit.path, whose, new_secret())
        return _seat(key, shelf.keys_to(visit.path)[key], request)

    return once(reissue)


@router.delete("/campaigns/{name}/seats/{whose}/key", status_code=204)
def revoke_a_key(shelf: TheShelf, visit: Calling, whose: str) -> None:
    """The seat has none until one is reissued."""
    shelf.change_key(visit.path, whose, None)


def _seat(key: SeatKey, name: str, request: Request) -> Seat:
    link = origins(request)[0] + key.path if key.secret else None
    return Seat(seat=key.seat, name=name, key=key.secret, link=link)
