"""What house rules may put in the tables, beyond what each has as printed."""

from opsroom.engine.rules.rulebook import Rulebook
from opsroom.engine.rules.tables import AllowedValues
from opsroom.rulesets.over_the_lines.crews import Nation, ladder


def usable(rulebook: Rulebook) -> dict[str, AllowedValues]:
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
