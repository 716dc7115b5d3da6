from itertools import product
from math import dist

import pytest

from opsroom import BadAnswer
from opsroom.engine.rules.diagrams import CENTRE
from opsroom.rulesets.battle_of_britain import sequence
from tests.rulesets.battle_of_britain.sector import (
    act,
    board,
    debriefed,
    form,
    formed_up,
    raised,
    umpire,
)


def yellows(*numbers):
    return [f"yellow-{number}" for number in numbers]


@pytest.mark.parametrize(
    ("face", "place", "strength", "stars"),
    [
        (1, "Folkestone", "4 Ju 87B and 2 Me 110C", "white-1 Ace***, white-2 Ace*"),
        (2, "North Weald", "3 Do 17Z", "white-1 Veteran*"),
        (3, "Dover", "4 Ju 87B and 4 Me 109E", "yellow-1 Veteran*"),
        (4, "Manston", "4 Ju 88A", "white-1 Veteran*"),
        (5, "Hawkinge", "3 Me 110C and 3 Me 109E", "white-1 Veteran*"),
        (6, "Mölders", "6 Me 109E", "yellow-1 Ace****, yellow-2 Veteran**"),
        (7, "Kingston", "4 He 111H and 4 Me 110C", "yellow-1 Ace**, yellow-2 Veteran*"),
        (8, "Kenley", "2 He 111H and 6 Me 109E", "yellow-1 Veteran*, yellow-2 Veteran*"),
        (9, "Northolt", "3 Do 17Z and 8 Me 109E", "yellow-1 Ace**, yellow-2 Veteran*"),
        (
            10,
            "Biggin Hill",
            "4 He 111H and 8 Me 109E",
            "yellow-1 Ace****, yellow-2 Veteran*, yellow-3 Veteran*",
        ),
    ],
)
def test_each_raid_has_its_briefing_and_order_of_battle(face, place, strength, stars):
    war = formed_up(face)
    briefing = board(war, "briefing")
    assert place in briefing.title
    assert place in briefing.text
    assert briefing.facts["The raid"] == strength
    assert ("Low level" in briefing.facts) == (face == 2)
    assert ", ".join(f"{r.id} {r.crew}" for r in war.game.raiders if r.crew != "Veteran") == stars


def test_a_raid_that_has_been_played_is_rolled_again():
    war = formed_up(4)
    debriefed(war, {})
    sequence.raid(war, umpire(raid=[4, 4, 10]))
    assert war.game.raid == "Biggin Hill"


@pytest.mark.parametrize(
    ("raid", "players", "flown_by"),
    [
        (1, 3, "L3, the umpire, the umpire, the umpire, L1, L2"),
        (9, 3, "the umpire, the umpire, the umpire, L1, L2, L3, L1, L2, L3, L1, L2"),
        (2, 8, "L1, L2, L3"),
    ],
)
def test_players_take_the_fighters_first_and_the_umpire_spare_bombers(raid, players, flown_by):
    war = formed_up(raid, raised(luftwaffe=players))
    assert ", ".join(row[-1] for row in board(war, "order-of-battle").rows) == flown_by


def test_players_with_no_aircraft_sit_out():
    war = raised(luftwaffe=5)
    sequence.raid(war, umpire(raid=[2]))
    sequence.aircraft(war, told := umpire())
    assert "Sitting out: L4 and L5." in told.told()


def test_a_fighter_cannot_be_left_to_the_umpire():
    with pytest.raises(BadAnswer, match="Yellow 2 cannot be left out"):
        formed_up(1, aircraft=[{"luftwaffe-1": ["yellow-1"]}])


@pytest.mark.parametrize("players", [2, 9])
def test_the_luftwaffe_has_from_three_to_eight_players(players):
    with pytest.raises(BadAnswer, match="from 3 to 8 rows"):
        raised([], luftwaffe=players)


def test_the_luftwaffes_players_can_change_until_the_raid_forms_up():
    war = raised()
    act(war, "players", [{"name": name} for name in ("L2", "Zoë", "L4")])
    assert [row[-1] for row in board(formed_up(2, war), "order-of-battle").rows] == [
        "L2",
        "Zoë",
        "L4",
    ]
    assert form(war, "players") is None


@pytest.mark.parametrize("raid", range(1, 11))
def test_only_two_raids_have_top_cover_and_three_have_no_escort(raid):
    war = raised()
    sequence.raid(war, umpire(raid=[raid]))
    sequence.form_up(war, told := umpire(range=[1, 1], bearing=[1, 1]))
    stations = [group.id for asked in told.asked.get("escorts", []) for group in asked.groups]
    escorts = [] if raid in (2, 4, 6) else ["close escort", "free escort"]
    assert stations == escorts + ["top cover"] * (raid in (8, 10))
    counts_turns = sequence.briefing(war, umpire()) is sequence.movement
    assert counts_turns == (raid in (8, 10))


@pytest.mark.parametrize(
    ("raid", "stations", "cause"),
    [
        (9, {"close escort": yellows(1, 2, 3, 4, 5), "free escort": yellows(6, 7, 8)}, "4, not 5"),
        (9, {"close escort": yellows(1, 2, 3), "free escort": yellows(4, 5, 6, 7, 8)}, "4, not 5"),
        (10, {"top cover": yellows(1, 2, 3, 4, 5, 6, 7), "free escort": yellows(8)}, "6, not 7"),
    ],
)
def test_escorts_beyond_the_raids_limits_are_refused(raid, stations, cause):
    with pytest.raises(BadAnswer, match=f"has room for {cause}"):
        formed_up(raid, escorts=[stations])


@pytest.mark.parametrize(("faces", "hexes", "clock"), [([1, 1], 3, 1), ([6, 6], 13, 11)])
def test_range_and_bearing(faces, hexes, clock):
    war = formed_up(4, range=faces, bearing=faces)
    assert board(war, "positions").text.startswith(
        f"The RAF starts {hexes} hexes from the raid, at {clock} o'clock."
    )


def test_the_drawing_puts_six_oclock_dead_ahead_of_the_raid_and_three_to_the_right():
    def drawn(*bearing):
        *_, track, _, raf = board(formed_up(4, bearing=bearing), "positions").marks
        return track, raf.at

    track, ahead = drawn(3, 4)
    assert track.at.y < CENTRE.y < track.to.y < ahead.y
    assert track.at.x == track.to.x == ahead.x
    _, abeam = drawn(2, 2)
    assert (abeam.x > CENTRE.x, abeam.y) == (True, CENTRE.y)


def test_the_raf_is_drawn_inside_the_dial_and_clear_of_the_raid():
    for faces in product([1, 6], repeat=2):
        dial, *_, raf = board(formed_up(4, range=faces), "positions").marks
        assert 15 < dist(raf.at, CENTRE) < dial.radius


@pytest.mark.parametrize(
    ("face", "title", "commander"),
    [
        (1, "Stukas!", "Hauptmann Berndt von Brauchitsch, Ace with 3 abilities"),
        (2, "Low Level Attack", None),
        (3, "Channel Shipping Strike", None),
        (4, "Junkers 88", None),
        (5, "Fighter-Bombers", None),
        (6, "Mölders", "Major Werner Mölders, Ace with 4 abilities"),
        (7, "Horst Wessel", "Oberst Joachim-Friedrich Huth, Ace with 2 abilities"),
        (8, "Richthofen Geschwader", None),
        (9, "Northolt Raid", None),
        (10, "Biggin Hill", "Major Adolf Galland, Ace with 4 abilities"),
    ],
)
def test_a_raid_has_the_authors_title_and_any_commander_whom_he_names(face, title, commander):
    war = formed_up(face)
    assert board(war, "briefing").title.partition(" (")[0] == f"Game 1: {title}"
    crews = (row[1].partition(";")[0] for row in board(war, "order-of-battle").rows)
    assert [crew for crew in crews if "," in crew] == ([commander] if commander else [])
