"""The tables, and what house rules may put in them beyond what each has as printed."""

from opsroom import kit

from ..state import Nation, ladder
from .vintage import charts

_BOOKS = ("crews.toml", "missions.toml", "medals.toml", "rulings.toml")

RULEBOOK = kit.Rulebook.shipped(__package__, *_BOOKS) | kit.DOGFIGHT | charts()


def allowed_values(rulebook: kit.Rulebook) -> dict[str, kit.AllowedValues]:
    ranks = {f"rank-{each}": [rank.name for rank in ladder(each, rulebook)] for each in Nation}
    return {
        **ranks,
        **dict.fromkeys(["vintage-*", "heritage-*", "cloud", "time-of-day", "mission"], str),
        "year": range(1915, 1919),
        "last-mixed-british-year": range(1914, 1919),
        "roster-pilots": range(1, 21),
        "promotion-kills": range(1, 1000),
        "missions-a-season": range(1, 1000),
    }
