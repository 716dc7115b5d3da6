import pytest

from opsroom.rulesets.long_haul.rules import quality
from opsroom.rulesets.long_haul.state import Quality, Stint
from tests.rulesets.long_haul.dispersal import BOOK, pilot, umpire

RECRUIT, GREEN, REGULAR, VETERAN = Quality


def after(was, combats, kills, *faces):
    flyer = pilot(quality=was, at_quality=Stint(combats, kills))
    quality.roll_for_quality(flyer, umpire(**{f"step-up-{was.lower()}": faces}))
    return flyer


@pytest.mark.parametrize(
    ("was", "combats", "kills", "at_most", "becomes"),
    [(RECRUIT, 3, 1, 8, GREEN), (GREEN, 5, 1, 6, REGULAR), (REGULAR, 10, 2, 4, VETERAN)],
)
def test_combats_or_kills_earn_a_roll_to_step_up(was, combats, kills, at_most, becomes):
    assert after(was, combats - 1, kills - 1).quality is was
    assert after(was, combats, 0, at_most + 1).quality is was
    assert after(was, combats, 0, at_most).quality is becomes
    assert after(was, 1, kills, at_most).quality is becomes


def test_a_step_up_starts_the_count_again_and_leaves_his_rank_alone():
    flyer = after(REGULAR, 12, 3, 1)
    assert (flyer.at_quality, flyer.rank) == (Stint(), 3)


def test_there_is_nothing_above_veteran():
    assert after(VETERAN, 99, 99).quality is VETERAN


@pytest.mark.parametrize(("kills", "ace"), [(4, False), (5, True)])
def test_five_kills_make_an_ace_and_earlier_ones_count(kills, ace):
    quality.hail_an_ace(flyer := pilot(kills=kills, earlier_kills=4), umpire())
    assert (flyer.is_ace, flyer.rank) == (ace, 3)


@pytest.mark.parametrize(
    ("stint", "needs"),
    [
        (Stint(4, 1), "Veteran: 6 more combats or 1 kill, then a roll of 4 or less"),
        (Stint(10, 0), "Veteran: a roll of 4 or less after his next combat"),
    ],
)
def test_a_card_says_what_the_next_step_needs(stint, needs):
    assert quality.next_quality(pilot(at_quality=stint), BOOK) == needs
