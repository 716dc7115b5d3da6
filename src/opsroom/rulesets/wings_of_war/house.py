"""What house rules may put in the tables, and what they must not leave out."""

from collections.abc import Iterator

from opsroom import kit

from .rules.preparation import models_question
from .state import Side


def allowed_values(rulebook: kit.Rulebook) -> dict[str, kit.AllowedValues]:
    return {
        "scramble-mission": str,
        "assignments": range(1, 9),
        "enemy-strength": range(61),
        "recovery": range(1, 1000),
        "delivery-days": range(1, 1000),
        "grant-machines": range(1, 61),
        "*-points": range(-99, 1000),
    }


def table_faults(rulebook: kit.Rulebook) -> Iterator[str]:
    for side in Side:
        try:
            models_question(side, rulebook).suggestion()
        except kit.BadAnswer as error:
            yield f"In collection, for the {side.called}: {error}"
    if not rulebook.catalogues["verdicts"].rows:
        yield "In verdicts: there must be at least one row."
