"""Opsroom: the umpire and adjutant for tabletop air-war campaigns.

The public API is the names below and those in `opsroom.kit`. Everything else may change.
"""

from opsroom.api import (
    export,
    house_template,
    import_roster,
    list_rulesets,
    new,
    odds,
    par,
    rules,
    set_portrait,
    simulate,
    start_template,
    story,
    write_up,
)
from opsroom.api import open_campaign as open  # noqa: A004
from opsroom.engine.campaign import Campaign
from opsroom.engine.errors import (
    BadAnswer,
    BadFile,
    BadOption,
    BadRoster,
    BadTable,
    BrokenRule,
    CannotCorrect,
    NotAllowed,
    OpsroomError,
    QuestionClosed,
    UnknownRuleSet,
)

__all__ = [
    "BadAnswer",
    "BadFile",
    "BadOption",
    "BadRoster",
    "BadTable",
    "BrokenRule",
    "Campaign",
    "CannotCorrect",
    "NotAllowed",
    "OpsroomError",
    "QuestionClosed",
    "UnknownRuleSet",
    "export",
    "house_template",
    "import_roster",
    "list_rulesets",
    "new",
    "odds",
    "open",
    "par",
    "rules",
    "set_portrait",
    "simulate",
    "start_template",
    "story",
    "write_up",
]
