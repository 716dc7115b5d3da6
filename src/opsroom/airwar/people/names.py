"""Period names for the people that a campaign makes up."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from opsroom.engine.rules.dice import pick
from opsroom.engine.rules.umpire import Subject, Umpire
from opsroom.engine.wording import Named

_TRIES = 12


@cache
def _lists() -> dict[str, dict[str, list[str]]]:
    nations = tomllib.loads(files(__package__).joinpath("names.toml").read_text("utf-8"))
    return {
        nation: {
            part: [name.replace("_", " ") for name in names.split()] for part, names in each.items()
        }
        for nation, each in nations.items()
    }


def period_name(
    nation: str, umpire: Umpire, about: Subject = None, unlike: Iterable[Named] = ()
) -> str:
    """Shares no surname with those it should be `unlike`, unless the list is nearly used up."""
    if not umpire.needs_names:
        return "Nameless"
    names, chance = _lists()[nation], umpire.chance("name", about)
    taken = {each.name.partition(" ")[2] for each in unlike}
    for _ in range(_TRIES):
        if (family := pick(chance, names["family"])) not in taken:
            break
    return f"{pick(chance, names['given'])} {family}"
