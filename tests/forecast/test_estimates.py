from collections import Counter
from random import Random

import pytest

from opsroom.forecast.estimates import Difference, Estimate
from opsroom.forecast.tally import Heading

AMOUNT, CHANCE = Heading("a", "A", False), Heading("c", "C", True)


def test_the_interval_of_ten_values_is_students():
    estimate = Estimate.of(AMOUNT, Counter(range(1, 11)))
    assert (estimate.low, estimate.high) == pytest.approx((3.334, 7.666), abs=0.002)
    assert estimate.usual == (1, 9)


def test_what_never_happened_still_has_an_interval():
    estimate = Estimate.of(CHANCE, {0: 100})
    assert (estimate.low, estimate.high) == pytest.approx((0, 0.037), abs=0.001)


def test_about_nineteen_intervals_in_twenty_hold_the_true_mean_and_few_like_samples_differ():
    rng = Random(1)
    samples = [Estimate.of(AMOUNT, Counter(rng.choices(range(1, 7), k=30))) for _ in range(2000)]
    assert 0.935 < sum(each.low <= 3.5 <= each.high for each in samples) / 2000 < 0.965
    pairs = zip(samples[::2], samples[1::2], strict=True)
    assert (
        0.025
        < sum(Difference.between(*pair, among=1).beyond_chance for pair in pairs) / 1000
        < 0.06
    )


def test_a_difference_must_be_larger_the_more_are_looked_at():
    base, other = Estimate.of(CHANCE, {0: 50, 1: 50}), Estimate.of(CHANCE, {0: 33, 1: 67})
    assert [Difference.between(base, other, among).beyond_chance for among in (1, 20)] == [
        True,
        False,
    ]
