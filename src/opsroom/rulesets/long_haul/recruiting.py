"""Generating a pilot: quality, characteristics, earlier kills, nationality and rank."""

from collections.abc import Iterable

from opsroom.airwar.people.kills import makes_an_ace
from opsroom.airwar.people.names import period_name
from opsroom.engine.rules.rulebook import Rulebook, cached
from opsroom.engine.rules.tables import member
from opsroom.engine.rules.umpire import Umpire
from opsroom.rulesets.long_haul.calendar import Month
from opsroom.rulesets.long_haul.medals import award_outright
from opsroom.rulesets.long_haul.pilots import LUFTWAFFE, RAF, Pilot, Quality, Side, Trait

_SEASONED = (Quality.REGULAR, Quality.VETERAN)
_FROM_JULY = ("French", "Polish or Czech", "Belgian")
_NAME_LISTS = {
    "German": "german",
    "French": "french",
    "Belgian": "french",
    "Polish": "polish",
    "Czech": "czech",
}


def new_pilot(
    side: Side,
    quality: Quality,
    month: Month,
    umpire: Umpire,
    *,
    unlike: Iterable[Pilot],
    has_seen_action: bool = True,
) -> Pilot:
    nationality = "German" if side is LUFTWAFFE else roll_nationality(month, umpire)
    name = period_name(_NAME_LISTS.get(nationality, "british"), umpire, side, unlike)
    pilot = Pilot(umpire.new_id("pilot", side), name, side, nationality, quality, quality.grade)
    for trait, check in _characteristics(quality, umpire.rulebook):
        if umpire.check(check, about=pilot, by=side):
            pilot.traits.append(trait)
    if has_seen_action and quality in _SEASONED:
        table = f"earlier-kills-{quality.lower()}"
        pilot.kills = pilot.earlier_kills = umpire.roll_number(table, about=pilot, by=side)
    if makes_an_ace(pilot.kills, umpire.rulebook):
        pilot.traits.insert(0, Trait.ACE)
        pilot.rank = 6 if pilot.is_veteran and Trait.HERO in pilot.traits else 5
    award_outright(pilot, umpire)
    return pilot


def roll_quality(table: str, side: Side, umpire: Umpire) -> Quality:
    return member(Quality, umpire.roll(table, about=side, by=side))


def roll_nationality(month: Month, umpire: Umpire) -> str:
    nationality = umpire.roll("raf-nationality", by=RAF)
    if nationality == "other":
        nationality = umpire.roll("raf-nationality-other", by=RAF)
    while nationality in _FROM_JULY and month < Month.JULY:
        umpire.say("They do not come before July, so that is rolled again.")
        nationality = umpire.roll("raf-nationality-other", by=RAF)
    if nationality == "Polish or Czech":
        return umpire.roll("polish-or-czech", by=RAF)
    return nationality


@cached
def _characteristics(quality: Quality, rulebook: Rulebook) -> list[tuple[Trait, str]]:
    """Each with its check. A quality with no check for a characteristic cannot have it."""
    checks = {
        Trait.CRACK_SHOT: f"crack-shot-{quality.lower()}",
        Trait.HERO: f"hero-{quality.lower()}",
        Trait.KEEN_EYES: "keen-eyes",
        Trait.GIFTED: "gifted",
    }
    return [(trait, check) for trait, check in checks.items() if check in rulebook.checks]
