import pytest

from opsroom import BadAnswer
from opsroom.rulesets.over_the_lines import sequence, state
from opsroom.rulesets.over_the_lines.rules import rosters
from opsroom.rulesets.over_the_lines.state import Season
from tests.rulesets.over_the_lines.aerodrome import (
    BENCH,
    BOOK,
    ENTENTE,
    briefed,
    crewman,
    debriefed,
    everyone,
    flying,
    lined_up,
    ordered,
    raised,
    roster,
    shot_down,
    umpire,
)


def bar(men, season=Season.SUMMER_1917):
    for man in men:
        man.barred = [season]


def test_a_new_roster_is_three_regulars_with_no_kills():
    war = BENCH.begin(players=2, entente="french")
    script = {"missions_senior": [6, 1], "missions_junior": [1, 6, 2, 3], "rank_french": [1, 2, 6]}
    sequence.set_up(war, umpire(heritage_french=[2, 2], **script))
    assert [
        (man.missions_with_medals, man.kills_with_medals, man.rank, man.heritage)
        for man in roster(war)
    ] == [
        (10, 0, "Sergent", "American"),
        (3, 0, "Adjudant", "French"),
        (8, 0, "Lieutenant", "French"),
    ]
    assert [man.missions_with_medals for man in roster(war, 2)] == [5, 4, 5]
    assert {man.skill(BOOK).name for man in everyone(war)} == {"Regular"}


@pytest.mark.parametrize(
    ("record", "character"),
    [
        ({"missions": 0}, "Green"),
        ({"missions": 1}, "Inexperienced"),
        ({"missions": 2}, "Inexperienced"),
        ({"missions": 3}, "Regular"),
        ({"missions": 2, "medals": {"dfc": 1}}, "Regular"),
        ({"missions": 14}, "Regular"),
        ({"missions": 15}, "Veteran"),
        ({"kills": 4, "medals": {"dfc": 1}}, "Inexperienced"),
        ({"kills": 5}, "Green, Ace, Preferred"),
        ({"rank": "Captain"}, "Green"),
        ({"rank": "Major"}, "Green, Preferred"),
        ({"nation": "german", "rank": "Leutnant"}, "Green"),
        ({"nation": "german", "rank": "Oberleutnant"}, "Green, Preferred"),
    ],
)
def test_skill_aces_and_preferred_pilots(record, character):
    assert crewman(**record).character(BOOK) == character


@pytest.mark.parametrize(
    ("player", "modifiers"),
    [
        (1, [0, 0, 0, 0, 0, -1, -1, -1, 0, 0, 1, 1, 1, 1]),
        (2, [0, 0, 1, 1, 1, 1, 0, 0, 0, 0, -1, -1, -1, -1]),
    ],
)
def test_a_replacement_is_rolled_by_the_date_of_the_mission_that_he_joins(player, modifiers):
    found = []
    for season in Season:
        war = ordered(raised(), season.called)
        roster(war, player)[0].status = state.Standing.KILLED
        rosters.replace_the_lost(war.players[player - 1], war, told := umpire(replacement=[3]))
        found.append(told.rolls[-1].total - 3)
    assert found == modifiers


@pytest.mark.parametrize(
    ("year", "face", "missions"), [([3, 3], 4, 0), ([3, 3], 5, 1), ([3, 3], 6, 2), ([6, 6], 6, 3)]
)
@pytest.mark.parametrize("fate", ["killed", "captured"])
def test_the_lost_are_replaced_at_the_next_mission_at_minus_one_on_rank(fate, year, face, missions):
    war = briefed(raised())
    shot_down(war, fate=fate)
    assert len(roster(war)) == 2
    sequence.orders(war, umpire(year=year, season=[4], replacement=[face], rank_british=[3]))
    new = roster(war)[-1]
    assert (len(roster(war)), new.missions_with_medals, new.kills_with_medals, new.rank) == (
        3,
        missions,
        0,
        "2nd Lt.",
    )


def test_a_player_picks_among_his_fit_pilots_before_any_aircraft_is_rolled():
    war = ordered(raised())
    wounded, spare, _ = roster(war)
    bar([wounded])
    with pytest.raises(BadAnswer, match="cannot fly in Summer 1917"):
        sequence.pilots(war, umpire(pilots=[[wounded.id]]))
    assert sequence.pilots(war, umpire(pilots=[[spare.id]])) is sequence.aircraft
    assert (flying(war), war.teams[ENTENTE].history.entries) == ([spare], [])


def test_the_smaller_teams_odd_aircraft_goes_round():
    war, twice = raised(5), []
    for _ in range(2):
        players = [pilot.player for pilot in flying(briefed(war), ENTENTE.enemy)]
        twice.append(max(players, key=players.count))
        debriefed(war, [])
        sequence.after_a_mission(war)
    assert twice == ["player-2", "player-4"]


def test_a_player_whose_three_pilots_are_barred_is_covered_by_his_team():
    war = raised(4)
    bar(roster(war))
    assert [pilot.player for pilot in flying(lined_up(war))] == ["player-3"] * 2
    assert len(everyone(war)) == 12


def test_a_team_with_no_fit_pilot_borrows_one_for_this_mission_alone():
    war = raised()
    bar(own := roster(war))
    (borrowed,) = flying(briefed(war))
    assert (borrowed not in own, borrowed.missions_with_medals, borrowed.rank) == (
        True,
        0,
        "2nd Lt.",
    )
    borrowed.kills = 4
    debriefed(war, [("german-1", {"fate": "down", "by": [borrowed.id]})])
    sequence.careers(war, umpire())
    sequence.after_a_mission(war)
    assert (roster(war), borrowed.status) == (own, "posted away")
    assert flying(lined_up(war, "Autumn 1917"))[0] in own


@pytest.mark.parametrize(
    ("ranks", "missions", "dice", "leader"),
    [
        (["Captain", "Lt."], [3, 9], [], 0),
        (["Lt.", "Lt."], [3, 4], [], 1),
        (["Lt.", "Lt."], [4, 4], [5, 2], 0),
        (["Lt.", "Lt."], [4, 4], [3, 3, 1, 2], 1),
    ],
)
def test_the_leader_has_the_highest_rank_then_most_missions_then_a_die(
    ranks, missions, dice, leader
):
    war = lined_up(raised(4))
    for pilot, rank, flown in zip(flying(war), ranks, missions, strict=True):
        pilot.rank, pilot.missions = rank, flown
    force = war.mission.forces[ENTENTE]
    rosters.find_the_leader(force, war, umpire(flight_leader=dice))
    assert force.leader == flying(war)[leader].id


def test_an_observer_is_rolled_when_first_needed_and_flies_again_while_he_is_fit():
    war, observers = raised(), []
    for hurt in ("unhurt", "light wound", "unhurt"):
        _, observer = war.crew(briefed(war, mission=[4, 5]).mission.sorties[0])
        observers.append(observer)
        debriefed(war, [(observer, {"hurt": hurt})])
        sequence.after_a_mission(war)
    first, second, third = observers
    assert (first is second, second is third) == (True, False)
    assert (first.post, first.rank, first.missions) == ("observer", "2nd Lt.", 2)
    assert war.crew(briefed(war, mission=[2, 2]).mission.sorties[0])[1].post == "gunner"
