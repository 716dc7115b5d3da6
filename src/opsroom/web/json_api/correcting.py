"""The routes that put things right, or take files in. Only the host's key opens them."""

from typing import Annotated

from fastapi import APIRouter, Body

from opsroom import api
from opsroom.engine.acting import Import
from opsroom.engine.codec import Json
from opsroom.engine.pen.correction import Correction
from opsroom.web.json_api.calls import Calling, Moving
from opsroom.web.json_api.shapes import Corrected, HouseRules, Overruled, Redo, Shown

router = APIRouter()


@router.post("/campaigns/{name}/redo", response_model=Shown)
def redo(mover: Moving, how_far: Redo) -> Json:
    """Reverse the last undo, or several."""
    return mover.make(lambda campaign: campaign.redo(**how_far.model_dump()))


@router.post("/campaigns/{name}/corrections/{question}")
def correct(visit: Calling, question: str, change: Corrected) -> Correction:
    """Change an old answer, and run what followed again. 409 if later play would not stand."""
    with visit.open() as campaign:
        return campaign.correct(question, **change.model_dump(), seat=visit.seat)


@router.post("/campaigns/{name}/overrulings/{roll}")
def overrule(visit: Calling, roll: str, change: Overruled) -> Correction:
    """Give a roll another outcome, and run what followed again."""
    with visit.open() as campaign:
        return campaign.overrule(roll, **change.model_dump(), seat=visit.seat)


@router.put("/campaigns/{name}/house", response_model=Shown)
def set_house_rules(mover: Moving, house: HouseRules) -> Json:
    """Play by these from now on, in place of any earlier ones."""
    return mover.make(lambda campaign: campaign.set_house(house.text, why=house.why))


@router.post("/campaigns/{name}/import")
def import_a_roster(
    visit: Calling,
    roster: Annotated[bytes, Body(media_type="application/octet-stream")],
    side: str | None = None,
    dry_run: bool = False,
) -> Import:
    """The body is a CSV, TSV, xlsx or ods file."""
    with visit.open() as campaign:
        return api.import_roster(campaign, roster, side=side, dry_run=dry_run, seat=visit.seat)
