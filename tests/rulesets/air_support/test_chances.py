from collections import Counter
from copy import deepcopy
from math import sqrt

import pytest

from opsroom.engine.rules.dice import seeded_luck
from opsroom.engine.rules.silent import SilentUmpire
from opsroom.rulesets.air_support import sequence
from tests.rulesets.air_support.battlefield import (
    BOOK,
    act,
    board,
    call,
    form,
    one_off,
    planes,
    screened,
    umpire,
)

RAIDS = 2000


def test_an_even_fight_is_lost_half_the_time_that_the_screen_makes_contact():
    war = one_off(["P-40"])
    assert board(war, "chances-allies").rows == [
        ["No. 1 P-40, guns only", "7/12 (58%)", "25/72 (35%)", "5/72 (7%)"]
    ]
    assert form(war, "call", "allies").options[0].note == (
        "guns only; costs 14 points. Against Bf 109F: 58% through, 35% driven off, 7% shot down"
    )


def test_a_call_that_cannot_be_paid_for_says_so_before_it_is_tried():
    war = one_off(["P-40"])
    account = war.forces["allies"].account
    account.points = account.spent + 14
    assert "cannot" not in form(war, "call", "allies").options[0].note
    account.points -= 1
    assert "14 points, which cannot be paid" in form(war, "call", "allies").options[0].note


@pytest.mark.thorough
@pytest.mark.parametrize("escorts", [[], ["allies-2", "allies-3"]])
def test_the_chances_against_a_chosen_screen_are_what_the_rules_give(escorts):
    extras = {"observer": 1, "bombs": 1, "rockets": 1}
    war = one_off(["Dauntless", "P-40", "Yak-9"], ["Bf 109G"], extras=extras, pilots="elite")
    act(war, "plan", {"plane": "allies-1", "escorts": escorts})
    act(war, "expect", {"type": "Bf 109G", "pilot": "elite", "rockets": True})
    shown = [cell.split()[0].split("/") for cell in board(war, "chances-allies").rows[0][1:]]

    sequence.orders(screened(call(war), "axis-1-rockets"), umpire())
    sequence.arrivals(war, umpire())
    fates = Counter()
    for seed in range(RAIDS):
        raid = deepcopy(war)
        step = sequence.interception(raid, SilentUmpire(BOOK, seeded_luck(seed)("raid")))
        fates[0 if step is sequence.attack else 1 if "Dauntless" in planes(raid) else 2] += 1
    for fate, (ways, of) in enumerate(shown):
        chance = int(ways) / int(of)
        three_sigma = 3 * sqrt(chance * (1 - chance) / RAIDS)
        assert fates[fate] / RAIDS == pytest.approx(chance, abs=three_sigma)
