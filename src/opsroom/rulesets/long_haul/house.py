"""What house rules may put in the tables, what they may add, and what they must not leave out."""

from collections.abc import Iterator

from opsroom import kit

from .rules.combat import Escape
from .rules.medals import Award, medals_of
from .rules.mission_type import Bombers, own_mission_table
from .rules.quality import StepUp
from .rules.special_rules import MONTHS_BY_NAME, Type
from .rules.wounds import Repairs
from .state import MOST_MONTHS, TOP_RANK, Month, Page, Quality, Rank, Side, Task, year_of
from .tables import RULEBOOK

CHAPTERS = {
    "Raising pilots": [
        "quality-*",
        "crack-shot-*",
        "hero-*",
        "keen-eyes",
        "gifted",
        "earlier-kills-*",
        "raf-quiet-months",
        "raf-nationality*",
        "polish-or-czech",
    ],
    "The sections": [
        "seniority",
        "ranks-above-the-leader",
        "units",
        "aircraft",
        "spitfires*",
        "formations",
        "harmonisation",
        "vic",
    ],
    "Each month": ["calendar", "tempos", "random-event", "leave-length", "duel-turns"],
    "The mission": [
        "*-mission-*",
        "bombers",
        "ordnance",
        "malfunction",
        "first-sighting",
        "mission-matrix",
        "jabos-*",
    ],
    "After combat": [
        "claims",
        "wound",
        "recovery",
        "bail-out-*",
        "evasion",
        "repairs",
        "criticals-a-batch",
    ],
    "Quality and rank": [
        "step*",
        "ace-kills",
        "ranks",
        "commission*",
        "promotion-*",
        "rank-*",
        "desk-*",
        "junior-*",
        "senior-*",
        "posting-ranks",
    ],
    "Medals": ["*-medal*", "oak-leaves", "swords", "diamonds", "*-cross", "df?", "ds?", "heroes"],
    "Fights that Opsroom resolves": ["critical-hits", "dogfight*"],
}
"""The headings of the Rules page, in the order of play."""
FAMILIES = {"Missions by month": "*-mission-*"}


def allowed_values(rulebook: kit.Rulebook) -> dict[str, kit.AllowedValues]:
    return {
        "*-mission-*": [task for task in Task if task is not Task.DUEL],
        "quality-*": list(Quality),
        "bail-out-*": [escape for escape in Escape if escape is not Escape.BAILED_OUT],
        "raf-nationality*": str,
        "malfunction": str,
        "first-sighting": range(-99, 1000),
        "criticals-a-batch": range(1, 100),
        "critical-hits": range(101),
        "junior-again": range(1, 100),
        "jabos-*": range(1, 13),
        "vic": range(1, 13),
        "ranks-above-the-leader": range(1, TOP_RANK + 1),
    }


def may_add(rulebook: kit.Rulebook) -> list[str]:
    """Mission tables for each month that a club adds, and a check for each medal."""
    months = range(len(Month), len(rulebook.catalogue("calendar", Page)))
    tables = [f"tables.{own_mission_table(side, month)}" for side in Side for month in months]
    return tables + [f"checks.{medal.id}" for medal in _rolled_for(rulebook)]


def table_faults(rulebook: kit.Rulebook) -> Iterator[str]:
    yield from _in_the_calendar(rulebook)
    yield from _in_the_aircraft(rulebook)
    for medal in (each for each in _rolled_for(rulebook) if each.id not in rulebook.checks):
        yield f"The {medal.name} has no roll. Add [checks.{medal.id}], with its dice and total."
    if [each.rank for each in rulebook.catalogue("ranks", Rank)] != [*range(1, TOP_RANK + 1)]:
        yield f"In ranks: the promotion table has ranks 1 to {TOP_RANK}, in order, and no others."
    if any(each.quality is Quality.VETERAN for each in rulebook.catalogue("steps-up", StepUp)):
        yield "In steps-up: there is no quality above Veteran to step up to."
    for bombers in rulebook.catalogue("bombers", Bombers):
        if not (bombers.crews.startswith("quality-") and bombers.crews in rulebook.tables):
            yield f"In bombers: crews takes the id of a table of quality, not {bombers.crews!r}."


def _in_the_calendar(rulebook: kit.Rulebook) -> Iterator[str]:
    pages = rulebook.catalogue("calendar", Page)
    repaired_at = [each.tempo for each in rulebook.catalogue("repairs", Repairs)]
    if not Month.MAY < len(pages) <= MOST_MONTHS:
        yield "In calendar: the last month may be any from May 1940 to September 1945."
    for month, page in enumerate(pages):
        due = f"{Month(month % len(Month)).name.capitalize()} {year_of(month)}"
        if page.name != due:
            yield f"In calendar, row {month + 1}: {due} comes next, and not {page.name}."
        if page.tempo not in repaired_at:
            yield f"The tempo {page.tempo!r} needs a row in [catalogues.repairs]."


def _in_the_aircraft(rulebook: kit.Rulebook) -> Iterator[str]:
    lines = list(dict.fromkeys(each.line for each in RULEBOOK.catalogue("aircraft", Type)))
    months = list(MONTHS_BY_NAME)[: len(rulebook.catalogue("calendar", Page))]
    names = [each.name for each in rulebook.catalogue("aircraft", Type)]
    first_of: dict[tuple[str, str], Type] = {}
    for each in rulebook.catalogue("aircraft", Type):
        if (other := first_of.setdefault((each.line, each.enters.capitalize()), each)) != each:
            yield f"The {other.name} and the {each.name} both enter in {each.enters}. Move one."
        is_printed = each in RULEBOOK.catalogue("aircraft", Type)
        if each.below and each.below not in names:
            yield f"The {each.name} has the {each.below} below it, which needs a row in aircraft."
        if each.line not in lines:
            yield f"No section would get the {each.name}. Its line is one of {', '.join(lines)}."
        if each.enters.capitalize() not in months and not is_printed:
            yield f"The {each.name} must enter in a month of the calendar, such as {months[-1]!r}."


def _rolled_for(rulebook: kit.Rulebook) -> list[Award]:
    return [medal for side in Side for medal in medals_of(side, rulebook) if not medal.automatic]
