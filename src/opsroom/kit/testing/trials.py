"""How the suite is to play a rule set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from opsroom import api, rulesets
from opsroom.engine.campaign import Campaign
from opsroom.engine.ruleset import RuleSet


@dataclass(frozen=True)
class Trial:
    """A short campaign that comes to an end. Each way of ending should have a trial."""

    ruleset: str
    name: str = "default"
    options: Mapping[str, object] = field(default_factory=dict)
    seed: int = 1
    reveals: tuple[str, ...] = ()
    """The only steps and actions whose lines may depend on another seat's secret."""
    owing: tuple[str, ...] = ()
    """The steps at which an airman may be owed something that an import would count as given."""
    further: bool = False
    """Another trial has its rule set, so only a thorough suite gives this one the slow tests."""

    def __str__(self) -> str:
        return f"{self.ruleset}-{self.name}"

    @property
    def rules(self) -> RuleSet[Any]:
        return rulesets.load(self.ruleset)

    def start(self, path: Path, *, seed: int | None = None, dice: str = "app") -> Campaign:
        seed = self.seed if seed is None else seed
        return api.new(self.ruleset, path, seed=seed, options=self.options, dice=dice)
