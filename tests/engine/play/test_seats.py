"""The spectator, an umpire who also flies, and a seat that is absent."""

import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, everything, story
from tests.players import open_question

pytestmark = pytest.mark.usefixtures("toys")


def test_a_spectator_sees_no_secret_and_can_do_nothing(new):
    campaign = new("auction")
    answer_next(campaign, 4, "red")
    view = campaign.show(seat="spectator")
    assert (view.questions, view.actions, view.waiting_for) == ([], [], ["blue"])
    assert not any("Bid" in line for line in story(campaign, "spectator"))
    with pytest.raises(opsroom.NotAllowed):
        campaign.act("peek", seat="spectator")


def test_an_umpire_who_flies_cannot_see_or_answer_the_other_sides_secret_question(new):
    campaign = new("auction")
    assert [each.seat for each in campaign.show(seat="red", umpire=True).questions] == ["red"]
    with pytest.raises(opsroom.QuestionClosed):
        campaign.answer(open_question(campaign, "blue").id, 1, seat="red", umpire=True)


def test_an_umpire_who_flies_keeps_the_umpires_actions(new):
    campaign = new("long-haul")
    campaign.auto(missions=1)
    answer_next(campaign)
    offered = [
        {each.id for each in campaign.show(seat="raf", umpire=umpire).actions}
        for umpire in (False, True)
    ]
    assert "void" in offered[1] - offered[0]


def test_an_answer_that_the_umpire_enters_for_a_seat_says_so(new):
    campaign = new("auction")
    campaign.answer(open_question(campaign, "blue").id, 3, umpire=True)
    assert story(campaign, "blue")[-1] == "Bid, blue: 3 (entered by the umpire)."


def test_an_absent_seat_answers_its_own_questions_until_it_is_back(new):
    campaign = new("auction")
    campaign.set_absent("blue")
    assert campaign.show().waiting_for == ["red"]
    assert story(campaign, "blue")[-1] == "Bid, blue: 1 (auto)."
    assert any("blue is away" in entry.text for entry in campaign.log(seat="red"))
    campaign.set_absent("blue", False)
    for _ in range(2):
        answer_next(campaign)
    assert campaign.show().waiting_for == ["red", "blue"]


def test_undo_gets_past_what_an_absent_seat_answered(new):
    campaign = new("auction")
    campaign.set_absent("blue")
    answer_next(campaign, 5, "red")
    before = everything(campaign)[0]
    answer_next(campaign, True, "red")
    campaign.undo()
    assert everything(campaign)[0] == before | {"can_redo": True}


def test_the_last_seat_cannot_be_absent_too(new):
    campaign = new("auction")
    campaign.set_absent("blue")
    with pytest.raises(opsroom.NotAllowed, match="Somebody has to stay"):
        campaign.set_absent("red")
