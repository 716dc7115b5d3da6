"""The special rules: the RAF's formations and guns, and upgrades from type to type."""

from dataclasses import dataclass

from opsroom import kit

from ..state import (
    MOST_MONTHS,
    WEEKS_A_MONTH,
    Date,
    Month,
    Pilot,
    Section,
    Side,
    Upgrade,
    month_name,
    week_name,
)

MONTHS_BY_NAME = {month_name(month): month for month in range(MOST_MONTHS)}

_GERMAN_LINES = ("bf109", "bf110")


@dataclass(frozen=True)
class Type:
    name: str
    line: str
    enters: str = "October"
    below: str = ""
    quality: float = 0

    @property
    def month(self) -> int:
        return MONTHS_BY_NAME[self.enters.capitalize()]


def learn_lessons(raf: Section, month: int, umpire: kit.Umpire) -> None:
    if month < Month.JANUARY:
        return
    modifiers = {"months since January": month - Month.JANUARY} | leadership(raf.leader)
    if not raf.flexible_formations and umpire.check("formations", by=Side.RAF, modifiers=modifiers):
        raf.flexible_formations = True
        umpire.say(
            "The {raf.force} gives up the vic, and may fly in pairs.", tone=kit.Tone.GOOD, raf=raf
        )
    if not raf.harmonised_guns and umpire.check("harmonisation", by=Side.RAF, modifiers=modifiers):
        raf.harmonised_guns = True
        umpire.say("The {raf.force} harmonises its guns.", tone=kit.Tone.GOOD, raf=raf)


def leadership(leader: Pilot) -> dict[str, int]:
    return {"ace leader": leader.is_ace, "veteran leader": leader.is_veteran}


def raf_limits(raf: Section, rulebook: kit.Rulebook, flying: int | None = None) -> dict[str, str]:
    """The RAF's formations and guns in words, for a board."""
    vic = rulebook.number("vic")
    formations = "flexible" if raf.flexible_formations else f"no smaller than {vic}"
    if not raf.flexible_formations and flying is not None and flying < vic:
        formations = "all together, being too few for a vic"
    guns = "harmonised" if raf.harmonised_guns else "not harmonised"
    return {f"{raf.force} formations": formations, f"{raf.force} guns": guns}


def schedule_upgrades(section: Section, date: Date, umpire: kit.Umpire) -> None:
    """Books the upgrades due this month. Their delay is fixed now, whatever happens afterwards."""
    known = {upgrade.type for upgrade in section.upgrades}
    delay = max(0, section.tally.lost - section.tally.kills)
    for newer in types_to_come(section, umpire.rulebook):
        if newer.month <= date.month and newer.name not in known:
            section.upgrades.append(Upgrade(newer.name, date.week + delay))
            if delay:
                why = f"{kit.counted(delay, 'week')} late, for losses beyond kills"
                _put_off(section.upgrades[-1], why, umpire)
    if section.reassigned_in == date.month:
        for upgrade in section.upgrades:
            if upgrade.type not in known or upgrade.week < date.week + WEEKS_A_MONTH:
                upgrade.week += WEEKS_A_MONTH
                _put_off(upgrade, "a month later, for the reassignment", umpire)


def _put_off(upgrade: Upgrade, why: str, umpire: kit.Umpire) -> None:
    template = "The {upgrade.type} will come {why}: {when}."
    umpire.say(template, tone=kit.Tone.BAD, upgrade=upgrade, why=why, when=week_name(upgrade.week))


def take_delivery(section: Section, date: Date, umpire: kit.Umpire) -> None:
    """Equips a section with the newest upgrade to arrive, which cancels any older one held up."""
    arrived = [place for place, each in enumerate(section.upgrades) if each.week <= date.week]
    if arrived:
        section.type = section.upgrades[arrived[-1]].type
        del section.upgrades[: arrived[-1] + 1]
        template = "{section.unit} receives the {section.type}."
        with umpire.citing("aircraft"):
            umpire.say(template, tone=kit.Tone.GOOD, section=section)


@kit.cached
def type_called(name: str, rulebook: kit.Rulebook) -> Type:
    return next(each for each in rulebook.catalogue("aircraft", Type) if each.name == name)


def expect_its_types_to_be_listed(section: Section, rulebook: kit.Rulebook) -> None:
    listed = [each.name for each in rulebook.catalogue("aircraft", Type)]
    for name in (section.type, *(upgrade.type for upgrade in section.upgrades)):
        if name not in listed:
            raise kit.BadAnswer(f"{section.unit} has the {name}, so aircraft must keep its row.")


def type_flown(section: Section, month: int, rulebook: kit.Rulebook) -> Type:
    own = type_called(section.type, rulebook)
    return type_called(own.below, rulebook) if own.below and section.reassigned_in == month else own


def types_to_come(section: Section, rulebook: kit.Rulebook) -> list[Type]:
    own = type_called(section.type, rulebook)
    line = in_service(own.line, MOST_MONTHS, rulebook)
    return [each for each in line if each.month > own.month]


def types_of(side: Side, rulebook: kit.Rulebook) -> list[Type]:
    types = rulebook.catalogue("aircraft", Type)
    return [each for each in types if (each.line in _GERMAN_LINES) == (side is Side.LUFTWAFFE)]


def latest_of_its_line(section: Section, month: int, rulebook: kit.Rulebook) -> Type:
    own = type_called(section.type, rulebook)
    return [own, *in_service(own.line, month, rulebook)][-1]


def in_service(line: str, month: int, rulebook: kit.Rulebook) -> list[Type]:
    types = sorted(rulebook.catalogue("aircraft", Type), key=lambda each: each.month)
    return [each for each in types if each.line == line and each.month <= month]
