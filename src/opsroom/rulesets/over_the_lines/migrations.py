"""Bringing saves of earlier versions of this rule set up to date."""

from opsroom.engine.migration import Migration, StoredPosition


def _say_what_each_action_did(position: StoredPosition) -> None:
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


MIGRATIONS = [Migration(position=_say_what_each_action_did)]
