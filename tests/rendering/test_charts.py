import pytest

from opsroom.engine.rules.boards import Series
from opsroom.rendering.charts import plot


@pytest.mark.parametrize(
    ("line", "figures"),
    [([0, 0], [0, 1]), ([0, 43], [0, 10, 20, 30, 40, 50]), ([-3, 5], [-4, -2, 0, 2, 4, 6])],
)
def test_the_scale_is_round_figures_that_take_in_zero_and_every_point(line, figures):
    drawn = plot(Series("score", "Score", [0, 1], {"RAF": line}))
    assert [tick.figure for tick in drawn.up] == figures


def test_a_point_lies_on_the_ticks_of_its_mission_and_its_figure():
    drawn = plot(Series("score", "Score", [0, 4], {"RAF": [0, 5]}))
    assert drawn.lines[0].split()[-1] == f"{drawn.across[4].at},{drawn.up[5].at}"
