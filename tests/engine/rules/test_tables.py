import pytest

from opsroom.engine.errors import BadTable
from opsroom.engine.rules.journal import Roll, working
from opsroom.engine.rules.rulebook import Rulebook

HEAD = 'title = "T"\norigin = "source"\ndice = "D6"\n'


def table(rows):
    return Rulebook.parse(f"[tables.t]\n{HEAD}rows = {rows}").tables["t"]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("{ 1-2 = 1, 4-6 = 2 }", "no row covers a total of 3"),
        ("{ 1-5 = 1 }", "no row covers a total of 6"),
        ("{ 1-3 = 1, 3-6 = 2 }", "two rows cover a total of 3"),
        ("{ 6-1 = 1 }", "rising range"),
        ('{ 1-6 = "roll again" }', "every row says to roll again"),
        ("{", "not TOML"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(rows, cause):
    with pytest.raises(BadTable, match=cause):
        table(rows)


def test_a_table_must_say_where_it_came_from():
    with pytest.raises(BadTable, match=r"tables\.t\.origin"):
        Rulebook.parse('[tables.t]\ntitle = "T"\ndice = "D6"')


def test_a_total_beyond_either_end_uses_the_end_row():
    rows = table('{ 1-3 = "low", 4-6 = "high" }')
    assert [rows.outcome([1], total) for total in (-2, 3, 4, 9)] == ["low", "low", "high", "high"]


def test_the_working_shows_the_faces_and_each_modifier_apart():
    check = Rulebook.parse(f"[checks.c]\n{HEAD}at_least = 8").checks["c"]
    roll = Roll("c", "D6", [5], {"months": 4, "ace leader": 1}, 10, "success", check.origin)
    assert working(roll, check) == (
        "rolled 5, +4 months, +1 ace leader = 10, needed 8 or more: success"
    )
