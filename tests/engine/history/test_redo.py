import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, state_of, stored_state, story
from tests.players import open_question, play_until


def standing(campaign):
    return story(campaign), stored_state(campaign), [each.id for each in campaign.show().questions]


@pytest.fixture
def played(new):
    campaign = new("long-haul")
    campaign.auto(missions=4)
    return campaign


def test_redo_retraces_each_undo_in_turn(played):
    trail = []
    for _ in range(5):
        trail.append(standing(played))
        played.undo()
    for earlier in reversed(trail):
        played.redo()
        assert standing(played) == earlier
    assert not played.show().can_redo


def test_redo_stops_at_any_step_and_can_go_on_from_there(played):
    end = standing(played)
    played.undo(to="mission-3")
    third = standing(played)
    played.undo(to="mission-1")
    assert played.undone() == ["mission-2", "mission-3", "mission-4", "mission-5"]
    played.redo(to="mission-2/briefing")
    assert played.show().step == "mission-2/briefing"
    played.redo(to="mission-3")
    assert standing(played) == third
    played.redo(all_the_way=True)
    assert standing(played) == end


@pytest.mark.parametrize(("step", "cause"), [("mission-1", "use undo"), ("mission-9", "among")])
def test_redo_to_a_step_that_is_not_ahead_changes_nothing(played, step, cause):
    played.undo(to="mission-2")
    before = played.log()
    with pytest.raises(opsroom.NotAllowed, match=cause):
        played.redo(to=step)
    assert played.log() == before


def test_there_is_nothing_to_redo_once_play_has_gone_on(played):
    played.undo(to="mission-2")
    answer_next(played)
    with pytest.raises(opsroom.NotAllowed, match="nothing to redo"):
        played.redo()


def test_undo_and_redo_give_their_reasons_as_the_latest_lines(played):
    played.undo(to="mission-2", why="wrong night")
    played.redo(why="no, it was right")
    notes = [entry.text for entry in played.log() if entry.is_note]
    assert notes == [
        "The umpire goes back to the start of Mission 2 · Missions: wrong night",
        "The umpire redoes what was undone: no, it was right",
    ]


class TestAnUmpireWhoFlies:
    @pytest.fixture
    def battle(self, new):
        campaign = new("air-support")
        campaign.answer(play_until(campaign, "round").id, "next")
        return campaign

    def screens(self, campaign):
        return [bool(force.screen) for force in state_of(campaign).forces.values()]

    def test_his_undo_passes_over_the_other_sides_secret_order(self, battle):
        for seat in ("allies", "axis"):
            battle.act("screen", seat=seat)
        battle.undo(seat="allies", umpire=True)
        assert self.screens(battle) == [False, True]

    def test_only_its_owner_hears_of_a_secret_order_that_goes_with_an_answer(self, battle):
        battle.act("screen", seat="axis")
        battle.undo(seat="allies", umpire=True)
        assert battle.show().step == "game-1/orders"
        heard = ["screen" in str(battle.log(seat=seat)).lower() for seat in ("allies", "axis")]
        assert heard == [False, True]


@pytest.mark.usefixtures("toys")
class TestAPlayersOwnAnswer:
    def test_a_sealed_one_can_be_taken_back_while_another_is_awaited(self, new):
        campaign = new("over-the-lines")
        play_until(campaign, "pilots")
        for seat in ("player-1", "player-2"):
            answer_next(campaign, seat=seat)
        told = campaign.undo(seat="player-1")
        assert told == "Player 1 takes back an answer in Mission 1 · Pilots."
        assert sorted(campaign.show().waiting_for) == ["player-1", "player-3", "player-4"]

    def test_not_once_the_seal_is_broken(self, new):
        campaign = new("auction")
        for seat in ("red", "blue"):
            answer_next(campaign, 3, seat)
        assert not campaign.show(seat="blue").can_take_back
        with pytest.raises(opsroom.NotAllowed, match="Ask the umpire"):
            campaign.undo(seat="blue")

    def test_one_that_ended_its_step_can_be_taken_back_if_nothing_was_rolled(self, new):
        campaign = new("wings-of-war")
        question = play_until(campaign, "flights")
        campaign.answer(question.id, question.suggested, seat="squadron")
        assert campaign.show().step == "day-1/mission-1/take-off"
        assert not campaign.show(seat="enemy").can_take_back
        campaign.undo(seat="squadron")
        assert open_question(campaign).id == question.id

    def test_not_once_a_die_has_been_rolled_on_it(self, new):
        campaign = new("wings-of-war")
        question = play_until(campaign, "take-off")
        campaign.answer(question.id, question.suggested, seat="squadron")
        assert not campaign.show(seat="squadron").can_take_back

    def test_not_once_it_has_revealed_a_secret(self, new):
        campaign = new("long-haul")
        campaign.answer(play_until(campaign, "result").id, "enter", seat="raf")
        assert not campaign.show(seat="raf").can_take_back

    @pytest.mark.parametrize(("faces", "can"), [([1], True), ("auto", False)])
    def test_a_mistyped_die_can_be_taken_back_but_not_the_apps(self, new, faces, can):
        campaign = new("wings-of-war", dice="real")
        campaign.answer(play_until(campaign, "assignments").id, faces, seat="squadron")
        assert campaign.show(seat="squadron").can_take_back is can

    def test_a_player_cannot_go_back_to_a_step(self, played):
        with pytest.raises(opsroom.NotAllowed, match="Only the umpire"):
            played.undo(to="mission-1", seat="raf")
