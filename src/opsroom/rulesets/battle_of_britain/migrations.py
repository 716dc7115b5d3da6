"""Bringing saves of earlier versions of this rule set up to date."""

from typing import Any

from opsroom import kit


def _put_pilots_on_a_roster(position: kit.StoredPosition) -> None:
    """Version 1 had one list of pilots, the dead included."""
    war = position.state
    war["roster"] = {"serving": [], "gone": []}
    for pilot in war.pop("pilots"):
        pilot |= {"side": "raf", "missions": pilot.pop("games")}
        pilot["status"] = "killed" if pilot["killed_in"] else "serving"
        war["roster"]["gone" if pilot["killed_in"] else "serving"].append(pilot)
    # A pilot who is brought back goes to the end of the roster.
    was = position.before.state["roster"]["serving"] if position.before else []
    places = {pilot["id"]: place for place, pilot in enumerate(was)}
    war["roster"]["serving"].sort(key=lambda pilot: places.get(pilot["id"], len(places)))


def _put_players_on_rosters(position: kit.StoredPosition) -> None:
    """Version 1 had a list of players for each team, with no record of their games."""
    war, was = position.state, position.before.state if position.before else None
    teams, war["luftwaffe"] = war.pop("players"), {}
    pilots = {man["id"]: man["player"] for man in was["roster"]["serving"]} if was else {}
    raiders = was["game"]["raiders"] if was and was["game"] else []
    crews = {f"{e['name'].lower().replace(' ', '-')}-crew": e["player"] for e in raiders}
    for team, roster in (("raf", "roster"), ("luftwaffe", "luftwaffe")):
        players = [player | {"side": team} for player in teams.get(team, [])]
        earlier, ids = was[roster]["players"] if was else [], [each["id"] for each in players]
        players += [each | {"has_left": True} for each in earlier if each["id"] not in ids]
        kit.count_stored_games(position.record, players, earlier, pilots | crews, [*pilots])
        war[roster]["players"] = players


def _to_version_2(position: kit.StoredPosition) -> None:
    _put_pilots_on_a_roster(position)
    _put_players_on_rosters(position)


def _keep_the_readings_of_version_1(charter: Any) -> None:
    kit.as_it_began(charter, "damaging-hits", "Hits that leave a modelled aircraft damaged", 1)


MIGRATIONS = [kit.Migration(charter=_keep_the_readings_of_version_1, position=_to_version_2)]
