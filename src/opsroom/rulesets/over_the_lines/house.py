"""What house rules may put in the tables, what they may add, and what they must not leave out."""

from collections.abc import Iterator

from opsroom import kit

from .rules.honours import Award
from .rules.rosters import Shortage
from .state import SEASONS_BY_NAME, Nation, Skill, ladder

CHAPTERS = {
    "Rosters": [
        "roster-pilots",
        "heritage-*",
        "rank*",
        "missions-senior",
        "missions-junior",
        "skills",
        "replacement*",
    ],
    "The mission": [
        "year",
        "season",
        "missions-a-season",
        "cloud",
        "time-of-day",
        "sun",
        "mission",
        "aggressor",
        "escorted-missions",
    ],
    "Aircraft": [
        "flight-leader",
        "preferred-ranks",
        "last-mixed-british-year",
        "types",
        "vintage-*",
    ],
    "After the game": ["cut", "ace-kills", "promotion*"],
    "Medals": [
        "medals-*",
        "dcm",
        "df?",
        "dso",
        "*-medal",
        "*-cross*",
        "croix-*",
        "medaille-*",
        "legion-*",
        "*-order",
        "pour-le-merite",
    ],
    "Fights that Opsroom resolves": ["rounds-pressed", "dogfight*"],
}
"""The headings of the Rules page, in the order of play."""
FAMILIES = {"Vintage charts": "vintage-*"}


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


def may_add(rulebook: kit.Rulebook) -> list[str]:
    return [f"checks.{medal.id}" for medal in _medals(rulebook)]


def table_faults(rulebook: kit.Rulebook) -> Iterator[str]:
    for medal in _medals(rulebook):
        if medal.id not in rulebook.checks:
            yield f"The {medal.name} has no roll. Add [checks.{medal.id}], with dice and at_least."
        yield from _in_the_seasons(f"the {medal.name}", medal.first, medal.last)
        yield from _in_the_seasons(f"bars to the {medal.name}", medal.first_bar, medal.last)
    for each in rulebook.catalogue("replacement-modifiers", Shortage):
        yield from _in_the_seasons("a replacement modifier", each.first, each.last)
    missions = [skill.missions for skill in rulebook.catalogue("skills", Skill)]
    if missions[:1] != [0] or missions != sorted(missions):
        yield "In skills: the rows go from 0 missions upwards, or some would never be reached."


def _in_the_seasons(what: str, first: str | None, last: str | None) -> Iterator[str]:
    seasons = SEASONS_BY_NAME
    if strange := [name for name in (first, last) if name and name not in seasons]:
        yield f"For {what}, there is no season {strange[0]!r}. They are {', '.join(seasons)}."
    elif first and last and seasons[first] > seasons[last]:
        yield f"For {what}, {first} comes after {last}, which leaves no season."


def _medals(rulebook: kit.Rulebook) -> list[Award]:
    return [medal for each in Nation for medal in rulebook.catalogue(f"medals-{each}", Award)]
