"""The JSON API under `/api`: the same operations as the command line, in the same shapes."""

from fastapi import APIRouter, Depends
from fastapi.security import HTTPBearer

from opsroom.web.json_api import campaigns, club, correcting, hosting, playing, story
from opsroom.web.json_api.calls import host_only
from opsroom.web.json_api.shapes import Refusal

DESCRIPTION = """
Send a key as a bearer token. A seat's key is the last part of its link, and opens that seat of that
campaign; `/api/me` says which. The host's key is in the link that Opsroom prints when it starts.

To play, get the campaign, and post an answer to each of its `questions`. Each gives the JSON Schema
of an answer and a `suggested` one, and all take `"auto"`. `live` says when to look again.
"""

# The guard has checked the key already. This only declares it in the description.
router = APIRouter(
    dependencies=[Depends(HTTPBearer(auto_error=False))],
    responses={"4XX": {"model": Refusal, "description": "Refused, and nothing has changed."}},
)
for routes in (playing, story):
    router.include_router(routes.router, tags=["Any key"])
for routes in (campaigns, club, hosting, correcting):
    router.include_router(routes.router, tags=["The host's key"], dependencies=[Depends(host_only)])
