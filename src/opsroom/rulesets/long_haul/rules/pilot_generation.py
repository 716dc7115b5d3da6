"""Generating a pilot: quality, characteristics, earlier kills, nationality and rank."""

from collections.abc import Iterable

from opsroom import kit

from ..state import Month, Pilot, Quality, Side, Trait
from .medals import award_outright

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
    umpire: kit.Umpire,
    *,
    unlike: Iterable[kit.Named],
    has_seen_action: bool = True,
) -> Pilot:
    nationality = "German" if side is Side.LUFTWAFFE else roll_nationality(month, umpire)
    name = kit.period_name(_NAME_LISTS.get(nationality, "british"), umpire, side, unlike)
    pilot = Pilot(umpire.new_id("pilot", side), name, side, nationality, quality, quality.grade)
    for trait, check in _characteristics(quality, umpire.rulebook):
        if umpire.check(check, about=pilot, by=side):
            pilot.skills.append(trait)
    if has_seen_action and quality in _SEASONED:
        table = f"earlier-kills-{quality.lower()}"
        pilot.kills = pilot.earlier_kills = umpire.roll_number(table, about=pilot, by=side)
    if kit.makes_an_ace(pilot.kills, umpire.rulebook):
        pilot.skills.insert(0, Trait.ACE)
        pilot.rank = 6 if pilot.is_veteran and Trait.HERO in pilot.skills else 5
    award_outright(pilot, umpire)
    return pilot


def roll_quality(table: str, side: Side, umpire: kit.Umpire) -> Quality:
    return Quality(umpire.roll(table, about=side, by=side))


def roll_nationality(month: Month, umpire: kit.Umpire) -> str:
    nationality = umpire.roll("raf-nationality", by=Side.RAF)
    if nationality == "other":
        nationality = umpire.roll("raf-nationality-other", by=Side.RAF)
    while nationality in _FROM_JULY and month < Month.JULY:
        umpire.say("They do not come before July, so that is rolled again.")
        nationality = umpire.roll("raf-nationality-other", by=Side.RAF)
    if nationality == "Polish or Czech":
        return umpire.roll("polish-or-czech", by=Side.RAF)
    return nationality


@kit.cached
def _characteristics(quality: Quality, rulebook: kit.Rulebook) -> list[tuple[Trait, str]]:
    """The characteristics that a pilot of that quality can have, each with its check."""
    checks = {
        Trait.CRACK_SHOT: f"crack-shot-{quality.lower()}",
        Trait.HERO: f"hero-{quality.lower()}",
        Trait.KEEN_EYES: "keen-eyes",
        Trait.GIFTED: "gifted",
    }
    return [(trait, check) for trait, check in checks.items() if check in rulebook.checks]
