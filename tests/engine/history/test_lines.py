from datetime import UTC, datetime, timedelta
from itertools import groupby

import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, stored_state, story
from tests.players import open_question, play_until


def standing(campaign):
    return story(campaign), stored_state(campaign), [each.id for each in campaign.show().questions]


def go_another_way(campaign, step, fighters=3):
    campaign.undo(to=step)
    campaign.answer(play_until(campaign, "numbers").id, {"raf": fighters, "luftwaffe": 1})


@pytest.fixture
def played(new):
    campaign = new("long-haul")
    campaign.auto(missions=6)
    return campaign


def test_a_line_that_was_left_is_listed_with_when_and_how_far(played):
    go_another_way(played, "mission-2")
    (line,) = played.lines()
    assert (line.parted_at, line.step, line.missions) == (
        "mission-2/missions",
        "mission-7/line-up",
        6,
    )
    assert datetime.now(UTC) - line.left < timedelta(minutes=5)


def test_returning_to_a_line_keeps_the_one_that_is_left(played):
    first = standing(played)
    go_another_way(played, "mission-2")
    second = standing(played)
    for wanted in (first, second, first):
        (line,) = played.lines()
        played.redo(line=line.id)
        assert standing(played) == wanted
    assert "takes back the return" in played.undo()
    assert standing(played) == second


def test_redo_finds_a_step_on_the_latest_line_that_has_it(played):
    go_another_way(played, "mission-2")
    played.auto(missions=3)
    second = standing(played)
    go_another_way(played, "mission-1", fighters=4)
    third = standing(played)
    assert played.undone()[:2] == ["mission-2", "mission-3"]

    played.redo(to="mission-3")
    played.redo(all_the_way=True)
    assert standing(played) == second
    played.redo(to="mission-7")
    assert played.show().missions == 6
    assert [line.missions for line in played.lines()] == [4, 0]
    played.redo(line=played.lines()[1].id)
    assert standing(played) == third


def test_the_stages_of_one_line_are_listed_once_and_not_at_all_when_it_is_played_again(played):
    for _ in range(4):
        played.undo()
    assert [line.step for line in played.lines()] == ["mission-7/line-up"]
    played.auto(missions=3)
    assert played.lines() == []


def test_the_line_as_it_was_before_a_correction_can_be_returned_to(played):
    before = standing(played)
    naming = next(entry.question for entry in played.log() if entry.question)
    played.correct(naming, {"unit": "No. 85 Squadron"}, why="misheard")
    played.auto(missions=1)
    played.redo(line=played.lines()[0].id)
    assert standing(played) == before


def test_a_line_that_does_not_exist_is_refused_with_those_that_do(played):
    played.undo()
    with pytest.raises(opsroom.NotAllowed, match="Those that have are: 1"):
        played.redo(line=9)


def test_an_umpire_who_flies_is_not_shown_a_line_that_differs_only_in_a_secret(new):
    battle = new("air-support")
    battle.answer(play_until(battle, "round").id, "next")
    battle.act("screen", seat="axis")
    battle.undo(seat="allies", umpire=True)
    answer_next(battle, "next")
    assert [len(battle.lines(seat=seat)) for seat in ("allies", "axis", None)] == [0, 1, 1]


class TestTheJournal:
    def headings(self, campaign):
        return [moment for moment, _ in groupby(entry.moment for entry in campaign.log())]

    def test_its_headings_stay_in_order(self, played):
        headings = self.headings(played)
        for _ in range(5):
            played.undo()
        played.undo(to="mission-2")
        played.redo(all_the_way=True)
        assert self.headings(played) == headings

    def test_taking_back_comes_after_the_answer_that_is_redone(self, played):
        played.undo()
        played.redo()
        texts = [entry.text for entry in played.log()]
        last_answer = max(n for n, entry in enumerate(played.log()) if entry.question)
        (taken_back,) = (n for n, text in enumerate(texts) if "takes back" in text)
        assert last_answer < taken_back
        assert texts[taken_back + 1] == "The umpire redoes what was undone."

    def test_and_after_one_in_a_step_that_is_still_open(self, new):
        campaign = new("air-support")
        answer_next(campaign, seat="axis")
        campaign.undo()
        campaign.redo()
        campaign.answer(open_question(campaign).id, "auto")
        starts = [entry.text[:16] for entry in campaign.log()]
        assert starts.index("Buying, Axis: 1 ") + 1 == starts.index("The umpire takes")

    @pytest.mark.parametrize(("kind", "table"), [("markdown", None), ("csv", "missions")])
    def test_undos_are_not_news_in_an_export(self, played, kind, table):
        exported = opsroom.export(played, kind, table=table)
        played.undo(to="mission-3")
        played.redo()
        assert opsroom.export(played, kind, table=table) == exported
