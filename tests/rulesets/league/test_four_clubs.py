"""Four real clubs' rules, as data alone."""

import pytest

import opsroom
from tests.rulesets.league.playing import CLUBS, down

ONE, TWO, THREE, FOUR = (f"player-{n}" for n in range(1, 5))


@pytest.mark.parametrize("rules", sorted(each.stem for each in CLUBS.iterdir()))
def test_each_is_auto_played_to_its_end_and_read_back_in_words(club, rules):
    campaign = club(rules, dice="app", games=5).campaign
    campaign.auto()
    assert campaign.show().boards[0].text.startswith("The league ends after 5 games.")
    assert "Standings" in campaign.rules().in_words


class TestMalta:
    def flying(self, club, points, *others):
        malta = club("malta")
        malta.amend(
            man := malta.pilots(ONE)[0], points=points, level=_level_at(points), notes="Ours"
        )
        return malta, man, malta.begin(ONE, *others, line_up={ONE: [man.id], "axis": 3})

    def test_a_new_pilot_starts_on_three_dice(self, club):
        malta = club("malta", dice="all-real", players=1)
        for faces in ([10, 4, 1], [10, 5, 1], [1, 1, 1]):
            malta.throw("D10+D8+D6", *faces)
        sheets = [malta.sheet(man) for man in malta.pilots(ONE)]
        assert [(e["points"], e["level"]) for e in sheets] == [
            (15, "Green"),
            (16, "Skilled"),
            (3, "Green"),
        ]

    @pytest.mark.parametrize(
        ("points", "then", "level"),
        [
            (11, 15, "Green"),
            (15, 19, "Skilled"),
            (58, 61, "Veteran"),
            (118, 120, "Veteran"),
            (119, 121, "Ace"),
            (121, 122, "Ace"),
        ],
    )
    def test_surviving_pays_by_the_level_held_before_the_game(self, club, points, then, level):
        malta, man, _ = self.flying(club, points)
        malta.report()
        assert (malta.sheet(man)["points"], malta.sheet(man)["level"]) == (then, level)

    def test_every_line_of_the_scale_with_its_working(self, club):
        malta, man, (his, friend, first, second, _) = self.flying(club, 20, TWO)
        malta.report(
            {
                "allied": {"won": True},
                his.id: {"fate": "damaged"},
                friend.id: down(friend=[man.id]),
                first.id: down(his),
                second.id: {"fate": "damaged", "by": [man.id]},
            }
        )
        malta.roll_the_rest()
        working = "+3 survived and level is Skilled, +3 won, +2 enemies damaged, +5 kills"
        working += ", -2 damaged, -10 friends downed"
        assert f"{man.name}: Points {working}, making 21." in malta.told
        assert malta.sheet(man)["kills"] == 1

    @pytest.mark.parametrize(
        ("points", "dice", "faces", "boxes", "status"),
        [
            (5, "2D6", [4, 4], {}, "Fit"),
            (5, "2D6", [4, 3], {}, "Killed"),
            (30, "D4+2D6", [4, 4, 3], {"box-pilot-hit": True}, "Fit"),
            (30, "D4+2D6", [4, 4, 4], {"box-pilot-hit": True, "box-explosion": True}, "Killed"),
            (70, "3D6", [4, 3, 3], {"box-explosion": True}, "Fit"),
            (130, "3D6", [1, 1, 1], {"box-pilot-hit": True, "box-explosion": True}, "Killed"),
        ],
    )
    def test_a_downed_pilot_lives_on_more_than_seven(
        self, club, points, dice, faces, boxes, status
    ):
        malta, man, (his, *_) = self.flying(club, points)
        malta.report({his.id: down(), man.id: boxes})
        malta.throw(dice, *faces)
        assert malta.sheet(man)["status"] == status

    def test_a_level_can_be_lost(self, club):
        malta, man, (his, *_) = self.flying(club, 16)
        malta.report({his.id: down()})
        malta.throw("D4+2D6", 4, 6, 6)
        assert (malta.sheet(man)["points"], malta.sheet(man)["level"]) == (15, "Green")


def _level_at(points):
    return ["Green", "Skilled", "Veteran", "Ace"][sum(points > each for each in (15, 60, 120))]


class TestOverTheTrenches:
    def test_a_player_has_six_scouts_and_three_crews(self, club):
        posts = [(e.place, e.post) for e in club("over-the-trenches").pilots(ONE)]
        crew = [("Two-seater crew", "pilot"), ("Two-seater crew", "observer")]
        assert posts == [("Scout pilot", "pilot")] * 6 + crew * 3

    @pytest.mark.parametrize(
        ("how", "boxes", "faces", "then", "status", "games"),
        [
            ({}, {"box-wounded": True}, [2, 2], None, "Killed", 0),
            ({}, {}, [2, 2], ("D6", 5), "Wounded", 5),
            ({"accident": True}, {}, [3, 2], ("D3", 3), "Wounded", 3),
            ({}, {}, [4, 5], ("D2", 2), "Wounded", 2),
            ({"collision": True}, {}, [4, 5], None, "Fit", 0),
        ],
    )
    def test_the_crash_table(self, club, how, boxes, faces, then, status, games):
        trenches = club("over-the-trenches")
        his, _ = trenches.begin(ONE, TWO)
        trenches.report({his.id: down(**how), his.pilot.id: boxes})
        trenches.throw("2D6", *faces)
        if then:
            trenches.throw(*then)
        page = trenches.sheet(his.pilot)
        assert (page["status"], page["games_to_miss"]) == (status, games)

    def test_games_missed_behind_the_lines_add_up_and_pass_as_his_player_plays(self, club):
        trenches = club("over-the-trenches")
        his, _ = trenches.begin(ONE, TWO)
        trenches.report({his.id: down(), his.pilot.id: {"box-behind-the-lines": True}})
        for roll in [("2D6", 4, 4), ("D2", 1), ("D6", 3), ("D3", 1)]:
            trenches.throw(*roll)
        left = []
        for players in [(THREE, FOUR), (ONE, TWO), (ONE, TWO)]:
            assert his.pilot.id not in [each.pilot.id for each in trenches.begin(*players)]
            trenches.report()
            left.append(tuple(map(trenches.sheet(his.pilot).get, ["games_to_miss", "status"])))
        assert left == [(2, "Wounded"), (1, "Wounded"), (0, "Fit")]

    def test_each_of_a_crew_rolls_and_a_dead_observer_is_replaced_in_it(self, club):
        trenches = club("over-the-trenches")
        pilot, observer = trenches.pilots(ONE)[6:8]
        his, _ = trenches.begin(ONE, TWO, line_up={ONE: [pilot.id]})
        assert ([e.id for e in his.crew], his.role) == ([pilot.id, observer.id], "two-seater")
        trenches.report({his.id: down()})
        trenches.throw("2D6", 6, 6)
        trenches.throw("2D6", 1, 2)
        new = trenches.pilots(ONE)[-1]
        assert (new.post, new.crew, len(trenches.pilots(ONE))) == ("observer", pilot.crew, 12)


class TestGrayslake:
    def test_ten_pilots_are_rolled_for_quality(self, club):
        grayslake = club("grayslake", dice="all-real", players=1)
        for face in [1, 2, 3, 4, 5, 6, 1, 1, 1, 1]:
            grayslake.throw("D6", face)
        levels = ["Green"] * 3 + ["Skilled"] * 2 + ["Veteran"] + ["Green"] * 4
        assert [man.level for man in grayslake.pilots(ONE)] == levels
        assert "recruit" not in [each.id for each in grayslake.campaign.show().actions]

    @pytest.mark.parametrize(("face", "level"), [(5, "Green"), (6, "Skilled")])
    def test_a_wounded_pilot_holds_his_place_until_he_is_released(self, club, face, level):
        grayslake = club("grayslake")
        his, _ = grayslake.begin(ONE, TWO)
        grayslake.report({his.pilot.id: {"box-wounded": True}})
        assert len(grayslake.pilots(ONE)) == 10
        with pytest.raises(opsroom.NotAllowed):
            grayslake.campaign.act("release", his.pilot.id, seat=TWO)
        grayslake.campaign.act("release", his.pilot.id, seat=ONE)
        grayslake.throw("D6", face)
        assert [man.level for man in grayslake.pilots(ONE)][9:] == [level]
        assert grayslake.sheet(his.pilot)["status"] == "Released"

    def test_the_year_is_a_die_and_sides_are_drawn_each_night(self, club):
        grayslake, allies = club("grayslake"), set()
        for face in range(1, 7):
            grayslake.meet()
            grayslake.answer("orders")
            grayslake.throw("D6", face)
            facts = grayslake.campaign.show().tables[0].boards[0].facts
            assert facts["Period"] == str(1939 + face)
            allies.add(facts["Allies"])
            grayslake.answer("line-up")
            grayslake.report()
        assert len(allies) > 1


class TestKnightsOfTheAir:
    def test_only_the_first_league_games_count_and_players_come_and_go(self, club):
        knights = club("knights-of-the-air", players=2)
        knights.campaign.act("join", {"name": "Late", "team": "axis"})
        for rival, balloons in [(TWO, 1), (THREE, 2), (THREE, 4)]:
            his, _ = knights.begin(ONE, rival, mission="Balloon week")
            knights.report({his.pilot.id: {"box-balloons": balloons}})
        knights.campaign.act("leave", TWO, seat=TWO)
        assert knights.standings() == [
            ["Player 1", 15, 0, 2],
            ["Player 2 (left)", 0, 0, 1],
            ["Late", 0, 0, 2],
        ]

    def test_the_side_with_more_points_over_all_tables_wins_a_mission(self, club):
        knights = club("knights-of-the-air", players=6)
        knights.meet(3)
        knights.answer("orders", {"mission-1": "Balloon week"})
        for _ in range(3):
            knights.answer("line-up")
        for table, (side, balloons) in enumerate([(0, 1), (0, 1), (1, 3)], start=1):
            flown = knights.questions("debrief", f"game-{table}")[0].form.engagement.aircraft
            knights.report({flown[side].pilot.id: {"box-balloons": balloons}}, f"game-{table}")
        assert "Allies wins the game, on Points: 10 to 0." in knights.told
        assert "Axis wins the night, on Points: 30 to 20." in knights.told
        assert knights.standings(2) == [["Axis", 1, 30, 3], ["Allies", 0, 20, 3]]
        assert {row[1] for row in knights.standings()} == {0}
