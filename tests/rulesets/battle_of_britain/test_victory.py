import pytest

from opsroom.engine.rules.dice import seeded_luck
from opsroom.rulesets.battle_of_britain import RULES, sequence
from opsroom.rulesets.battle_of_britain.rules import debriefs
from opsroom.rulesets.battle_of_britain.state import Options
from tests.airwar.engagements import fights
from tests.players import simulate
from tests.rulesets.battle_of_britain.sector import (
    BOOK,
    act,
    board,
    by,
    debriefed,
    formed_up,
    raised,
    umpire,
)

DOWN, DAMAGED = {"fate": "down"}, {"fate": "damaged"}


def score(war):
    return war.points("raf"), war.points("luftwaffe")


@pytest.mark.parametrize(
    ("raid", "report", "points"),
    [
        (3, {}, (0, 0)),
        (3, {"white-1": DOWN}, (4, 0)),
        (3, {"white-1": DAMAGED}, (2, 0)),
        (3, {"yellow-1": DOWN}, (2, 0)),
        (3, {"yellow-1": DAMAGED}, (1, 0)),
        (3, {"raf-1": DOWN}, (0, 2)),
        (3, {"raf-1": DAMAGED}, (0, 1)),
        (3, {"luftwaffe": {"bombed": 3}}, (0, 6)),
        (2, {"luftwaffe": {"bombed": 3}}, (0, 12)),
        (2, {"luftwaffe": {"bombed": 3}, "white-1": DOWN, "raf-1": DOWN}, (4, 14)),
        (5, {"luftwaffe": {"bombed": 1}, "white-1": DOWN}, (4, 2)),
        (1, {"yellow-1": DOWN}, (2, 0)),
    ],
)
def test_victory_points(raid, report, points):
    debriefed(war := formed_up(raid), report)
    assert score(war) == points


@pytest.mark.parametrize(
    ("raid", "most"), list(enumerate([20, 12, 24, 16, 18, 12, 24, 20, 28, 32], 1))
)
def test_the_most_that_the_raf_can_score(raid, most):
    war = formed_up(raid)
    for raider in war.game.raiders:
        raider.on_the_table = True
    debriefed(war, {raider.id: DOWN for raider in war.game.raiders})
    assert score(war) == (most, 0)


@pytest.mark.parametrize(
    ("aircraft", "bonus", "points"),
    [("hurricane", "points", 2), ("hurricane", "experienced", 0), ("spitfire", "points", 0)],
)
def test_only_hurricanes_take_the_bonus_and_only_instead_of_experience(aircraft, bonus, points):
    debriefed(war := formed_up(4, raised(aircraft=aircraft, hurricane_bonus=bonus)), {})
    assert score(war) == (points, 0)


def test_the_points_are_itemised_by_game():
    debriefed(war := formed_up(3), {"white-1": DOWN, "white-2": DOWN, "luftwaffe": {"bombed": 1}})
    assert board(war, "victory-points").rows == [
        ["1. Channel Shipping Strike (Dover shipping)", 8, 2]
    ]
    assert board(war, "awards").rows == [
        [1, "RAF", "2 bombers down", 8],
        [1, "Luftwaffe", "1 bomber through", 2],
    ]


@pytest.mark.parametrize(
    ("bombed", "verdict"),
    [
        (1, "The RAF wins, by 4 VP to 2."),
        (2, "It is a draw, at 4 VP each."),
        (3, "The Luftwaffe wins, by 6 VP to 4."),
    ],
)
def test_the_higher_total_wins(bombed, verdict):
    war = formed_up(4, raised(games=1))
    debriefed(war, {"white-1": DOWN, "luftwaffe": {"bombed": bombed}})
    assert sequence.verdict(war, told := umpire()) is None
    assert told.told() == verdict


def test_a_void_game_uses_up_its_raid_and_scores_nothing():
    war = formed_up(4, raised(aircraft="hurricane"))
    act(war, "void", {})
    assert (score(war), war.games_played(), war.flight[0].ep) == ((0, 0), 1, 0)
    sequence.raid(war, umpire(raid=[4, 5]))


@pytest.mark.parametrize("spare", [False, True])
def test_an_auto_played_campaign_meets_each_raid_once_and_may_spare_its_pilots(spare):
    wars = [simulate(RULES, Options(spare_pilots=spare), seeded_luck(seed)) for seed in range(5)]
    assert all(
        len({result.raid for result in war.results}) == war.games_played() == 10 for war in wars
    )
    assert all(len(war.roster.everyone) == 4 and len(war.flight) == 4 for war in wars) == spare


def test_a_modelled_aircraft_is_damaged_by_two_hits_and_not_by_one():
    war, fates = formed_up(4), {1: set(), 2: set()}
    question = debriefs.question(war.game, war, BOOK)
    for fight in fights(question.engagement, 100):
        outcome = question.questionnaire.read_off(fight)
        for each in (
            each for side in fight.formations for each in side.combatants if not each.down
        ):
            fates.get(len(each.hit_by), set()).add(outcome.fate(each.aircraft))
    assert fates == {1: {"home"}, 2: {"damaged"}}


def test_shooting_down_a_commander_names_him():
    told = debriefed(war := formed_up(6), {"yellow-1": by(war)})
    assert "shoots down Major Werner Mölders's Me 109E" in told.told()
