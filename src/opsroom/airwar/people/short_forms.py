"""The ways in which people write ranks, medals and statuses."""

import tomllib
from collections import defaultdict
from dataclasses import dataclass
from importlib.resources import files

from opsroom.engine.rules.rulebook import cached
from opsroom.engine.sheets.boxes import plain

_Forms = dict[str, list[str]]


@dataclass(frozen=True)
class ShortForms:
    ladders: dict[str, _Forms]
    """Each service's ranks, from the lowest."""
    ranks: _Forms
    medals: _Forms
    statuses: _Forms
    rungs: dict[str, list[tuple[str, str]]]
    """For each plain form of a rank, the services that have it, with its name in each."""


@cached
def short_forms() -> ShortForms:
    read = tomllib.loads(files(__package__).joinpath("short_forms.toml").read_text("utf-8"))
    ranks: _Forms = {}
    rungs = defaultdict(list)
    for service, ladder in read["ranks"].items():
        ranks |= ladder
        for rank, forms in ladder.items():
            for form in (rank, *forms):
                rungs[plain(form)].append((service, rank))
    return ShortForms(read["ranks"], ranks, read["medals"], read["statuses"], dict(rungs))
