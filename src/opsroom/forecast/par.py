"""Par: how a finished campaign's ending stands among auto-played ones from the same beginning."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from opsroom.forecast.estimates import mean_of
from opsroom.forecast.tally import Tally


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


def against_par(margins: Mapping[str, int], unit: str, tally: Tally) -> Iterator[Par]:
    for place, (side, margin) in enumerate(margins.items()):
        runs = Counter({each: n for (of, each), n in tally.margins.items() if of == place})
        beaten = sum(n for each, n in runs.items() if each < margin) + runs[margin] / 2
        share, par = beaten / runs.total(), round(mean_of(runs))
        ours, usual = (_lead(e) if len(margins) > 1 else f"at {e}" for e in (margin, par))
        ended = f"It ended {ours} on {unit}, where the average one ends {usual}."
        yield Par(side, margin, par, share, f"{side} did {_how_well(share)}. {ended}")


def _how_well(share: float) -> str:
    way, share = ("better", share) if share >= 1 / 2 else ("worse", 1 - share)
    if (tenths := round(share * 10)) < 10:
        return f"{way} than {tenths} in 10 auto-played campaigns"
    return f"{way} than {'every' if share == 1 else 'nearly every'} auto-played campaign"


def _lead(margin: int) -> str:
    return f"{abs(margin)} {'ahead' if margin > 0 else 'behind'}" if margin else "level"
