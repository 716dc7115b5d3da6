"""Bringing saves of earlier versions of this rule set up to date."""

from typing import Any

from opsroom import kit


def _put_pilots_on_a_roster(position: kit.StoredPosition) -> None:
    """Version 1 had one list of pilots, the dead included, and a list of players for each team."""
    war, teams = position.state, position.state["players"]
    war["players"] = [player | {"side": team} for team in teams for player in teams[team]]
    war["roster"] = {"serving": [], "gone": []}
    for pilot in war.pop("pilots"):
        pilot |= {"side": "raf", "missions": pilot.pop("games"), "skills": pilot.pop("abilities")}
        pilot["status"] = "killed" if pilot["killed_in"] else "serving"
        war["roster"]["gone" if pilot["killed_in"] else "serving"].append(pilot)
    # A pilot who is brought back goes to the end of the roster.
    was = position.before.state["roster"]["serving"] if position.before else []
    places = {pilot["id"]: place for place, pilot in enumerate(was)}
    war["roster"]["serving"].sort(key=lambda pilot: places.get(pilot["id"], len(places)))


def _keep_the_readings_of_version_1(charter: Any) -> None:
    kit.as_it_began(charter, "damaging-hits", "Hits that leave a modelled aircraft damaged", 1)


MIGRATIONS = [
    kit.Migration(charter=_keep_the_readings_of_version_1, position=_put_pilots_on_a_roster)
]
