import sqlite3
from contextlib import closing

import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, everything, story
from tests.players import board, open_question

pytestmark = pytest.mark.usefixtures("toys")


def bid(campaign, **bids):
    for seat, amount in bids.items():
        answer_next(campaign, amount, seat)


def test_a_rule_set_is_found_by_its_entry_point():
    assert "auction" in opsroom.list_rulesets()


def test_a_campaign_reopens_in_the_middle_of_a_step(new):
    campaign = new("auction")
    bid(campaign, red=4)
    with opsroom.open(campaign.path) as reopened:
        assert everything(reopened) == everything(campaign)
        assert reopened.show().waiting_for == ["blue"]


@pytest.mark.parametrize("later", [{}, {"blue": 2}], ids=["step open", "step finished"])
def test_the_same_answer_again_changes_nothing_and_another_is_refused(new, later):
    campaign = new("auction")
    question = open_question(campaign, "red").id
    bid(campaign, red=4, **later)
    before = everything(campaign)
    campaign.answer(question, 4)
    with pytest.raises(opsroom.QuestionClosed, match="already been answered differently"):
        campaign.answer(question, 5)
    assert everything(campaign) == before


def test_a_bad_answer_leaves_the_file_as_it_was(new):
    campaign = new("auction")
    before = campaign.path.read_bytes()
    with pytest.raises(opsroom.BadAnswer):
        bid(campaign, red=10)
    assert campaign.path.read_bytes() == before


def test_a_seat_cannot_answer_for_another_or_learn_that_its_question_exists(new):
    campaign = new("auction")
    theirs = open_question(campaign, "blue").id
    messages = []
    for question in (theirs, "no-such-question"):
        with pytest.raises(opsroom.QuestionClosed) as refusal:
            campaign.answer(question, 1, seat="red")
        messages.append(str(refusal.value).replace(question, ""))
    assert messages[0] == messages[1]


def test_an_unknown_seat_is_refused(new):
    with pytest.raises(opsroom.NotAllowed, match="no seat 'green'"):
        new("auction").log(seat="green")


def test_sealed_answers_and_secret_rolls_are_seen_by_their_seat_and_the_umpire(new):
    campaign = new("auction")
    bid(campaign, red=4, blue=2)
    assert story(campaign, "blue")[1:] == ["In the room: red and blue.", "Bid, blue: 2."]
    assert "Bid, red: 4." in story(campaign, "red")
    assert len(story(campaign)) == 5
    assert [each.id for each in campaign.show(seat="blue").boards] == ["purses", "bid-blue"]


def test_auto_plays_so_many_missions_and_marks_what_it_decided(new):
    campaign, progress = new("auction"), []
    campaign.auto(missions=2, progress=progress.append)
    assert campaign.show().missions == progress[-1] == 2
    answers = [entry for entry in campaign.log() if entry.question]
    assert answers
    assert all(entry.auto and "(auto)" in entry.text for entry in answers)


def test_an_open_ended_campaign_cannot_be_played_to_its_end(new):
    with pytest.raises(opsroom.NotAllowed, match="number of missions"):
        new("auction", lots=0).auto()


class TestRealDice:
    @pytest.fixture
    def campaign(self, new):
        campaign = new("auction", dice="real")
        bid(campaign, red=1, blue=2)
        answer_next(campaign, True)
        return campaign

    def test_a_roll_is_a_question_for_the_seat_that_it_concerns(self, campaign):
        assert campaign.show().waiting_for == ["blue"]
        answer_next(campaign, [7])
        roll = campaign.log()[-1].roll
        assert (roll.faces, roll.outcome, roll.typed) == ([7], 5, True)

    def test_a_secret_roll_takes_the_apps_dice(self, campaign):
        (tip,) = (e.roll for e in campaign.log() if e.roll and e.step == "lot-1/bidding")
        assert not tip.typed

    @pytest.mark.parametrize(("dice", "step"), [("real", "bidding"), ("all-real", "doors-open")])
    def test_set_up_takes_the_apps_dice_unless_all_are_real(self, new, dice, step):
        assert new("auction", dice=dice).show().step == f"lot-1/{step}"

    def test_a_row_that_says_to_roll_again_asks_again(self, campaign):
        for face in (0, 1, 6):
            answer_next(campaign, [face])
        assert board(campaign, "purses").facts["blue"] == 6

    def test_the_outcome_of_a_stand_in_can_be_typed_and_is_marked_house(self, campaign):
        answer_next(campaign, {"outcome": 5})
        assert campaign.log()[-1].roll.origin == "house"

    def test_rolling_the_rest_gives_the_dice_that_the_app_would_have(self, campaign, new):
        campaign.roll_the_rest(open_question(campaign).id)
        with_app_dice = new("auction")
        bid(with_app_dice, red=1, blue=2)
        answer_next(with_app_dice, True)
        rolls = [[e.roll for e in each.log() if e.roll] for each in (campaign, with_app_dice)]
        assert rolls[0] == rolls[1]


class TestActions:
    def test_an_action_that_changes_no_line_shown_stands_at_once(self, new):
        campaign = new("auction")
        bid(campaign, red=4, blue=2)
        stale = open_question(campaign).id
        assert campaign.act("join", "green")
        assert campaign.show(seat="green").questions[0].id == stale

    def test_an_action_that_would_change_a_line_shown_waits_for_the_step_to_end(self, new):
        campaign = new("auction")
        assert not campaign.act("join", "green")
        assert campaign.show().waiting_actions == ["Join"]
        assert campaign.show().seats == ["red", "blue"]
        bid(campaign, red=4, blue=2)
        assert campaign.show().seats == ["red", "blue", "green"]

    def test_while_a_line_is_secret_an_action_waits_whatever_that_line_says(self, new):
        assert not new("auction").act("peek", seat="blue")

    def test_a_second_action_at_one_moment_has_new_ids(self, new):
        campaign = new("auction")
        bid(campaign, red=4, blue=2)
        for name in ("green", "grey"):
            campaign.act("join", name)
        assert len({line.split()[-1] for line in story(campaign) if "joins" in line}) == 2

    def test_an_actions_dice_depend_neither_on_who_takes_it_nor_on_others_secrets(self, new):
        alone, in_company = new("auction"), new("auction")
        for campaign in (alone, in_company):
            bid(campaign, red=4, blue=2)
        in_company.act("peek", seat="red")
        in_company.act("peek", seat="blue")
        alone.act("peek", "blue")
        assert "catalogue" in str(story(alone, "blue"))
        assert story(alone, "blue") == story(in_company, "blue")

    def test_a_seat_cannot_take_the_umpires_action(self, new):
        with pytest.raises(opsroom.NotAllowed, match="not open to red"):
            new("auction").act("join", "green", seat="red")


class TestUndo:
    def test_undo_takes_back_one_answer_at_a_time_and_says_so(self, new):
        campaign = new("auction")
        bid(campaign, red=4, blue=2)
        campaign.undo(why="mis-tap")
        assert campaign.show().waiting_for == ["blue"]
        campaign.undo()
        assert campaign.show().waiting_for == ["red", "blue"]
        notes = [entry.text for entry in campaign.log(seat="blue") if entry.is_note]
        assert notes[0] == "The umpire takes back the last answer in Lot 1 · Bidding: mis-tap"
        with pytest.raises(opsroom.NotAllowed, match="nothing to undo"):
            campaign.undo()

    def test_undo_takes_back_an_action_and_keeps_earlier_answers(self, new):
        campaign = new("auction")
        bid(campaign, red=4, blue=2)
        before = story(campaign)
        campaign.act("join", "green")
        campaign.undo()
        assert (story(campaign), campaign.show().seats) == (before, ["red", "blue"])

    def test_an_action_that_waited_waits_again_when_its_step_is_reopened(self, new):
        campaign = new("auction")
        campaign.act("join", "green")
        bid(campaign, red=4, blue=2)
        campaign.undo()
        assert (campaign.show().waiting_actions, campaign.show().seats[-1]) == (["Join"], "blue")
        campaign.undo()
        campaign.undo()
        assert campaign.show().waiting_actions == []

    def test_a_finished_campaign_can_go_back_to_any_step(self, new):
        campaign = new("auction")
        campaign.auto()
        campaign.undo(to="lot-2")
        assert (campaign.show().step, campaign.show().missions) == ("lot-2/bidding", 1)

    def test_going_back_to_a_step_never_played_is_refused(self, new):
        with pytest.raises(opsroom.NotAllowed, match="such as lot-1/bidding"):
            new("auction").undo(to="lot")

    def test_going_back_past_a_secret_action_does_not_name_it(self, new):
        campaign = new("auction")
        campaign.auto(missions=1)
        campaign.act("peek", seat="red")
        assert campaign.undo(to="lot-2") == "The umpire goes back to the start of Lot 2 · Bidding."


class TestReading:
    def test_nobody_else_can_write_between_its_calls(self, new):
        campaign = new("auction")
        with closing(sqlite3.connect(campaign.path, timeout=0)) as elsewhere:
            with campaign.reading():
                campaign.show()
                with pytest.raises(sqlite3.OperationalError, match="locked"):
                    elsewhere.execute("BEGIN EXCLUSIVE")
            elsewhere.execute("BEGIN EXCLUSIVE")

    def test_a_move_inside_it_is_refused_and_the_block_goes_on(self, new):
        campaign = new("auction")
        with campaign.reading():
            with pytest.raises(opsroom.NotAllowed, match="No move can be made"):
                bid(campaign, red=4)
            assert campaign.show().waiting_for == ["red", "blue"]
            assert campaign.copy().startswith(b"SQLite")
