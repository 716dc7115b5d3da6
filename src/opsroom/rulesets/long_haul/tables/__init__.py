"""The tables, and what house rules may put in them beyond what each has as printed."""

from opsroom import kit

from ..rules.combat import Escape
from ..state import Quality, Task

_BOOKS = ("calendar", "pilots", "months", "missions", "careers", "rulings")

RULEBOOK = kit.Rulebook.shipped(__package__, *(f"{book}.toml" for book in _BOOKS)) | kit.DOGFIGHT


def allowed_values(rulebook: kit.Rulebook) -> dict[str, kit.AllowedValues]:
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
