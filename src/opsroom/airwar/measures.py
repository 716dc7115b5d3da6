"""The measures of a side that every rule set with pilots reports."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from opsroom.airwar.kills import makes_an_ace
from opsroom.engine.measures import Ending, Measure, share


class Life(NamedTuple):
    id: str
    kills: int
    is_dead: bool


def of_a_side(
    side: str, name: str, kills: int, losses: int, lives: Sequence[Life], ending: Ending[Any]
) -> Iterator[Measure]:
    originals = [not life.is_dead for life in lives if life.id in ending.originals]
    aces = sum(makes_an_ace(life.kills, ending.rulebook) for life in lives)
    best = max((life.kills for life in lives), default=0)
    yield Measure(f"{side}_kills", f"{name}: kills", kills)
    yield Measure(f"{side}_losses", f"{name}: aircraft lost", losses)
    yield Measure(f"{side}_killed", f"{name}: men killed", sum(life.is_dead for life in lives))
    yield share(f"{side}_original_lives", f"{name}: an original lives to the end", originals)
    yield Measure(f"{side}_aces", f"{name}: aces", aces)
    yield Measure(f"{side}_top_score", f"{name}: kills of the top scorer", best)
