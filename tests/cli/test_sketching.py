from opsroom.cli.sketching import sketch
from opsroom.engine.rules.diagrams import CENTRE, Label, Stroke


def test_an_arrow_points_the_way_it_runs_and_a_counter_covers_it():
    marks = [
        Stroke(CENTRE.towards(0, 10), CENTRE.towards(180, 10), arrow=True),
        Label(CENTRE, "A", True),
    ]
    assert sketch(marks).split() == ["*", "*", "[A]", "*", "v"]
