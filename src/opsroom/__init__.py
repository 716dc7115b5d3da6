"""Opsroom: the umpire and adjutant for tabletop air-war campaigns.

The public API is the names below and those in `opsroom.kit`. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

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
    "rules",
    "simulate",
    "start_template",
]

if TYPE_CHECKING:
    from opsroom.api import (
        export,
        house_template,
        import_roster,
        list_rulesets,
        new,
        odds,
        rules,
        simulate,
        start_template,
    )
    from opsroom.api import open_campaign as open  # noqa: A004
    from opsroom.engine.campaign import Campaign
else:

    def __getattr__(name: str) -> object:
        """The engine loads on first use, so that the command line can print its help without it."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("opsroom.api"), "open_campaign" if name == "open" else name)

    def __dir__() -> list[str]:
        return __all__
