"""The routes for a campaign's story. Any key opens them."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response

from opsroom import api
from opsroom.engine.codec import Json
from opsroom.web.json_api.calls import ApiContext, Moving, Picture
from opsroom.web.json_api.shapes import Shown, Told, Words
from opsroom.web.pages import story as pages

router = APIRouter()


@router.get("/campaigns/{name}/story")
def story(context: ApiContext, last: Annotated[int | None, Query(ge=0, le=10**9)] = None) -> Told:
    """The account of each mission, oldest first, or of the `last` few."""
    with context.open() as campaign:
        told = api.story(campaign)
        return Told(accounts=told.accounts(last), closing=told.closing())


@router.put("/campaigns/{name}/story/{mission}", response_model=Shown)
def write_up(mover: Moving, mission: str, words: Words) -> Json:
    """Set the seat's own write-up of the account with that id, and `remove` any photographs."""
    change = partial(api.write_up, mission=mission, **words.model_dump(), seat=mover.context.author)
    return mover.make(change)


@router.post("/campaigns/{name}/story/{mission}/photographs", response_model=Shown)
def add_a_photograph(mover: Moving, mission: str, picture: Picture) -> Json:
    """Add to the seat's write-up. The body is a JPEG, PNG or WebP of up to 5 MB."""
    seat = mover.context.author
    return mover.make(partial(api.write_up, mission=mission, photographs=[picture], seat=seat))


@router.get("/campaigns/{name}/photographs/{digest}", response_class=Response)
def photograph(context: ApiContext, digest: str) -> Response:
    """A write-up's photograph, as a JPEG."""
    return pages.photograph(context, digest)
