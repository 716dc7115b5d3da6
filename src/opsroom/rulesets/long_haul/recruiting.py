"""Generating a pilot: quality, characteristics, earlier kills, nationality and rank."""

from collections.abc import Iterable

from opsroom.airwar.kills import makes_an_ace
from opsroom.airwar.names import period_name
from opsroom.engine.umpire import Umpire
from opsroom.rulesets.long_haul.calendar import Month
from opsroom.rulesets.long_haul.medals import award_outright
from opsroom.rulesets.long_haul.pilots import Pilot, Quality, Side, Trait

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
    nationality = "German" if side is Side.LUFTWAFFE else roll_nationality(month, umpire)
    name = period_name(umpire.chance("name", side), _NAME_LISTS.get(nationality, "british"), unlike)
    pilot = Pilot(umpire.new_id("pilot", side), name, side, nationality, quality, quality.grade)
    _roll_characteristics(pilot, umpire)
    if has_seen_action and quality in (Quality.REGULAR, Quality.VETERAN):
        table = f"earlier-kills-{quality.lower()}"
        pilot.kills = pilot.earlier_kills = umpire.roll_number(table, about=pilot, by=side)
    if makes_an_ace(pilot.kills, umpire.rulebook):
        pilot.traits.insert(0, Trait.ACE)
        pilot.rank = 6 if pilot.is_veteran and Trait.HERO in pilot.traits else 5
    award_outright(pilot, umpire)
    return pilot


def roll_quality(table: str, side: Side, umpire: Umpire) -> Quality:
    return Quality(umpire.roll(table, about=side, by=side))


def roll_nationality(month: Month, umpire: Umpire) -> str:
    nationality = umpire.roll("raf-nationality", by=Side.RAF)
    if nationality == "other":
        nationality = umpire.roll("raf-nationality-other", by=Side.RAF)
    while nationality in _FROM_JULY and month < Month.JULY:
        umpire.say("They do not come before July, so that is rolled again.")
        nationality = umpire.roll("raf-nationality-other", by=Side.RAF)
    if nationality == "Polish or Czech":
        return umpire.roll("polish-or-czech", by=Side.RAF)
    return nationality


def _roll_characteristics(pilot: Pilot, umpire: Umpire) -> None:
    """A quality with no check for a characteristic cannot have it."""
    checks = {
        Trait.CRACK_SHOT: f"crack-shot-{pilot.quality.lower()}",
        Trait.HERO: f"hero-{pilot.quality.lower()}",
        Trait.KEEN_EYES: "keen-eyes",
        Trait.GIFTED: "gifted",
    }
    pilot.traits = [
        trait
        for trait, check in checks.items()
        if check in umpire.rulebook.checks and umpire.check(check, about=pilot, by=pilot.side)
    ]
