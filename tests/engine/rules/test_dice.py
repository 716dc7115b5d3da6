from collections import Counter
from itertools import product

import pytest

from opsroom.engine.rules.dice import Dice, draw, seeded_luck
from opsroom.engine.rules.odds import ways_to_throw


@pytest.mark.parametrize(
    ("notation", "totals"), [("D6", range(1, 7)), ("2d6 + 1", range(3, 14)), ("D6-1", range(6))]
)
def test_notation_gives_the_possible_totals(notation, totals):
    assert Dice.parse(notation).totals == totals


@pytest.mark.parametrize("notation", ["", "6", "0D6", "D1", "D6+", "100D6", "D101"])
def test_bad_notation_is_refused_with_an_example(notation):
    with pytest.raises(ValueError, match="2D6"):
        Dice.parse(notation)


def test_a_face_depends_on_the_seed_and_the_key_alone():
    def faces(seed, key):
        return Dice(8, 6).throw(seeded_luck(seed)(key))

    assert faces(1, "a") == faces(1, "a")
    assert faces(1, "a") != faces(1, "b")
    assert faces(1, "a") != faces(2, "a")


def test_keys_that_differ_by_one_digit_give_fair_dice():
    luck = seeded_luck(1)
    seen = Counter(Dice(1, 6).throw(luck(f"day-{day}"))[0] for day in range(6000))
    assert sorted(seen) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in seen.values())


def test_drawing_more_than_there_are_takes_each_once():
    assert sorted(draw(seeded_luck(1)("a"), "abc", 5)) == ["a", "b", "c"]


def test_mixed_dice_are_read_thrown_and_counted():
    dice = Dice.parse("d4 + 2D6 - 1")
    assert (str(dice), dice.each, dice.totals) == ("D4+2D6-1", (4, 6, 6), range(2, 16))
    assert dice.throw(lambda: 0.99) == [4, 6, 6]
    every = Counter(sum(faces) - 1 for faces in product(range(1, 5), range(1, 7), range(1, 7)))
    assert ways_to_throw(dice) == every
