"""Aircraft types, upgrades, and what the RAF has yet to learn."""

from dataclasses import dataclass

from opsroom import kit

from ..state import (
    SENIOR_LEADER,
    WEEKS_A_MONTH,
    Date,
    Month,
    Pilot,
    Section,
    Side,
    Start,
    Upgrade,
    War,
    week_name,
)

_SPITFIRE = "spitfire"
_GERMAN_LINES = ("bf109", "bf110")


@dataclass(frozen=True)
class Type:
    name: str
    line: str
    enters: str = "October"
    below: str = ""
    quality: int = 0

    @property
    def month(self) -> Month:
        return Month[self.enters.upper()]


@kit.cached
def type_called(name: str, rulebook: kit.Rulebook) -> Type:
    return next(each for each in rulebook.catalogue("aircraft", Type) if each.name == name)


def type_flown(section: Section, month: Month, rulebook: kit.Rulebook) -> Type:
    own = type_called(section.type, rulebook)
    return type_called(own.below, rulebook) if own.below and section.reassigned_in is month else own


def has_spitfires(section: Section, rulebook: kit.Rulebook) -> bool:
    return type_called(section.type, rulebook).line == _SPITFIRE


def types_to_come(section: Section, rulebook: kit.Rulebook) -> list[Type]:
    own = type_called(section.type, rulebook)
    line = _in_service(own.line, Month.SEPTEMBER, rulebook)
    return [each for each in line if each.month > own.month]


def types_of(side: Side, rulebook: kit.Rulebook) -> list[Type]:
    types = rulebook.catalogue("aircraft", Type)
    return [each for each in types if (each.line in _GERMAN_LINES) == (side is Side.LUFTWAFFE)]


def latest_of_its_line(section: Section, month: Month, rulebook: kit.Rulebook) -> Type:
    own = type_called(section.type, rulebook)
    return [own, *_in_service(own.line, month, rulebook)][-1]


def _in_service(line: str, month: Month, rulebook: kit.Rulebook) -> list[Type]:
    types = rulebook.catalogue("aircraft", Type)
    return [each for each in types if each.line == line and each.month <= month]


def equip_at_the_start(section: Section, war: War, umpire: kit.Umpire) -> None:
    options = war.options
    line = options.raf_type if section.side is Side.RAF else options.luftwaffe_type
    section.type = _in_service(line, war.date.month, umpire.rulebook)[-1].name
    may_roll = section.side is Side.RAF and options.campaign is Start.MAY_1940
    if may_roll and umpire.check("spitfires-at-start", by=Side.RAF):
        _offer_spitfires(section, umpire, suggested=line == "hurricane")


def roll_for_spitfires(raf: Section, war: War, umpire: kit.Umpire) -> None:
    first = Month.MAY if war.options.campaign is Start.OCTOBER_1939 else Month.JUNE
    if war.date.month < first or has_spitfires(raf, umpire.rulebook):
        return
    modifiers = _leadership(raf.leader) | {"senior leader": raf.leader.rank >= SENIOR_LEADER}
    if umpire.check("spitfires", by=Side.RAF, modifiers=modifiers):
        _offer_spitfires(raf, umpire, suggested=True)


def _offer_spitfires(raf: Section, umpire: kit.Umpire, *, suggested: bool) -> None:
    if umpire.ask("re-equip", Side.RAF, kit.Flag("Re-equip the section with Spitfires", suggested)):
        raf.type, raf.upgrades = _in_service(_SPITFIRE, Month.MAY, umpire.rulebook)[0].name, []
        umpire.say("The RAF re-equips with the {type}.", tone=kit.Tone.GOOD, type=raf.type)


def schedule_upgrades(section: Section, date: Date, umpire: kit.Umpire) -> None:
    """At the start of a month. A delay is fixed now, whatever is lost or shot down afterwards."""
    known = {upgrade.type for upgrade in section.upgrades}
    delay = max(0, section.tally.lost - section.tally.kills)
    for newer in types_to_come(section, umpire.rulebook):
        if newer.month <= date.month and newer.name not in known:
            section.upgrades.append(Upgrade(newer.name, date.week + delay))
            if delay:
                why = f"{kit.counted(delay, 'week')} late, for losses beyond kills"
                _put_off(section.upgrades[-1], why, umpire)
    if section.reassigned_in is date.month:
        for upgrade in section.upgrades:
            if upgrade.type not in known or upgrade.week < date.week + WEEKS_A_MONTH:
                upgrade.week += WEEKS_A_MONTH
                _put_off(upgrade, "a month later, for the reassignment", umpire)


def _put_off(upgrade: Upgrade, why: str, umpire: kit.Umpire) -> None:
    template = "The {type} will come {why}: {when}."
    umpire.say(
        template, tone=kit.Tone.BAD, type=upgrade.type, why=why, when=week_name(upgrade.week)
    )


def take_delivery(section: Section, date: Date, umpire: kit.Umpire) -> None:
    """A newer type that comes first cancels an older one that is still held up."""
    arrived = [place for place, each in enumerate(section.upgrades) if each.week <= date.week]
    if arrived:
        section.type = section.upgrades[arrived[-1]].type
        del section.upgrades[: arrived[-1] + 1]
        umpire.say(
            "{unit} receives the {type}.", tone=kit.Tone.GOOD, unit=section.unit, type=section.type
        )


def learn_lessons(raf: Section, month: Month, umpire: kit.Umpire) -> None:
    if month < Month.JANUARY:
        return
    modifiers = {"months since January": month - Month.JANUARY} | _leadership(raf.leader)
    if not raf.flexible_formations and umpire.check("formations", by=Side.RAF, modifiers=modifiers):
        raf.flexible_formations = True
        umpire.say("The RAF gives up the vic, and may fly in pairs.", tone=kit.Tone.GOOD)
    if not raf.harmonised_guns and umpire.check("harmonisation", by=Side.RAF, modifiers=modifiers):
        raf.harmonised_guns = True
        umpire.say("The RAF harmonises its guns.", tone=kit.Tone.GOOD)


def _leadership(leader: Pilot) -> dict[str, int]:
    return {"ace leader": leader.is_ace, "veteran leader": leader.is_veteran}
