"""The routes that put things right, or take files in. Only the host's key opens them."""

from typing import Annotated, TypeAlias
from urllib.parse import urlencode

from fastapi import APIRouter, Body, Query

from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import Json
from opsroom.engine.history.correction import Correction
from opsroom.engine.history.lines import LineOfPlay
from opsroom.engine.play.imports import Import
from opsroom.files.imports.decisions import Matter, answers_typed
from opsroom.files.imports.importing import Job
from opsroom.files.imports.tabs import tabs_in
from opsroom.web.json_api.calls import ApiContext, Moving
from opsroom.web.json_api.shapes import (
    Corrected,
    HouseRules,
    NewEntries,
    NewOptions,
    Overruled,
    Redo,
    Shown,
)

router = APIRouter()


@router.post("/campaigns/{name}/redo", response_model=Shown)
def redo(mover: Moving, how_far: Redo) -> Json:
    """Reverse the last undo, or several, or return to a line of play."""
    return mover.make(
        lambda campaign: campaign.redo(**how_far.model_dump(), seat=mover.context.seat)
    )


@router.get("/campaigns/{name}/lines")
def lines_of_play(context: ApiContext) -> list[LineOfPlay]:
    """Every line of play that has been left, the latest first."""
    with context.open() as campaign:
        return campaign.lines(seat=context.seat)


@router.post("/campaigns/{name}/corrections/{question}")
def correct(mover: Moving, question: str, change: Corrected) -> Correction:
    """Change an old answer, and run what followed again. 409 if later play would not stand."""
    return mover.change(Campaign.correct, question=question, **change.model_dump())


@router.post("/campaigns/{name}/overrulings/{roll}")
def overrule(mover: Moving, roll: str, change: Overruled) -> Correction:
    """Give a roll another outcome, and run what followed again."""
    return mover.change(Campaign.overrule, roll=roll, **change.model_dump())


@router.put("/campaigns/{name}/house", response_model=Shown)
def set_house_rules(mover: Moving, house: HouseRules) -> Json:
    """Play by these from now on, in place of any earlier ones."""
    return mover.make(lambda campaign: campaign.set_house(house.text, why=house.why))


@router.patch("/campaigns/{name}/house", response_model=Shown)
def set_entries(mover: Moving, new: NewEntries) -> Json:
    """Replace some entries of the rulebook from now on, and keep all other house rules."""
    return mover.make(lambda campaign: campaign.set_entries(new.entries, why=new.why))


@router.patch("/campaigns/{name}/options", response_model=Shown)
def set_options(mover: Moving, new: NewOptions) -> Json:
    """Change some options from now on. More days, missions or games reopen a finished campaign."""
    return mover.make(lambda campaign: campaign.set_options(new.options, why=new.why))


_Answers: TypeAlias = Annotated[list[str] | None, Query(description="Any number, each KEY=VALUE.")]


@router.post("/campaigns/{name}/import")
def import_a_roster(
    mover: Moving,
    roster: Annotated[bytes, Body(media_type="application/octet-stream")],
    side: str | None = None,
    dry_run: bool = False,
    columns: _Answers = None,
    rows: _Answers = None,
    names: _Answers = None,
    values: _Answers = None,
    tabs: _Answers = None,
    into: str | None = None,
    suggested: bool = False,
) -> Import:
    """Import a roster. The body is a CSV, TSV, xlsx or ods file. A refusal says what to add."""
    given = {
        Matter.COLUMN: columns,
        Matter.ROW: rows,
        Matter.NAME: names,
        Matter.VALUE: values,
        Matter.TAB: tabs,
    }

    def run(campaign: Campaign, *, dry_run: bool, seat: str | None) -> Import:
        job = Job(tabs_in(roster), answers_typed(given), side, into, seat)
        return job.run(campaign, _in_a_query, suggested=suggested, dry_run=dry_run)

    return mover.change(run, dry_run=dry_run)


def _in_a_query(name: str, key: str, value: str) -> str:
    return urlencode({f"{name}s": f"{key}={value}"} if key else {name: value or "true"}, safe="=:")
