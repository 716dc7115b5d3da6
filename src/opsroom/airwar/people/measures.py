"""The measures of a side that every rule set with pilots reports."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from opsroom.engine.rules.measures import Ending, Measure, share


@dataclass(slots=True)
class Life:
    id: str
    kills: int
    is_dead: bool


def of_a_side(
    side: str, name: str, kills: int, losses: int, lives: Sequence[Life], ending: Ending[Any]
) -> Iterator[Measure]:
    originals = [not life.is_dead for life in lives if life.id in ending.originals]
    scores, ace = [life.kills for life in lives], ending.rulebook.number("ace-kills")
    aces, best = len([kills for kills in scores if kills >= ace]), max(scores, default=0)
    yield Measure(f"{side}_kills", f"{name}: kills", kills)
    yield Measure(f"{side}_losses", f"{name}: aircraft lost", losses)
    yield Measure(f"{side}_killed", f"{name}: men killed", sum([life.is_dead for life in lives]))
    yield share(f"{side}_original_lives", f"{name}: an original lives to the end", originals)
    yield Measure(f"{side}_aces", f"{name}: aces", aces)
    yield Measure(f"{side}_top_score", f"{name}: kills of the top scorer", best)
