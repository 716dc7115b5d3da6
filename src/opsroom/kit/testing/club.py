"""Making a campaign a club's own, as the suite does to every rule set that has a roster."""

from contextlib import suppress
from io import BytesIO

from PIL import Image

from opsroom import api
from opsroom.airwar.missions.shelf import COLLECTION
from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import NotAllowed
from opsroom.engine.rules.questions import Choice, Form

SKILLS = {"Marksman": "Roll a miss again.", "Lucky": "Ignore one hit."}


def picture(colour: str = "navy", kind: str = "PNG") -> bytes:
    Image.new("RGB", (60, 80), colour).save(written := BytesIO(), kind)
    return written.getvalue()


def add_players(campaign: Campaign, each_side: int) -> list[str]:
    """Have some players join every side and share out its pilots. Gives their seats."""
    form = next(each.form for each in campaign.show().actions if each.id == "join")
    assert isinstance(form, Form)
    teams, names = form.fields["team"], []
    assert isinstance(teams, Choice)
    for team in teams.options:
        for letter in "ABCDEFGH"[:each_side]:
            names.append(name := f"{letter} of {team.id}"[:30])
            campaign.act("join", {"name": name, "team": team.id})
        # Some rule sets deal out the pilots themselves.
        with suppress(NotAllowed):
            campaign.act("share", seat=team.id)
    return [seat for seat, name in campaign.show().seat_names.items() if name in names]


def add_skills_and_a_shelf(campaign: Campaign) -> None:
    """A skill for every kill, and two models a side."""
    shape = campaign._game.rules.rulebook.catalogues[COLLECTION]
    usual = {column: shape.if_blank.get(column) for column in shape.columns}
    models = [usual | {"side": e, "name": f"Model {e}", "count": 2} for e in shape.choices["side"]]
    skills = [{"name": name, "rule": rule} for name, rule in SKILLS.items()]
    campaign.set_entries(
        {COLLECTION: {"rows": models}, "club-skills": {"rows": skills}, "kills-a-skill": 1}
    )


def hang_a_portrait(campaign: Campaign) -> str:
    """Gives the id of the man who gets it."""
    who = next(page.id for page in campaign.sheets() if page.side)
    api.set_portrait(campaign, who, picture())
    return who
