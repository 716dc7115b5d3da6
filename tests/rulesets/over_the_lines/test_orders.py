from collections import Counter

import pytest

from opsroom.rulesets.over_the_lines import sequence
from opsroom.rulesets.over_the_lines.rules import missions
from opsroom.rulesets.over_the_lines.rules.missions import season_of
from opsroom.rulesets.over_the_lines.state import Options, Season
from tests.rulesets.over_the_lines.aerodrome import BOOK, ENTENTE, GERMAN, ordered, raised, umpire


@pytest.mark.parametrize(
    ("table", "outcomes"),
    [
        ("year", "1915 1915 1916 1916 1917 1917 1918 1918 1918 1918 1918"),
        ("season", "Winter Spring Spring Summer Summer Autumn"),
        ("cloud", "clear clear scattered scattered broken overcast"),
        ("time-of-day", "dawn morning morning noon afternoon dusk"),
        (
            "mission",
            "balloon balloon bombing bombing patrol patrol patrol"
            " reconnaissance reconnaissance artillery ground",
        ),
        ("aggressor", "Entente Entente Entente German German German"),
        (
            "heritage-british",
            "Australian South English English English English"
            " Canadian Welsh Irish Scottish American",
        ),
        (
            "heritage-french",
            "French French American other French French French French French French French",
        ),
        (
            "heritage-german",
            "Saxon Saxon Saxon Saxon Prussian Prussian Bavarian Bavarian"
            " Württemberger Württemberger Württemberger",
        ),
        ("rank-british", "Sergeant 2nd Lt. Lt. Lt. Captain"),
        ("rank-french", "Sergent Adjudant Adjudant Sous-Lieutenant Sous-Lieutenant Lieutenant"),
        ("rank-german", "Unteroffizier Vizefeldwebel Vizefeldwebel Leutnant Leutnant Leutnant"),
    ],
)
def test_each_total_of_a_table_by_its_first_word(table, outcomes):
    rows = BOOK.tables[table]
    assert [str(rows.outcome((), n)).split()[0] for n in rows.thrown.totals] == outcomes.split()


@pytest.mark.parametrize(
    ("year", "faces", "season"),
    [
        ([1, 2], [1, 3, 4], "Summer 1915"),
        ([1, 2], [6], "Autumn 1915"),
        ([2, 2], [1], "Winter 1915-16"),
        ([4, 4], [6], "Autumn 1918"),
    ],
)
def test_winter_opens_its_year_and_a_season_before_the_first_is_rolled_again(year, faces, season):
    assert season_of(1, Options(), umpire(year=year, season=faces)).called == season


@pytest.mark.parametrize(
    ("missions", "played", "seasons"),
    [
        (28, 28, [n // 2 for n in range(28)]),
        (7, 7, [0, 2, 4, 6, 9, 11, 13]),
        (0, 31, [n // 2 for n in range(28)] + [0, 0, 1]),
    ],
)
def test_sequential_play_spreads_the_missions_or_flies_two_a_season(missions, played, seasons):
    options = Options(seasons="sequential", missions=missions)
    assert [season_of(n + 1, options, umpire()) for n in range(played)] == seasons
    assert len(Season) == 14


@pytest.mark.parametrize(
    ("options", "conditions"),
    [
        ({}, {"Cloud": "clear", "Time": "dawn", "Sun": "low in the east, on the German side"}),
        ({"sun": False}, {"Cloud": "clear"}),
        ({"clouds": False, "sun": False}, {}),
    ],
)
def test_cloud_and_sun_are_rolled_only_if_their_rules_are_in_use(options, conditions):
    assert missions.roll_mission(raised(**options), umpire(season=[4])).conditions == conditions


@pytest.mark.parametrize(
    ("players", "mission", "german"),
    [
        (4, [3, 4], {"fighter": 2}),
        (5, [1, 1], {"fighter": 3}),
        (5, [6, 6], {"fighter": 3}),
        (2, [2, 2], {"bomber": 1}),
        (10, [4, 5], {"fighter": 4, "two-seater": 1}),
        (12, [5, 6], {"fighter": 4, "two-seater": 2}),
    ],
)
def test_forces_follow_from_the_mission_and_the_larger_team(players, mission, german):
    forces = ordered(raised(players), mission=mission, aggressor=[5]).mission.forces
    assert Counter(forces[GERMAN].classes) == german
    assert Counter(forces[ENTENTE].classes) == {"fighter": sum(german.values())}


def test_the_campaign_ends_after_its_last_mission():
    war = raised(missions=2)
    assert [sequence.after_a_mission(ordered(war)) for _ in range(2)] == [
        sequence.muster,
        sequence.armistice,
    ]
