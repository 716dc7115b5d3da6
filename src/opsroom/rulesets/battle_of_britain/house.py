"""What house rules may put in the tables, and what a club's own raid must have."""

from collections.abc import Iterator

from opsroom import kit

from .rules.pilots import Quality
from .state import Raid

CHAPTERS = {
    "The RAF's pilots": ["pilot-qualit*", "advised-games"],
    "The raid": ["raid*", "range", "bearing"],
    "During the game": ["cover-*", "most-turns", "bombing-hexes"],
    "Victory points": ["bomber-*", "fighter-*", "bombing", "hurricane-bonus"],
    "Experience": ["*-ep", "usual-turns", "ace-kills"],
    "Fights that Opsroom resolves": ["types", "damaging-hits", "rounds-pressed", "dogfight*"],
}
"""The headings of the Rules page, in the order of play."""


def allowed_values(rulebook: kit.Rulebook) -> dict[str, kit.AllowedValues]:
    return {
        "raid": [raid.name for raid in rulebook.catalogue("raids", Raid)],
        "pilot-quality": [each.quality for each in rulebook.catalogue("pilot-qualities", Quality)],
        "cover-distance": str,
        "bearing": range(1, 13),
        "range": range(1, 100),
        "most-turns": range(1, 100),
        "damaging-hits": range(1, 10),
    }


def table_faults(rulebook: kit.Rulebook) -> Iterator[str]:
    for raid in rulebook.catalogue("raids", Raid):
        raiders, where = raid.order_of_battle(), f"In raids, {raid.name}"
        if not raiders:
            yield f"{where} has no aircraft. Give it bomber_crews or fighter_crews."
        if (bool(raid.bomber), bool(raid.fighter)) != (
            bool(raid.bomber_crews),
            bool(raid.fighter_crews),
        ):
            yield f"{where} needs both a type and crews for its bombers, and for its fighters."
        if raid.commander and not any(raider.commander for raider in raiders):
            numbers = ", ".join(raider.name for raider in raiders)
            yield f"{where} needs commander_flies, which is one of {numbers}."
        if (raid.top_cover or raid.each_escort) and not raid.is_escorted:
            yield f"{where} needs both bombers and fighters, or it has no escort to station."
