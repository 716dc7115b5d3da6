"""The ribbons of a man's medals."""

import tomllib
from collections.abc import Iterable, Mapping
from importlib.resources import files

from opsroom.airwar.people.medals import Medal
from opsroom.engine.rules.boards import Ribbon, Stripe
from opsroom.engine.rules.rulebook import cached

_PLAIN = "silver 1"
"""The pattern for a medal that a club has made up."""


@cached
def _patterns() -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath("ribbons.toml").read_text("utf-8"))


def ribbons(medals: Iterable[Medal], held: Mapping[str, int]) -> list[Ribbon]:
    worn = {each.id: each for each in medals if each.id in held}
    return [_ribbon(medal, held[medal.id]) for medal in worn.values()]


def _ribbon(medal: Medal, times: int) -> Ribbon:
    colours, slanted, upright = (_patterns()[part] for part in ("colours", "slanted", "upright"))
    pattern = (slanted | upright).get(medal.id, _PLAIN)
    stripes = [
        Stripe(colours[name], int(width)) for name, width in map(str.split, pattern.split(","))
    ]
    return Ribbon(medal.as_worn(times), stripes, medal.id in slanted, rosettes=times - 1)
