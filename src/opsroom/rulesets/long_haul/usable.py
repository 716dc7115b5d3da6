"""What house rules may put in the tables, beyond what each has as printed."""

from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import AllowedValues
from opsroom.rulesets.long_haul.casualties import Escape
from opsroom.rulesets.long_haul.encounter import Task
from opsroom.rulesets.long_haul.pilots import Quality


def usable(rulebook: Rulebook) -> dict[str, AllowedValues]:
    return {
        "*-mission-*": [task for task in Task if task is not Task.DUEL],
        "quality-*": list(Quality),
        "bail-out-*": [escape for escape in Escape if escape is not Escape.BAILED_OUT],
        "raf-nationality*": str,
        "malfunction": str,
        "first-sighting": range(-99, 1000),
        "criticals-a-batch": range(1, 100),
        "junior-again": range(1, 100),
        "jabos-*": range(1, 13),
        "vic": range(1, 13),
    }
