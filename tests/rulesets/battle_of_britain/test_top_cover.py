import pytest

from opsroom.kit.testing.inspecting import answer_next, everything
from opsroom.rulesets.battle_of_britain import sequence
from opsroom.rulesets.battle_of_britain.rules import debriefs
from tests.players import open_question
from tests.rulesets.battle_of_britain.sector import (
    BOOK,
    act,
    board,
    counting,
    debriefed,
    form,
    umpire,
)

COVER = ["yellow-1", "yellow-2", "yellow-3"]


def play_turns(war, turns, **script):
    told = umpire(**script)
    for _ in range(turns):
        if (step := sequence.movement(war, told)) is sequence.arrivals:
            assert form(war, "call-cover") is None
            step = step(war, told)
    return step, told


def in_the_debrief(war):
    raid = debriefs.question(war.game, war, BOOK).engagement.flights[1]
    return [each.id for each in raid.aircraft if each.id in COVER]


@pytest.mark.parametrize(("face", "turn"), [(1, 1), (2, 2), (6, 6)])
def test_cover_comes_after_movement_in_the_turn_that_it_is_due(face, turn):
    war = counting()
    act(war, "call-cover", COVER, cover_delay=[face])
    while war.game.turn < turn:
        play_turns(war, 1)
    assert in_the_debrief(war) == []
    play_turns(war, 1, cover_distance=[4])
    assert in_the_debrief(war) == COVER


@pytest.mark.parametrize(
    ("face", "distance"),
    list(
        enumerate(
            ["0 or 1 hexes", "1 hex", "1 or 2 hexes", "2 hexes", "2 or 3 hexes", "3 hexes"], 1
        )
    ),
)
def test_its_distance_is_half_a_die_rounded_as_its_owner_likes(face, distance):
    war = counting()
    act(war, "call-cover", COVER, cover_delay=[1])
    play_turns(war, 1, cover_distance=[face])
    assert f"leader is {distance} from" in board(war, "arrivals").facts["Group 1"]


def test_each_group_has_its_own_delay_and_its_own_distance():
    war = counting()
    act(war, "call-cover", ["yellow-2"], cover_delay=[2])
    play_turns(war, 1)
    act(war, "call-cover", ["yellow-1", "yellow-3"], cover_delay=[1])
    assert form(war, "call-cover") is None
    play_turns(war, 1, cover_distance=[2, 6])
    assert list(board(war, "arrivals").facts.values()) == [
        "Yellow 1, Yellow 3: the leader is 1 hex from the nearest enemy",
        "Yellow 2: the leader is 3 hexes from the nearest enemy",
    ]


@pytest.mark.parametrize(("face", "arrives"), [(2, True), (3, False)])
def test_cover_due_after_turn_24_never_comes(face, arrives):
    war = counting()
    play_turns(war, 22)
    called = act(war, "call-cover", COVER, cover_delay=[face])
    following, _ = play_turns(war, 2, cover_distance=[1] * arrives)
    assert following is sequence.debrief
    assert in_the_debrief(war) == COVER * arrives
    assert ("too late" in called.told("luftwaffe")) != arrives
    debriefed(war, {})
    assert war.flight[0].ep == 48


@pytest.mark.parametrize(("way", "ep"), [("over", 2 * 4), ("stop", 2 * 12)])
def test_the_count_can_be_ended_and_cover_still_to_come_takes_no_part(way, ep):
    war = counting()
    act(war, "call-cover", COVER, cover_delay=[6])
    following, _ = play_turns(war, 5, turn=["moved"] * 4 + [way])
    assert (following, in_the_debrief(war), form(war, "call-cover")) == (sequence.debrief, [], None)
    debriefed(war, {})
    assert war.flight[0].ep == ep


def test_a_fight_left_to_opsroom_has_the_cover_in_it():
    war = counting()
    game = war.game
    following, _ = play_turns(war, 1, turn=["fight"], cover_delay=[6])
    assert following is sequence.experience
    assert all(raider.on_the_table for raider in game.raiders)


def test_the_raf_sees_the_same_whether_cover_is_absent_held_or_coming(new):
    def seen(station, call):
        campaign = new("battle-of-britain")
        while "top cover" not in str((question := open_question(campaign)).schema):
            answer_next(campaign)
        first, *rest = (each.id for each in question.form.items)
        answer_next(campaign, {station: [first], "close escort": rest})
        answer_next(campaign, "begin")
        if call:
            assert campaign.act("call-cover", seat="luftwaffe")
        views = [everything(campaign, "raf")]
        answer_next(campaign, "moved", seat="raf")
        return [*views, everything(campaign, "raf")]

    assert seen("free escort", False) == seen("top cover", False) == seen("top cover", True)
