import pytest

from opsroom import BadAnswer
from opsroom.engine.rules.dice import Dice
from opsroom.engine.rules.questions import (
    Allocation,
    Choice,
    Flag,
    Form,
    Group,
    Number,
    Pick,
    Purchase,
    Register,
    Text,
    Throw,
    Ware,
)

EDGE = Choice("Edge", ["north", "south"])
PICK = Pick("Who", ["ann", "bob", "cy"], ["ann"], 1, 2, barred={"dan": "Dan is wounded."})
FORM = Form("Model", {"name": Text("Type"), "count": Number("Count", 1, 9, 3)})
REGISTER = Register("Models", FORM, [{"name": "Camel"}], most=2)
GROUPS = [Group("a", "A", required=True), Group("b", "B", required=True), Group("r", "Reserve")]
FLIGHTS = Allocation("Who", ["ann", "bob"], GROUPS, {"a": ["ann"], "b": ["bob"]}, "Resting")
SHOP = Purchase("Buy", [Ware("gun", "Gun", 30, 5), Ware("map", "Map", 5, 1)], 65, {})
D10 = Throw("Roll", Dice(1, 10), {}, [], [])
TWO_D6 = Throw("Roll", Dice(2, 6), {}, [], ["hit", "miss"])


@pytest.mark.parametrize(
    ("question", "answer", "cause"),
    [
        (EDGE, "nroth", "Did you mean 'north'"),
        (EDGE, ["north"], "no choice"),
        (PICK, "ann", "a list of ids"),
        (PICK, [], "Pick from 1 to 2, not 0"),
        (PICK, ["ann", "bob", "cy"], "not 3"),
        (PICK, ["ann", "ann"], "Ann is picked twice"),
        (PICK, ["dan"], "Dan is wounded"),
        (Flag("Sure"), 1, "true or false"),
        (FORM, {"name": "Pup", "count": True}, "Count: Expected a whole number"),
        (FORM, {"name": "Pup", "count": 10}, "from 1 to 9, not 10"),
        (FORM, {"nmae": "Pup"}, "no field 'nmae'"),
        (FORM, {"name": " \t"}, "cannot be left blank"),
        (FORM, {"name": "x" * 61}, "the most is 60"),
        (FORM, {"name": "\x1b[2J"}, "cannot be shown"),
        (REGISTER, [], "from 1 to 2 rows"),
        (REGISTER, [{"name": "Pup"}, {"name": "pup"}], "Row 2 repeats pup"),
        (FLIGHTS, {"a": ["ann"], "b": ["ann"]}, "Ann is given out twice"),
        (FLIGHTS, {"a": ["ann"], "r": ["bob"]}, "B cannot be left empty"),
        (FLIGHTS, {"c": []}, "no group 'c'"),
        (SHOP, {"gun": 3}, "comes to 90, which is 25 more than the 65"),
        (SHOP, {"gun": 3, "map": 1}, r"90 \+ 5 = 95"),
        (SHOP, {"map": 2}, "Map: Expected a whole number from 0 to 1"),
        (SHOP, {"gun": -1}, "from 0 to 5, not -1"),
        (SHOP, {"gnu": 1}, "no ware 'gnu'"),
        (D10, [11], "A D10 cannot show 11"),
        (D10, {"outcome": "hit"}, "a face from 1 to 10"),
        (TWO_D6, 7, "the face of each die"),
        (TWO_D6, [None, 3], "2D6 needs 2 faces, not 1"),
        (FORM, {"name": "Pup", "count": ""}, "Count: This cannot be left blank"),
        (TWO_D6, [0, 3], "A D6 cannot show 0"),
        (TWO_D6, {"outcome": "graze"}, "no outcome 'graze'"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused_with_its_cause(question, answer, cause):
    with pytest.raises(BadAnswer, match=cause):
        question.read(answer)


@pytest.mark.parametrize(
    ("question", "answer", "recorded"),
    [
        (PICK, ["cy", "ann"], ["ann", "cy"]),
        (FORM, {"name": " Sopwith\u00a0 Pup "}, {"name": "Sopwith Pup", "count": 3}),
        (FLIGHTS, {"r": [], "b": ["ann"], "a": ["bob"]}, {"a": ["bob"], "b": ["ann"]}),
        (SHOP, {"map": 1, "gun": 2}, {"gun": 2, "map": 1}),
        (SHOP, {"map": 0}, {}),
        (D10, 0, [10]),
        (TWO_D6, {"outcome": "hit"}, {"outcome": "hit"}),
    ],
)
def test_an_answer_is_recorded_in_one_spelling(question, answer, recorded):
    for form in (question, question.as_stored()):
        assert form.write(form.read(answer)) == recorded


def test_an_allocation_is_recorded_in_the_order_that_the_rule_gets_and_agrees_in_any():
    question = Allocation("Who", ["ann", "bob"], GROUPS[:1], {"a": ["bob", "ann"]})
    assert question.read(question.suggested_answer()) == question.suggestion()
    assert question.agrees({"a": ["ann", "bob"]}, question.suggested_answer())
    assert not question.agrees({"a": ["ann"]}, question.suggested_answer())
