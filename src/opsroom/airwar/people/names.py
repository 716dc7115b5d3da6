"""Period names for the people that a campaign makes up."""

import tomllib
from collections.abc import Iterable, Iterator
from importlib.resources import files
from itertools import tee

from opsroom.engine.rules.dice import pick
from opsroom.engine.rules.rulebook import cached
from opsroom.engine.rules.umpire import Subject, Umpire
from opsroom.engine.wording import Named

_TRIES = 12


@cached
def _lists() -> dict[str, dict[str, list[str]]]:
    nations = tomllib.loads(files(__package__).joinpath("names.toml").read_text("utf-8"))
    return {
        nation: {
            part: [name.replace("_", " ") for name in names.split()] for part, names in each.items()
        }
        for nation, each in nations.items()
    }


def nations() -> dict[str, str]:
    """The title of each list of names, by its id."""
    return {
        nation: nation.replace("-", " ").title().replace(" ", "-") for nation in sorted(_lists())
    }


def period_name(
    nation: str, umpire: Umpire, about: Subject = None, unlike: Iterable[Named] = ()
) -> str:
    """A name whose surname nobody in `unlike` has, unless the list is nearly used up."""
    names, chance = _lists()[nation], umpire.chance("name", about)
    taken: Iterator[str] = (each.name.partition(" ")[2] for each in unlike)
    for _ in range(_TRIES):
        # A long campaign has thousands of names, so they are read only up to the first match.
        taken, from_the_first = tee(taken)
        if (family := pick(chance, names["family"])) not in from_the_first:
            break
    return f"{pick(chance, names['given'])} {family}"


def is_from_the_lists(name: str) -> bool:
    """Whether `period_name` could have made a name up."""
    given, _, family = name.partition(" ")
    return any(given in each["given"] and family in each["family"] for each in _lists().values())
