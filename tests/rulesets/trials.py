"""How the tests that every rule set gets are to play each one. One not named here gets defaults."""

from dataclasses import dataclass, field

import pytest

import opsroom


@dataclass(frozen=True)
class Trial:
    """A short campaign. Its playthrough is kept, so each way of ending should have one."""

    ruleset: str
    name: str = "default"
    options: dict = field(default_factory=dict)
    seed: int = 1
    reveals: tuple[str, ...] = ()
    """The only steps and actions whose lines may depend on another seat's secret."""
    further: bool = False
    """Another trial has its rule set, so the slow tests leave this one to `make test-all`."""

    def __str__(self):
        return f"{self.ruleset}-{self.name}"

    def start(self, path, **changes):
        given = {"seed": self.seed, "options": self.options} | changes
        campaign = opsroom.new(self.ruleset, path, **given)
        campaign.path = path
        return campaign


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
    Trial("battle-of-britain", "ten-games", reveals=("arrivals",)),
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
    Trial("air-support", "campaign", reveals=_MEETINGS),
    Trial("air-support", "one-off", {"games": 1}, reveals=_MEETINGS, further=True),
]

TRIALS = _CHOSEN + [
    Trial(ruleset)
    for ruleset in opsroom.list_rulesets()
    if all(trial.ruleset != ruleset for trial in _CHOSEN)
]

slowly_every_trial = pytest.mark.parametrize(
    "trial",
    [pytest.param(each, marks=[pytest.mark.thorough] * each.further) for each in TRIALS],
    ids=str,
)
