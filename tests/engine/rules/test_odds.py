from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import opsroom
from opsroom import rulesets
from opsroom.engine.rules.odds import as_percentage, chance_to_win, chances
from opsroom.engine.rules.tables import AGAIN, Origin, Table
from opsroom.kit.testing.inspecting import answer_next
from tests.players import open_question


def table(dice, **rows):
    return Table(title="T", origin=Origin.SOURCE, dice=dice, **rows)


@pytest.mark.parametrize("modifier", [0, -2, 3])
@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_every_table_and_check_agrees_with_counting_the_faces(ruleset, modifier):
    book = rulesets.load(ruleset).rulebook
    for name, rolled in (book.tables | book.checks).items():
        dice = rolled.thrown
        throws = product(range(1, dice.sides + 1), repeat=dice.count)
        ways = Counter(rolled.outcome(each, sum(each) + dice.bonus + modifier) for each in throws)
        del ways[AGAIN]
        found = opsroom.odds(ruleset, name, modifier=modifier).outcomes
        assert {outcome: chance for outcome, chance in found.items() if chance} == {
            outcome: Fraction(count, ways.total()) for outcome, count in ways.items()
        }


def test_outcomes_keep_row_order_and_are_merged():
    rows = {"6": "b", "1-2": "a", "3": "b", "4-5": AGAIN}
    assert list(chances(table("D6", rows=rows)).items()) == [
        ("b", Fraction(1, 2)),
        ("a", Fraction(1, 2)),
    ]


def test_a_modifier_that_leaves_only_rolling_again_is_refused():
    with pytest.raises(opsroom.BadTable, match="every roll"):
        opsroom.odds("wings-of-war", "entry-edge", modifier=4)


@pytest.mark.parametrize(("edge", "chance"), [(0, "1/2"), (1, "21/31"), (-1, "10/31"), (5, "1")])
def test_a_roll_off_is_won_with_ties_rolled_again(edge, chance):
    assert chance_to_win(table("D6"), edge, 0) == Fraction(chance)


@pytest.mark.parametrize(
    ("chance", "shown"), [("0", "0%"), ("1/999", "<1%"), ("5/36", "14%"), ("998/999", ">99%")]
)
def test_a_percentage_is_never_falsely_certain(chance, shown):
    assert as_percentage(Fraction(chance)) == shown


def test_a_roll_that_waits_for_real_dice_shows_its_chances(new):
    campaign = new("wings-of-war", dice="real")
    answer_next(campaign)
    answer_next(campaign, [1])
    shown = [(e.totals, e.outcome, e.chance) for e in open_question(campaign).form.prospects]
    assert shown[:2] == [("2-3", "strafing", "8%"), ("4-6", "reconnaissance", "33%")]
