import pytest

from opsroom.airwar.people.medals import Medal

CROSS = Medal(id="cross", name="Cross", bars=True)
ORDER = Medal(id="order", name="Order", after="cross")


@pytest.mark.parametrize(
    ("held", "open_"),
    [({}, [CROSS]), ({"cross": 1}, [CROSS, ORDER]), ({"cross": 1, "order": 1}, [CROSS])],
)
def test_a_medal_needs_the_one_before_and_is_won_again_only_as_a_bar(held, open_):
    assert [medal for medal in (CROSS, ORDER) if medal.is_open_to(held, officer=False)] == open_


def test_bars_are_counted_after_the_first_award():
    worn = [CROSS.as_worn(times) for times in (1, 2, 3)]
    assert worn == ["Cross", "Cross and bar", "Cross and 2 bars"]
