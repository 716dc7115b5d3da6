"""Finds rule sets: the folders here, and other packages' `opsroom.rulesets` entry points.

A folder's name, with hyphens, is its id, and it exports `RULES`. None is imported until needed.
"""

from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from pkgutil import iter_modules
from typing import Any, cast

from opsroom.engine.errors import UnknownRuleSet, unknown
from opsroom.engine.ruleset import RuleSet

ENTRY_POINTS = "opsroom.rulesets"


def installed() -> list[str]:
    return sorted({*_folders(), *entry_points(group=ENTRY_POINTS).names})


def load(ruleset: str) -> RuleSet[Any]:
    if folder := _folders().get(ruleset):
        return cast(RuleSet[Any], import_module(f"{__name__}.{folder}").RULES)
    for plug_in in entry_points(group=ENTRY_POINTS, name=ruleset):
        return cast(RuleSet[Any], plug_in.load())
    raise UnknownRuleSet(unknown("rule set", ruleset, installed()))


@cache
def _folders() -> dict[str, str]:
    return {module.name.replace("_", "-"): module.name for module in iter_modules(__path__)}
