"""Generating a pilot: quality, characteristics, earlier kills, nationality and rank."""

from opsroom import kit

from ..state import LOWEST_OFFICER, Month, Pilot, Quality, Side, Trait, War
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


def new_pilot(side: Side, quality: Quality, war: War, umpire: kit.Umpire) -> Pilot:
    if nation := war.sections[side].roster.nation:
        nationality = nation.title()
    else:
        nationality = roll_nationality(war.date.month, umpire) if side is Side.RAF else "German"
    unlike = war.sections[side].roster.names() if war.has_begun() else war.everyone()
    name = kit.period_name(nation or _NAME_LISTS.get(nationality, "british"), umpire, side, unlike)
    pilot = Pilot(umpire.new_id("pilot", side), name, side, nationality, quality, quality.grade)
    for trait, check in _characteristics(quality, umpire.rulebook):
        if umpire.check(check, about=pilot, by=side):
            pilot.traits.append(trait)
    if quality in _SEASONED and _may_have_seen_action(side, war, umpire):
        table = f"earlier-kills-{quality.lower()}"
        with umpire.citing("raf-quiet-months" if side is Side.RAF else table):
            pilot.kills = pilot.earlier_kills = umpire.roll_number(table, about=pilot, by=side)
    if kit.makes_an_ace(pilot.kills, umpire.rulebook):
        pilot.traits.insert(0, Trait.ACE)
        pilot.rank = 6 if pilot.is_veteran and Trait.HERO in pilot.traits else 5
    award_outright(pilot, umpire)
    return pilot


def _may_have_seen_action(side: Side, war: War, umpire: kit.Umpire) -> bool:
    """A German may have fought in Spain. The RAF's first pilots have not fought, nor early ones."""
    war_has_started = war.has_begun() and war.date.month >= umpire.number("raf-quiet-months")
    return side is Side.LUFTWAFFE or war_has_started


def plain_pilot(id_: str, name: str, side: str) -> Pilot:
    """A pilot whom the umpire adds by hand, for whom nothing is rolled."""
    nationality = "English" if side == Side.RAF else "German"
    return Pilot(id_, name, Side(side), nationality, Quality.REGULAR, LOWEST_OFFICER)


def roll_quality(table: str, side: Side, umpire: kit.Umpire) -> Quality:
    return Quality(umpire.roll(table, about=side, by=side))


def roll_nationality(month: int, umpire: kit.Umpire) -> str:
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
