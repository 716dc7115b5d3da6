"""Recording games and club nights, together with everything that any campaign can do."""

from itertools import permutations

import pytest

import opsroom
from opsroom.kit.testing.inspecting import replay, state_of, story
from tests.players import sheet
from tests.rulesets.league.playing import down

ONE, TWO, THREE, FOUR = (f"player-{n}" for n in range(1, 5))
TABLES = ["game-1", "game-2", "game-3"]


def three_tables(club, **options):
    league = club(players=6, **options)
    league.meet(3)
    league.roll_the_rest()
    for _ in TABLES:
        league.answer("line-up")
    return league


def a_kill(league, table, side=0):
    flown = league.questions("debrief", table)[0].form.engagement.aircraft
    return league.report({flown[1 - side].id: down(flown[side])}, table)


def lines_at(league, table):
    return [entry.text for entry in league.campaign.log() if entry.table == table]


def test_the_order_of_the_results_changes_no_die(club):
    endings = []
    for order in list(permutations(TABLES))[::2]:
        league = three_tables(club, dice="app")
        for table in order:
            a_kill(league, table)
        endings.append(([lines_at(league, each) for each in TABLES], league.standings()))
    assert endings[1:] == endings[:-1]
    assert all(any("Crash table" in line for line in lines) for lines in endings[0][0])


def test_a_player_is_asked_only_of_his_own_table_which_comes_first(club):
    campaign = three_tables(club).campaign
    last = campaign.show().tables[-1]
    view = campaign.show(seat=last.seats[0])
    assert [(e.id, e.is_own) for e in view.tables] == [
        ("game-3", True),
        ("game-1", False),
        ("game-2", False),
    ]
    assert [each.table for each in view.questions] == ["game-3"]
    with pytest.raises(opsroom.QuestionClosed):
        campaign.answer(campaign.show().questions[0].id, {}, seat=last.seats[0])


@pytest.mark.parametrize("deed", ["correct", "void", "overrule", "undo", "rules", "restart"])
def test_what_is_done_about_one_table_leaves_the_others_as_they_were(club, deed):
    league = three_tables(club)
    campaign = league.campaign
    a_kill(league, "game-2")
    league.throw("2D6", 3, 3)

    def others():
        asked = [e.id for e in league.campaign.show().questions if e.table in TABLES[1:]]
        return asked, lines_at(league, "game-2")

    before = others()
    if deed == "void":
        campaign.act("void", {"mission": "game-1"})
    else:
        reported = a_kill(league, "game-1")
        roll = league.questions("crash-table", "game-1")[0]
        campaign.answer(roll.id, [6, 6])
    if deed == "correct":
        campaign.correct(reported.id, {}, why="a slip")
        assert "shoots down" not in "".join(lines_at(league, "game-1"))
    elif deed == "overrule":
        rolled = next(e.roll for e in campaign.log() if e.question == roll.id)
        campaign.overrule(rolled.id, "Killed", why="a slip")
    elif deed == "undo":
        campaign.undo()
        campaign.undo()
        assert league.questions("debrief", "game-1")
    elif deed == "rules":
        assert campaign.set_entries({"earning": {"rows": [{"counter": "Points", "amount": 9}]}})
    elif deed == "restart":
        league.campaign = opsroom.open(campaign.path)
    assert others() == before
    assert len(before[0]) == 2
    assert replay(league.campaign)
    league.campaign.close()


def test_a_change_that_would_alter_a_tables_rolls_waits_for_that_table_alone(club):
    league = three_tables(club)
    a_kill(league, "game-2")
    league.throw("2D6", 3, 3)
    assert not league.campaign.set_entries(
        {"modifiers": {"rows": [{"table": "Crash", "amount": 6}]}}
    )
    league.report({}, "game-1")
    assert league.campaign.show().waiting_actions
    league.throw("D3", 2)
    assert not league.campaign.show().waiting_actions
    assert "misses 2 games" in league.told


def test_a_pilot_is_at_one_table_at_most(club):
    league = club(approval=True)
    first, _ = league.begin(ONE, TWO)
    league.report()
    with pytest.raises(opsroom.BadAnswer, match="is at another table"):
        league.begin(ONE, FOUR, line_up={ONE: [first.pilot.id]})


def test_a_report_counts_when_it_is_approved_and_can_be_sent_back(club):
    league = club(approval=True, dice="app")
    his, theirs = league.begin(ONE, TWO)
    league.report({theirs.id: down(his)})
    assert league.campaign.show(seat=ONE).questions == []
    assert f"down by {his.pilot.name}" in league.answer("approval", "send-back").prompt
    assert league.questions("debrief")[0].suggested == {theirs.id: down(his)}
    league.report({his.id: down(theirs)})
    assert {row[1] for row in league.standings()} == {0}
    league.answer("approval", "approve")
    assert league.standings()[0][:3] == ["Player 2", 5, 1]


def test_a_player_can_take_back_his_answer_or_cancel_his_game_while_others_play(club):
    league = three_tables(club)
    a_kill(league, "game-2")
    league.throw("2D6", 3, 3)
    league.campaign.act("join", {"name": "Late"})
    league.roll_the_rest()
    league.campaign.act("record", seat="player-7")
    asked = league.questions("players")[0]
    league.campaign.answer(asked.id, {"mission": "Dawn patrol"}, seat="player-7")
    league.campaign.undo(seat="player-7")
    assert league.questions("players")[0].id == asked.id
    league.campaign.act("cancel", seat="player-7")
    assert [each.id for each in league.campaign.show().tables] == ["game-1", "game-3"]


def test_an_export_keeps_each_tables_game_together(club):
    league = three_tables(club)
    for table in reversed(TABLES):
        a_kill(league, table)
    league.roll_the_rest()
    report = opsroom.export(league.campaign, "html").decode()
    assert [part.count("shoots down") for part in report.split("<article")[1:]] == [1, 1, 1]


def test_the_tables_share_one_shelf(club):
    models = [
        {"side": "allied", "name": "Camel", "count": 2},
        {"side": "axis", "name": "Dr.I", "count": 3},
    ]
    league = three_tables(club, entries={"collection": models})
    short = [e.boards[-1].text for e in league.campaign.show().tables]
    assert short == ["", "", "The shelf is 1 short for this game."]


def test_it_ends_after_its_games_and_can_be_played_on(club):
    league = club(dice="app", games=2, players=6)
    league.meet(3)
    assert len(league.campaign.show().tables) == 2
    assert "record" not in [each.id for each in league.campaign.show().actions]
    league.campaign.auto()
    assert league.campaign.show().finished
    league.campaign.set_options({"games": 3})
    league.campaign.auto()
    assert (league.campaign.show().missions, replay(league.campaign) > 0) == (3, True)


def test_a_spreadsheet_of_pilots_gives_their_players_standings(club):
    league = club(players=2)
    roster = "Name,Player,Points,Kills,Missions,Status\nBall,Ann,12,2.5,4,\nVoss,Bob,20,3,5,KIA\n"
    opsroom.import_roster(league.campaign, roster.encode())
    assert [row[:3] for row in league.standings()] == [["Bob", 20, 3], ["Ann", 12, "2.5"]]
    assert league.standings(3)[0][0] == "Voss (Bob, killed)"


def test_a_start_from_paper_and_a_second_season(club, tmp_path):
    start = (
        'game = 9\nperiod = "1917"\n[[club.pilots]]\nname = "Ball"\nplayer = "Ann"\npoints = 12\n'
    )
    with opsroom.new("league", tmp_path / "a.opsroom", start=start) as paper:
        assert paper.show().boards[0].facts == {"Games played": "8 of 24", "Period": "1917"}
        assert sheet(paper, ONE)["points"] == 12
        with opsroom.new("league", tmp_path / "b.opsroom", survivors=paper) as second:
            assert (sheet(second, "Ball")["points"], sheet(second, ONE)["points"]) == (12, 0)
            assert second.show().seat_names[ONE] == "Ann"
            assert len(state_of(second).roster.serving) == 8, story(second)


def test_a_share_in_a_kill_from_last_season_does_not_count_in_the_next(club, tmp_path):
    first = club().campaign
    opsroom.import_roster(first, b"Name,Kills,Missions\nBall,2.5,3\n")
    with opsroom.new("league", tmp_path / "b.opsroom", survivors=first) as second:
        ball = next(each.id for each in second.sheets() if each.name == "Ball")
        assert second.card(ball).facts["Kills"] == "2.5 (2.5 earlier)"
        pilots = next(each for each in second.show().boards if each.title == "Pilots")
        assert [row[1] for row in pilots.rows if "Ball" in row[0]] == [0]


def test_a_forecast_says_how_long_a_pilot_lasts_under_a_wound_table():
    deadly = '[tables.crash-table]\nrows = { 2-10 = "Killed", 11 = "Badly hurt", 12 = "Shaken" }'
    short, usual = (
        opsroom.simulate("league", runs=20, seed=1, jobs=1, house=each).measures["career"]
        for each in (deadly, "")
    )
    assert short.high < usual.low


def test_a_player_in_two_games_gets_one_replacement_and_misses_neither_by_a_wound(club):
    league = club(entries={"places": [{"name": "Pilot", "least": 3, "most": 3}]})
    first, _ = league.begin(ONE, TWO)
    second, _ = league.begin(ONE, FOUR)
    league.begin(ONE, TWO)
    league.report({first.pilot.id: {"box-wounded": True}}, "game-1")
    league.report({second.id: down()}, "game-2")
    league.throw("2D6", 1, 1)
    (roll,) = league.questions("new-pilots")
    league.report({}, "game-3")
    assert league.questions("new-pilots") == [roll]
    assert league.sheet(first.pilot)["games_to_miss"] == 1


def test_an_approval_cannot_be_corrected_into_a_report_that_nobody_gave(club):
    league = club(approval=True, dice="app")
    league.begin(ONE, TWO)
    league.report()
    approval = league.answer("approval", "approve")
    with pytest.raises(opsroom.CannotCorrect, match="Correct its report"):
        league.campaign.correct(approval.id, "send-back", why="a slip")


def test_going_back_at_one_table_keeps_what_another_had_answered_before(club):
    league = three_tables(club)
    a_kill(league, "game-1")
    league.throw("2D6", 3, 3)
    a_kill(league, "game-2")
    league.answer("crash-table", [6, 6], "game-2")
    assert league.campaign.undo(to="game-2/careers").endswith("start of Game 2 · Careers.")
    assert league.questions("crash-table", "game-2")
    assert league.questions("effects", "game-1")


def test_an_imported_pilot_of_a_new_player_takes_nobodys_place(club):
    league = club(players=1)
    league.campaign.act("rename", {"who": ONE, "name": "Cat"})
    hers = [man.id for man in league.pilots(ONE)]
    opsroom.import_roster(league.campaign, b"Name,Player,Kills,Points\nAlgy,Zoe,1,4\n")
    assert [man.id for man in league.pilots(ONE)] == hers
    assert [row[:2] for row in league.standings()] == [["Zoe", 4], ["Cat", 0]]
    assert league.standings(3)[0][0] == "Algy (Zoe)"


def test_a_report_outlasts_a_new_box_and_cannot_be_cancelled_while_it_awaits_approval(club):
    league = club("Blank", approval=True)
    league.begin(ONE, TWO)
    asked = league.questions("debrief")
    league.campaign.set_entries({"boxes": {"rows": [{"name": "Jammed"}]}})
    assert league.questions("debrief") == asked
    league.report()
    for seat in (ONE, TWO):
        assert "cancel" not in [each.id for each in league.campaign.show(seat=seat).actions]
