"""How the tests that every rule set gets are to play each one. One not named here gets defaults."""

import opsroom
from opsroom.kit.testing import Trial

_MEETINGS = ("arrivals", "interception", "attack", "leaving")
_CHOSEN = [
    Trial("wings-of-war", "stood-down", {"days": 6}, further=True),
    Trial(
        "wings-of-war",
        "disbanded",
        {"machines": 3, "side": "central", "days": 15},
        seed=3,
        further=True,
    ),
    Trial(
        "wings-of-war",
        "head-to-head",
        {"head_to_head": True, "days": 4, "machines": 6},
        reveals=("take-off", "briefing", "debrief"),
    ),
    Trial("battle-of-britain", "ten-games", reveals=("arrivals",), owing=("experience",)),
    Trial("over-the-lines", "random", {"players": 5, "missions": 6}, reveals=("pilots",)),
    Trial(
        "over-the-lines",
        "sequential",
        {"players": 2, "missions": 7, "seasons": "sequential", "entente": "french"},
        reveals=("pilots",),
        further=True,
    ),
    Trial(
        "long-haul",
        "september-1940",
        {"campaign": "II", "pilots": 3},
        reveals=("sighting", "briefing"),
    ),
    Trial("league", "great-war", {"players": 6, "games": 7}),
    Trial("league", "approved", {"players": 1, "games": 3, "approval": True}, further=True),
    Trial(
        "over-the-lines",
        "two-tables",
        {"players": 5, "missions": 5, "tables": 2},
        reveals=("pilots",),
        further=True,
    ),
    Trial("air-support", "campaign", reveals=_MEETINGS),
    Trial("air-support", "one-off", {"games": 1}, reveals=_MEETINGS, further=True),
]

TRIALS = _CHOSEN + [
    Trial(ruleset)
    for ruleset in opsroom.list_rulesets()
    if all(trial.ruleset != ruleset for trial in _CHOSEN)
]
