import pytest

from opsroom.airwar.people.medals import as_worn
from opsroom.engine.rules.dice import seeded_luck
from opsroom.rulesets.over_the_lines import RULES, sequence
from opsroom.rulesets.over_the_lines.rules.honours import (
    medals_of,
    roll_for_medals,
    roll_for_promotion,
)
from opsroom.rulesets.over_the_lines.state import Options, Season
from tests.players import simulate
from tests.rulesets.over_the_lines.aerodrome import (
    BENCH,
    BOOK,
    board,
    briefed,
    crewman,
    debriefed,
    everyone,
    flying,
    raised,
    umpire,
)

LATE = Season.SUMMER_1918
OFFICER = {"british": "Lt.", "french": "Sous-Lieutenant", "german": "Leutnant"}
OTHER_RANK = {"british": "Sergeant", "french": "Adjudant", "german": "Vizefeldwebel"}


def kill_by(*men):
    return "german-1", {"fate": "down", "by": [men[0].id], "tied": [man.id for man in men[1:]]}


def tried_for(man, season=LATE):
    """The medals that he rolls for, and fails to win."""
    told = BENCH.umpire(usually=dict.fromkeys(BOOK.checks, 1))
    roll_for_medals(man, season, told)
    return [roll.rule for roll in told.rolls]


@pytest.mark.parametrize(
    ("report", "gained"),
    [
        (lambda pilot: [], 1),
        (lambda pilot: [("entente-1", {"unengaged": True})], 0),
        (lambda pilot: [("entente-1", {"unengaged": True}), kill_by(pilot)], 1),
        (lambda pilot: [("entente-1", {"unengaged": True}), (pilot, {"hurt": "light wound"})], 1),
    ],
)
def test_each_crewman_of_an_aircraft_that_was_in_action_gains_a_mission(report, gained):
    war = briefed(raised(), mission=[4, 5])
    pilot, observer = war.crew(war.mission.sorties[0])
    before = pilot.missions_with_medals
    debriefed(war, report(pilot))
    assert (pilot.missions_with_medals - before, observer.missions_with_medals) == (gained, gained)


def test_the_last_shot_takes_the_kill_and_a_tie_is_cut_for():
    war = briefed(raised(4))
    one, other = flying(war)
    debriefed(
        war, [kill_by(one, other), ("german-2", {"fate": "down", "by": [one.id]})], cut=[2, 5]
    )
    assert (one.kills_with_medals, other.kills_with_medals) == (1, 1)


@pytest.mark.parametrize(
    ("season", "hurt", "barred"),
    [
        ("Autumn 1916", "light wound", "Autumn 1916"),
        ("Autumn 1916", "heavy wound", "Autumn 1916, Winter 1916-17"),
        ("Autumn 1918", "heavy wound", "Autumn 1918"),
    ],
)
def test_a_wound_bars_calendar_seasons(season, hurt, barred):
    war = briefed(raised(), season)
    (pilot,) = flying(war)
    debriefed(war, [(pilot, {"hurt": hurt})])
    assert ", ".join(each.called for each in Season if not pilot.can_fly(each)) == barred
    card = next(each for each in board(war, "cards-entente").cards if each.id == pilot.id)
    assert card.facts["Cannot fly in"] == barred


@pytest.mark.parametrize(
    ("medal", "nation", "ranks", "heritage", "kills", "face"),
    [
        ("dfm", "british", OTHER_RANK, None, 2, 4),
        ("dfc", "british", OFFICER, None, 2, 4),
        ("dso", "british", OFFICER, None, 12, 5),
        ("victoria-cross", "british", None, None, 35, 6),
        ("croix-de-guerre", "french", None, None, 2, 4),
        ("medaille-militaire", "french", OTHER_RANK, None, 5, 4),
        ("legion-d-honneur", "french", None, None, 10, 5),
        ("iron-cross-2", "german", None, None, 2, 4),
        ("hohenzollern-order", "german", OFFICER, None, 12, 4),
        ("golden-merit-cross", "german", OTHER_RANK, None, 12, 5),
        ("pour-le-merite", "german", OFFICER, None, 20, 4),
        ("bavarian-merit-order", "german", None, "Bavarian", 8, 5),
        ("max-joseph-order", "german", OFFICER, "Bavarian", 22, 5),
        ("albert-order", "german", None, "Saxon", 6, 5),
        ("st-henry-order", "german", OFFICER, "Saxon", 20, 5),
        ("wurttemberg-merit-order", "german", None, "Württemberger", 10, 5),
    ],
)
def test_a_medal_goes_by_nation_rank_heritage_and_kills(
    medal, nation, ranks, heritage, kills, face
):
    def tries(of=ranks or OFFICER, kills=kills, born=heritage or "Prussian"):
        return medal in tried_for(crewman(nation, of[nation], kills=kills, heritage=born))

    assert (tries(), tries(kills=kills - 1)) == (True, False)
    assert [tries(of) for of in (OFFICER, OTHER_RANK)] == [
        ranks in (None, of) for of in (OFFICER, OTHER_RANK)
    ]
    assert tries(born="Prussian") == (heritage is None)
    assert BOOK.checks[medal].at_least == face


@pytest.mark.parametrize(
    ("nation", "medal", "kills", "season", "tries"),
    [
        ("british", "dfc", 8, Season.SPRING_1918, 0),
        ("german", "pour-le-merite", 7, Season.AUTUMN_1916, 0),
        ("german", "pour-le-merite", 8, Season.AUTUMN_1916, 1),
        ("german", "pour-le-merite", 20, Season.AUTUMN_1916, 1),
        ("german", "pour-le-merite", 19, Season.WINTER_1917, 0),
    ],
)
def test_two_medals_go_by_the_missions_date(nation, medal, kills, season, tries):
    assert tried_for(crewman(nation, OFFICER[nation], kills=kills), season).count(medal) == tries


@pytest.mark.parametrize(
    ("nation", "medal", "held", "kills"),
    [
        ("british", "dfc", 1, 7),
        ("british", "dfc", 2, 12),
        ("british", "dso", 1, 22),
        ("french", "croix-de-guerre", 1, 7),
    ],
)
def test_a_bar_needs_further_kills(nation, medal, held, kills):
    men = (
        crewman(nation, OFFICER[nation], kills=n - held, medals={medal: held})
        for n in (kills - 1, kills)
    )
    assert [medal in tried_for(man) for man in men] == [False, True]


def test_a_palm_is_worn_as_one_and_counts_as_a_medal():
    man = crewman("french", "Lieutenant", kills=6, medals={"croix-de-guerre": 1})
    roll_for_medals(man, LATE, umpire(croix_de_guerre=[4]))
    assert (
        as_worn(medals_of(man, BOOK), man.medals),
        man.kills_with_medals,
        man.missions_with_medals,
    ) == ("Croix de guerre and palm", 8, 2)


def test_medals_are_rolled_on_the_totals_before_any_of_them_and_each_is_won_once():
    man = crewman("german", "Leutnant", kills=5, heritage="Saxon")
    roll_for_medals(man, LATE, umpire(iron_cross_2=[4]))
    assert tried_for(man) == ["iron-cross-1", "albert-order"]


def test_a_medal_carries_a_pilot_past_his_fifth_kill_to_a_promotion_roll():
    war = briefed(raised())
    (pilot,) = flying(war)
    pilot.rank, pilot.kills = "Sergeant", 3
    debriefed(war, [kill_by(pilot)])
    sequence.careers(war, umpire(military_medal=[4], promotion=[5]))
    assert pilot.rank == "2nd Lt."
    assert board(war, "leading-scorers").rows == [[pilot.titled, 4, "Player 1"]]


def test_the_dead_keep_their_kills_and_roll_for_nothing():
    war = briefed(raised())
    (pilot,) = flying(war)
    pilot.kills = 4
    debriefed(war, [kill_by(pilot), ("entente-1", {"fate": "down"})])
    sequence.careers(war, umpire())
    assert board(war, "roll-of-honour").rows[0][1:] == [
        5,
        "killed in mission 1, Summer 1917; Player 1",
    ]


@pytest.mark.parametrize(
    ("rank", "kills", "faces", "becomes"),
    [
        ("Lt.", 4, [], "Lt."),
        ("Lt.", 5, [4], "Lt."),
        ("Lt.", 5, [5], "Captain"),
        ("Lt.", 10, [4, 3], "Lt."),
        ("Lt.", 10, [4, 4], "Captain"),
        ("Lt.", 15, [1, 1, 3], "Captain"),
        ("Lt.", 15, [4, 4, 4], "Captain"),
        ("Major", 15, [5], "Lt. Col."),
    ],
)
def test_each_fifth_kill_earns_a_roll_and_failures_at_a_rank_add_up(rank, kills, faces, becomes):
    roll_for_promotion(ball := crewman(rank=rank, kills=kills), umpire(promotion=faces))
    assert ball.rank == becomes
    roll_for_promotion(ball, umpire())


@pytest.mark.parametrize("spare", [False, True])
def test_an_auto_played_campaign_flies_its_missions_and_may_spare_its_crews(spare):
    war = simulate(RULES, Options(spare_pilots=spare), seeded_luck(1))
    assert war.flown == 28
    assert any(man.lost_in for man in everyone(war)) != spare


@pytest.mark.parametrize(
    ("rank", "held", "season", "medals"),
    [
        ("Sergeant", {}, Season.WINTER_1916, ["dcm"]),
        ("Sergeant", {}, Season.SPRING_1916, ["military-medal"]),
        ("Sergeant", {}, Season.SUMMER_1918, ["dfm"]),
        ("Lt.", {}, Season.SUMMER_1915, ["military-cross"]),
        ("Lt.", {"military-cross": 1}, Season.SPRING_1916, []),
        ("Lt.", {"military-cross": 1}, Season.SUMMER_1916, ["military-cross"]),
        ("Lt.", {}, Season.SPRING_1918, ["military-cross"]),
        ("Lt.", {}, Season.SUMMER_1918, ["dfc"]),
    ],
)
def test_a_medal_or_a_bar_is_won_only_from_the_season_in_which_it_existed(
    rank, held, season, medals
):
    assert tried_for(crewman("british", rank, kills=8, medals=held), season) == medals
