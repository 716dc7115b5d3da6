from collections import Counter

import pytest

from opsroom import BadAnswer
from opsroom.airwar.missions.engagement import Role
from opsroom.rulesets.over_the_lines import sequence
from opsroom.rulesets.over_the_lines.rules import plane_selection
from opsroom.rulesets.over_the_lines.state import Entry, Issue, Nation, Season
from opsroom.rulesets.over_the_lines.tables.vintage import Chart
from tests.rulesets.over_the_lines.aerodrome import (
    BOOK,
    ENTENTE,
    GERMAN,
    act,
    board,
    briefed,
    everyone,
    flying,
    lined_up,
    raised,
    umpire,
)


def chart(war, side):
    force = war.mission.forces[side]
    return Chart(war.teams[side].nation, force.classes[0], war.mission.season).id


def rolls_of(war, side, types):
    """The script under which the season's chart gives those types in turn."""
    table = BOOK.tables[chart(war, side)]
    totals = [int(table.totals_for(flown).split(",")[0]) for flown in types]
    return {
        chart(war, side): [face for total in totals for face in (total // 2, total - total // 2)]
    }


def equipped(war, season, *rolled, side=ENTENTE, mission=(3, 3), **script):
    """The types that the side takes up."""
    lined_up(war, season, mission=mission)
    force = war.mission.forces[side]
    plane_selection.equip(
        force, war.teams[side], war, umpire(**rolls_of(war, side, rolled), **script)
    )
    return Counter(sortie.type for sortie in force.sorties)


def lose(war, flown, *rolled, side=GERMAN):
    force = war.mission.forces[side]
    next(each for each in force.sorties if each.type == flown).destroyed = True
    plane_selection.replace_losses(
        force, war.teams[side], war, umpire(**rolls_of(war, side, rolled))
    )


@pytest.mark.parametrize(
    ("name", "from_two_to_twelve"),
    [
        ("german-fighter-summer-1915", ["Fokker Eindecker"] * 11),
        (
            "german-fighter-autumn-1915",
            ["Fokker Eindecker"] * 4 + ["Pfalz E"] + ["Fokker Eindecker"] * 6,
        ),
        (
            "british-fighter-autumn-1918",
            [
                "Dolphin",
                "S.E.5a",
                "Camel",
                "Snipe",
                "Camel",
                "S.E.5a",
                "Dolphin",
                "S.E.5a",
                "Dolphin",
                "Camel",
                "S.E.5a",
            ],
        ),
    ],
)
def test_a_chart_deals_the_likeliest_totals_to_types_in_mid_service(name, from_two_to_twelve):
    assert list(BOOK.tables[f"vintage-{name}"].rows.values()) == from_two_to_twelve


def test_a_chart_whose_types_are_all_coming_or_going_deals_round_them_all():
    rows = BOOK.tables["vintage-french-bomber-autumn-1916"].rows
    assert Counter(rows.values()) == {"Voisin III": 6, "Sopwith 1B": 5}


def test_a_type_is_on_the_charts_from_its_first_season_to_its_last():
    charts = [Chart(Nation.BRITISH, Role.FIGHTER, season) for season in Season]
    seasons = [each.season.called for each in charts if "Triplane" in each.types(BOOK)]
    assert seasons == ["Spring 1917", "Summer 1917", "Autumn 1917"]
    assert sum(name.startswith("vintage-") for name in BOOK.tables) == 3 * 3 * 14


def test_with_no_earlier_season_the_leader_must_roll_even_if_a_later_one_is_on_record():
    war = raised()
    assert equipped(war, "Summer 1918", "Camel") == {"Camel": 1}
    assert equipped(war, "Summer 1917", "Pup") == {"Pup": 1}


def test_a_season_flown_before_has_the_same_aircraft_and_no_roll():
    war = raised()
    equipped(war, "Summer 1917", "Pup")
    assert equipped(war, "Summer 1917") == {"Pup": 1}


def test_the_default_is_the_type_of_the_nearest_earlier_season():
    war = raised()
    equipped(war, "Summer 1917", "S.E.5a")
    equipped(war, "Spring 1917", "Pup")
    assert equipped(war, "Autumn 1917", request=["keep"]) == {"S.E.5a": 1}


@pytest.mark.parametrize("kept", ["Pup", "Camel"])
def test_a_leader_with_a_default_may_roll_and_keep_either(kept):
    war = raised()
    equipped(war, "Spring 1917", "Pup")
    assert equipped(war, "Autumn 1917", "Camel", request=["request"], type=[kept]) == {kept: 1}


def test_a_default_that_is_off_the_chart_is_out_of_service_and_the_grid_says_so():
    war = raised()
    equipped(war, "Autumn 1917", "Pup")
    assert equipped(war, "Winter 1917-18", "Dolphin") == {"Dolphin": 1}
    history = board(war, "history-entente")
    assert (len(history.rows), history.rows[history.marked]) == (
        14,
        [
            "Winter 1917-18",
            "Mission 1: Dolphin (rolled, with the Pup of Autumn 1917 out of service).",
        ],
    )


def test_a_preferred_leader_rolls_twice_and_picks():
    war = raised()
    for man in everyone(war):
        man.kills = 5
    assert equipped(war, "Summer 1917", "Pup", "Camel", type=["Pup"]) == {"Pup": 1}


def test_each_class_has_its_own_history():
    war = raised()
    equipped(war, "Summer 1917", "Pup")
    assert equipped(war, "Summer 1917", "R.E.8", mission=[4, 5]) == {"R.E.8": 1}
    assert equipped(war, "Summer 1917", "DH.4", mission=[2, 2]) == {"DH.4": 1}


@pytest.mark.parametrize(
    ("entente", "side", "season", "mission", "rolled"),
    [
        ("british", ENTENTE, "Autumn 1916", [3, 3], ["DH.2", "Pup"]),
        ("british", ENTENTE, "Winter 1916-17", [3, 3], ["Pup"]),
        ("french", ENTENTE, "Autumn 1916", [3, 3], ["Nieuport 17"]),
        ("british", GERMAN, "Autumn 1918", [3, 3], ["Albatros D.V", "Fokker D.VII"]),
    ],
)
def test_german_fighters_and_british_before_1917_are_half_squadrons(
    entente, side, season, mission, rolled
):
    flight = equipped(raised(8, entente=entente), season, *rolled, side=side, mission=mission)
    assert flight == dict.fromkeys(rolled, 4 // len(rolled))


def test_two_seaters_are_one_type_even_in_1916():
    assert equipped(raised(), "Autumn 1916", "B.E.2", mission=[4, 5]) == {"B.E.2": 1}


def test_each_half_has_its_own_default():
    war = raised(4)
    equipped(war, "Spring 1917", "Albatros D.II", "Albatros D.III", side=GERMAN)
    flight = equipped(war, "Summer 1917", "Albatros D.V", side=GERMAN, request=["keep"])
    assert flight == {"Albatros D.V": 1, "Albatros D.III": 1}


@pytest.mark.parametrize("kept", ["DH.2", "Pup"])
def test_a_later_british_squadron_may_take_either_half_as_its_default(kept):
    war = raised(4)
    equipped(war, "Autumn 1916", "DH.2", "Pup")
    assert equipped(war, "Spring 1917", request=["keep"], type=[kept]) == {kept: 2}


@pytest.mark.parametrize(("odd", "even"), [("DH.2", "Pup"), ("Pup", "DH.2")])
def test_the_leader_chooses_the_odd_aircraft(odd, even):
    assert equipped(raised(6), "Autumn 1916", "DH.2", "Pup", odd_aircraft=[odd]) == {
        odd: 2,
        even: 1,
    }


class TestReplacements:
    HALVES = "Albatros D.V", "Pfalz D.III"

    @pytest.fixture
    def war(self):
        war = raised(8)
        equipped(war, "Spring 1918", *self.HALVES, side=GERMAN)
        return war

    def again(self, war, **script):
        return equipped(war, "Spring 1918", side=GERMAN, **script)

    def test_a_squadron_of_one_type_gets_the_same_type_with_no_roll(self):
        war = raised()
        equipped(war, "Summer 1917", "Pup")
        lose(war, "Pup", side=ENTENTE)
        assert equipped(war, "Summer 1917") == {"Pup": 1}

    @pytest.mark.parametrize(
        "rolled", [["Albatros D.V"], ["Pfalz D.III"], ["Fokker Dr.I", "Pfalz D.III"]]
    )
    def test_a_main_type_on_either_roll_leaves_nothing_to_record(self, war, rolled):
        lose(war, "Albatros D.V", *rolled)
        assert self.again(war) == dict.fromkeys(self.HALVES, 2)

    def test_a_season_flown_again_after_losses_has_the_second_rolls_oddball(self, war):
        war.man(war.mission.forces[GERMAN].leader).rank = "Hauptmann"
        lose(war, "Pfalz D.III", "Fokker D.VII", "Fokker Dr.I")
        assert self.again(war) == {"Albatros D.V": 2, "Pfalz D.III": 1, "Fokker Dr.I": 1}
        assert "Oddball: one Fokker Dr.I, in place of one Pfalz" in str(
            board(war, "history-german")
        )

    def test_an_oddball_is_not_a_type_in_use_and_goes_when_it_is_destroyed(self, war):
        lose(war, "Pfalz D.III", "Fokker Dr.I", "Fokker Dr.I")
        self.again(war)
        lose(war, "Fokker Dr.I", "Fokker Dr.I", "Albatros D.V")
        assert self.again(war) == dict.fromkeys(self.HALVES, 2)

    def test_an_oddball_is_never_a_default(self, war):
        lose(war, "Pfalz D.III", "Fokker Dr.I", "Fokker Dr.I")
        later = equipped(war, "Summer 1918", side=GERMAN, request=["keep"] * 2)
        assert later == dict.fromkeys(self.HALVES, 2)

    def test_the_leader_gives_the_oddball_to_whom_he_likes(self, war):
        lose(war, "Pfalz D.III", "Fokker Dr.I", "Fokker Dr.I")
        one, two, three, four = (pilot.id for pilot in flying(war, GERMAN))
        with pytest.raises(BadAnswer, match="I has room for 1, not 2"):
            self.again(war, aircraft=[{"Fokker Dr.I": [one, two], "Albatros D.V": [three, four]}])
        given = {"Fokker Dr.I": [four], "Albatros D.V": [one, two], "Pfalz D.III": [three]}
        self.again(war, aircraft=[given])
        sorties = war.mission.forces[GERMAN].sorties
        assert [each.crew for each in sorties if each.type == "Fokker Dr.I"] == [[four]]


def test_a_void_mission_leaves_no_entry_in_the_history():
    war = briefed(raised(), "Spring 1917")
    sequence.after_a_mission(war)
    act(briefed(war, "Summer 1917"), "void", {})
    assert [each.season.called for each in war.teams[ENTENTE].history.entries] == ["Spring 1917"]
    assert war.flown == 2


@pytest.mark.parametrize(("flown", "posts"), [("Vickers F.B.5", 2), ("F.E.2b", 2), ("DH.2", 1)])
def test_the_pusher_two_seaters_carry_a_gunner_though_they_are_fighters(flown, posts):
    war = lined_up(raised(), "Spring 1916")
    issues = [Issue(flown, "as set")] * 2
    war.teams[ENTENTE].history.entries.append(Entry(Role.FIGHTER, war.mission.season, 1, issues))
    sequence.aircraft(war, umpire(charts=True))
    (sortie,) = war.mission.forces[ENTENTE].sorties
    assert [man.post for man in war.crew(sortie)] == ["pilot", "gunner"][:posts]


@pytest.mark.parametrize("season", [Season.SUMMER_1918, Season.AUTUMN_1918])
def test_the_fokker_d_vii_is_rated_and_suggested_above_the_newer_pfalz(season):
    chart = Chart(Nation.GERMAN, Role.FIGHTER, season)
    assert chart.quality("Fokker D.VII", BOOK) > chart.quality("Pfalz D.XII", BOOK)
    assert chart.best_first(["Pfalz D.XII", "Fokker D.VII"], BOOK)[0] == "Fokker D.VII"
