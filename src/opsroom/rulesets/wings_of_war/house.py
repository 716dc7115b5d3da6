"""What house rules may put in the tables, and what they must not leave out."""

from collections.abc import Iterator

from opsroom import kit

from .rules.preparation import models_question
from .state import Side

CHAPTERS = {
    "Setting up": ["collection", "scale-to-the-shelf"],
    "Orders and contact": ["assignments", "mission", "first-pick", "contact", "scramble*"],
    "Setting the table": [
        "enemy-strength",
        "entry-edge",
        "edge-section",
        "drop",
        "objective-inches",
    ],
    "Reputation": ["*-points", "ace-kills"],
    "The evening": ["survival", "recovery", "delivery-days", "grant-machines"],
    "The end": ["verdicts"],
}
"""The headings of the Rules page, in the order of play."""


def allowed_values(rulebook: kit.Rulebook) -> dict[str, kit.AllowedValues]:
    return {
        "scramble-mission": str,
        "assignments": range(1, 9),
        "enemy-strength": range(61),
        "recovery": range(1, 1000),
        "delivery-days": range(1, 1000),
        "grant-machines": range(1, 61),
        "scale-to-the-shelf": range(2),
        "*-points": range(-99, 1000),
    }


def table_faults(rulebook: kit.Rulebook) -> Iterator[str]:
    for side in Side:
        try:
            models_question(side, rulebook).suggestion()
        except kit.BadAnswer as error:
            yield f"In collection, for the side {side}: {error}"
    if not rulebook.catalogues["verdicts"].rows:
        yield "In verdicts: there must be at least one row."
