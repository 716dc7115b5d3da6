import pytest

from opsroom.rulesets.battle_of_britain import sequence
from tests.rulesets.battle_of_britain.sector import (
    BENCH,
    act,
    board,
    by,
    debriefed,
    formed_up,
    raised,
    umpire,
)

EXPERIENCED = {"aircraft": "hurricane", "hurricane_bonus": "experienced"}
KILLED = {"raf-1": {"fate": "down"}, "pilot": {"killed": True}}


def record(pilot):
    return pilot.veteran, pilot.kills, len(pilot.abilities), pilot.fire, pilot.ep, pilot.rank


@pytest.mark.parametrize(
    ("face", "options", "expected"),
    [
        (1, EXPERIENCED, (True, 2, 2, 0, 300, "Squadron Leader")),
        (1, {}, (True, 1, 1, 0, 200, "Flight Lieutenant")),
        (2, {}, (True, 0, 0, 0, 75, "Flying Officer")),
        (3, {}, (True, 0, 0, 0, 50, "Pilot Officer")),
        (4, {}, (True, 0, 0, 0, 50, "Pilot Officer")),
        (5, {}, (False, 0, 0, 0, 0, "Pilot Officer")),
        (6, {}, (False, 0, 0, -1, 0, "Pilot Officer")),
        (6, {"auxiliary": True}, (False, 0, 0, -2, 0, "Pilot Officer")),
        (2, {"auxiliary": True} | EXPERIENCED, (True, 0, 0, 0, 75, "Flying Officer")),
        (2, {"hurricane_bonus": "experienced"}, (True, 0, 0, 0, 75, "Flying Officer")),
        (2, {"aircraft": "hurricane"}, (True, 0, 0, 0, 75, "Flying Officer")),
    ],
)
def test_pilot_quality(face, options, expected):
    assert [record(pilot) for pilot in raised([face] * 4, **options).flight] == [expected] * 4


def test_only_a_pilot_with_a_fire_penalty_may_be_a_sergeant():
    war = BENCH.begin()
    sequence.set_up(war, umpire(pilot_quality=[5, 6, 4, 5], rank=["Sergeant Pilot"]))
    assert [pilot.rank == "Sergeant Pilot" for pilot in war.flight] == [False, True, False, False]


@pytest.mark.parametrize(("games", "warned"), [(3, True), (4, False)])
def test_fewer_than_four_games_get_a_warning(games, warned):
    sequence.set_up(BENCH.begin(games=games), told := umpire(pilot_quality=[5] * 4))
    assert ("advises at least 4" in told.told()) == warned


def test_the_whole_flight_is_killed_and_replaced_at_plus_one():
    war = formed_up(6)
    dead = war.flight
    report = {p.player: {"fate": "down"} for p in dead} | {p.id: {"killed": True} for p in dead}
    debriefed(war, report)
    assert (war.flight, war.points("luftwaffe"), {pilot.ep for pilot in dead}) == ([], 8, {0})
    assert sequence.replacements(war, umpire(pilot_quality=[1, 2, 4, 5])) is sequence.raid
    assert [(pilot.ep, pilot.fire) for pilot in war.flight] == [(75, 0), (50, 0), (0, 0), (0, -1)]
    assert len(board(war, "roll-of-honour").rows) == 4


def test_a_replacement_roll_of_eight_uses_the_last_row():
    war = formed_up(4, raised([4] * 4, auxiliary=True))
    debriefed(war, KILLED)
    sequence.replacements(war, told := umpire(pilot_quality=[6]))
    assert (told.rolls[0].total, war.flight[0].fire) == (8, -2)


def test_nobody_is_replaced_after_the_last_game():
    war = formed_up(4, raised(games=1))
    debriefed(war, KILLED)
    assert sequence.experience(war, umpire()) is sequence.verdict


@pytest.mark.parametrize(
    ("report", "ep"),
    [
        (lambda war: {}, 24),
        (lambda war: {"raf": {"turns": 20}}, 40),
        (lambda war: {"pilot": {"wounded": True}}, 12),
        (lambda war: {"raf-1": {"fate": "down"}}, 24),
        (lambda war: {"pilot": {"hits": True}}, 34),
        (lambda war: {"pilot": {"hits": True, "wounded": True}}, 17),
        (lambda war: {"white-1": by(war, "damaged"), "white-2": by(war, "damaged")}, 34),
        (lambda war: {"white-1": by(war)}, 64),
        (lambda war: {"white-1": by(war), "white-2": by(war, "damaged")}, 64),
        (lambda war: {"white-1": by(war), "white-2": by(war)}, 104),
        (lambda war: {"raf": {"own-count": True}, "pilot": {"ep": 7, "hits": True}}, 24),
        (lambda war: {"raf": {"own-count": True}, "white-1": by(war)}, 0),
    ],
)
def test_experience_is_doubled_unless_he_is_wounded(report, ep):
    war = formed_up(4)
    debriefed(war, report(war))
    assert war.flight[0].ep == ep


def test_a_wounded_pilot_flies_the_next_game():
    war = formed_up(4)
    flight = war.flight
    debriefed(war, {"pilot": {"wounded": True}})
    sequence.replacements(war, umpire())
    assert war.flight == flight


@pytest.mark.parametrize(
    ("ep", "veteran", "fire", "abilities"),
    [
        (49, False, -1, 0),
        (50, True, 0, 0),
        (199, True, 0, 0),
        (200, True, 0, 1),
        (299, True, 0, 1),
        (300, True, 0, 2),
    ],
)
def test_ep_bring_veteran_status_and_then_abilities(ep, veteran, fire, abilities):
    war = raised([6] * 4)
    (pilot := war.flight[0]).ep = ep
    sequence.experience(war, umpire())
    assert (pilot.veteran, pilot.fire, len(pilot.abilities)) == (veteran, fire, abilities)


def test_an_ability_is_named_by_the_player_then_or_later():
    war = raised()
    (pilot := war.flight[0]).ep = 300
    sequence.experience(war, umpire(ability=["Marksman"]))
    act(war, "name-ability", {"which": f"{pilot.id}-2", "name": "Lucky"})
    assert pilot.abilities == ["Marksman", "Lucky"]


@pytest.mark.parametrize(("kills", "status"), [(3, "Veteran"), (4, "Ace")])
def test_the_fifth_kill_makes_an_ace(kills, status):
    war = formed_up(4)
    war.flight[0].kills = kills
    told = debriefed(war, {"white-1": by(war)}).told()
    assert board(war, "pilots").cards[0].note.startswith(status)
    assert ("is an ace" in told) == (status == "Ace")
