"""Opsroom: the umpire and adjutant for tabletop air-war campaigns.

The public API is the names below and those in `opsroom.kit`. Everything else may change.
"""

from opsroom.api import list_rulesets, new, odds, rules
from opsroom.api import open_campaign as open  # noqa: A004
from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import (
    BadAnswer,
    BadFile,
    BadOption,
    BadTable,
    NotAllowed,
    OpsroomError,
    QuestionClosed,
    UnknownRuleSet,
)

__all__ = [
    "BadAnswer",
    "BadFile",
    "BadOption",
    "BadTable",
    "Campaign",
    "NotAllowed",
    "OpsroomError",
    "QuestionClosed",
    "UnknownRuleSet",
    "list_rulesets",
    "new",
    "odds",
    "open",
    "rules",
]
