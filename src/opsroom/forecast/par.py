"""Par: how a finished campaign's ending stands among auto-played ones from the same beginning."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from opsroom.forecast.estimates import mean_of
from opsroom.forecast.tally import Tally, margins_in


@dataclass(frozen=True)
class Par:
    side: str
    margin: int
    """How far ahead of the other side it ended, or a lone side's score."""
    par: int
    """The mean margin of the auto-played campaigns."""
    better_than: float
    """The share of them that it beat. One that it equalled counts as a half."""
    verdict: str


def against_par(ending: Mapping[str, int], scored_on: str, tally: Tally) -> Iterator[Par]:
    for place, (side, margin) in enumerate(zip(ending, margins_in(ending), strict=True)):
        runs = Counter({each: n for (of, each), n in tally.margins.items() if of == place})
        beaten = sum(n for each, n in runs.items() if each < margin) + runs[margin] / 2
        share, par = beaten / runs.total(), round(mean_of(runs))
        ours, usual = (_lead(each) if len(ending) > 1 else f"at {each}" for each in (margin, par))
        ended = f"It ended {ours} on {scored_on.lower()}, and par is {usual.removeprefix('at ')}."
        yield Par(side, margin, par, share, f"{side} did {_how_well(share)}. {ended}")


def _how_well(share: float) -> str:
    if 0 < (tenths := round(share * 10)) < 10:
        return f"better than {tenths} in 10 auto-played campaigns"
    most = "every" if share in (0, 1) else "nearly every"
    return f"{'better' if tenths else 'worse'} than {most} auto-played campaign"


def _lead(margin: int) -> str:
    return f"{abs(margin)} {'ahead' if margin > 0 else 'behind'}" if margin else "level"
