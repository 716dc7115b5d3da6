"""Bringing saves of earlier versions of this rule set up to date."""

from typing import Any

from opsroom import kit


def _say_what_each_action_did(position: kit.StoredPosition) -> None:
    """In version 1, `sit-out` also brought a player back, and no seat knew who had joined it."""
    if not (before := position.before):
        return
    position.joined = dict(before.joined)
    players = {player["id"]: player for player in position.state["players"]}
    for deed in (each for each in position.record["deeds"] if not each["lapsed"]):
        if deed["action"] == "sit-out" and players[deed["given"]]["attendance"] == "present":
            deed["given"] += "-back"
        if deed["action"] == "join" and len(players) > len(before.state["players"]):
            position.joined[list(players)[-1]] = deed["given"]


def _put_men_on_rosters(position: kit.StoredPosition) -> None:
    """Version 1 had one list of everybody, and wrote the sides with capitals."""
    war = position.state
    men, mission = war.pop("crewmen").values(), war["mission"]
    war["teams"] = {side.lower(): team for side, team in war["teams"].items()}
    if mission:
        mission["aggressor"] = mission["aggressor"].lower()
        mission["forces"] = {side.lower(): force for side, force in mission["forces"].items()}
    for each in (*war["players"], *war["teams"].values()):
        each["side"] = each["side"].lower()
    for man in men:
        man |= {"status": man.pop("standing"), "missions": man.pop("sorties")}
        man["kills"] = man.pop("victories")
        man["side"] = "german" if man["nation"] == "german" else "entente"
    for side, team in war["teams"].items():
        # A man who is brought back goes to the end of the roster.
        was = position.before.state["teams"][side]["roster"]["serving"] if position.before else []
        places = {man["id"]: place for place, man in enumerate(was)}
        own = [man for man in men if man["side"] == side]
        serving = [man for man in own if man["status"] in ("serving", "borrowed")]
        serving.sort(key=lambda man: places.get(man["id"], len(places)))
        gone = [man for man in own if man["status"] not in ("serving", "borrowed")]
        team["roster"] = {"serving": serving, "gone": gone}


def _count_each_players_games(position: kit.StoredPosition) -> None:
    players, before = position.state["players"], position.before
    for player in players:
        player["has_left"] = player["attendance"] == "left"
    if before:
        men = (man for team in before.state["teams"].values() for man in team["roster"]["serving"])
        flown_by = {man["id"]: man["player"] for man in men if man["player"]}
        kit.count_stored_games(
            position.record, players, before.state["players"], flown_by, [*flown_by]
        )


def _to_version_2(position: kit.StoredPosition) -> None:
    _say_what_each_action_did(position)
    _put_men_on_rosters(position)
    _count_each_players_games(position)


def _rate_types_by_age_alone(charter: Any) -> None:
    kit.as_it_began(charter, "types", "Types that stand out from their day", [])


MIGRATIONS = [kit.Migration(charter=_rate_types_by_age_alone, position=_to_version_2)]
