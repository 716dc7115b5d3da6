"""Whether the club's site takes time in proportion to the length of its campaign."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import opsroom
from opsroom.engine.play.game import _to_look_at
from opsroom.saves.stored import record_in
from opsroom.storytelling.story import cached_draft_of

A_TENTH, PASSES = 15, 7


def seconds_to_publish(campaign):
    """No account, record or state is remembered from the pass before."""
    cached_draft_of.cache_clear()
    record_in.cache_clear()
    _to_look_at.cache_clear()
    start = perf_counter()
    opsroom.export(campaign, "site")
    return perf_counter() - start


def main():
    with (
        TemporaryDirectory() as scratch,
        opsroom.new("long-haul", Path(scratch, "tenth"), seed=1) as early,
        opsroom.new("long-haul", Path(scratch, "whole"), seed=1) as late,
    ):
        early.auto(missions=A_TENTH)
        late.auto()
        passes = [[seconds_to_publish(each) for each in (early, late)] for _ in range(PASSES)]
        tenth, whole = map(median, zip(*passes, strict=True))
        print(f"15 missions, then 152: {tenth:.2f} and {whole:.2f} s, {whole / tenth:.1f} times")


if __name__ == "__main__":
    main()
