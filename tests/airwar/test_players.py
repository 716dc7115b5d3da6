import pytest

import opsroom
from opsroom.kit.testing.club import add_players
from opsroom.kit.testing.inspecting import answer_next, replay, state_of, story
from tests.players import amend, board, open_question, play_until, sheet, to_the_debrief

PILOT_CAMPAIGNS = ["battle-of-britain", "long-haul", "over-the-lines", "wings-of-war"]


def join(campaign, name, team):
    assert campaign.act("join", {"name": name, "team": team})
    return next(seat for seat, each in campaign.show().seat_names.items() if each == name)


def standing(campaign, name):
    grid = board(campaign, "standings", seat="spectator")
    return next(dict(zip(grid.columns, row, strict=True)) for row in grid.rows if row[0] == name)


def pilots_of(campaign, seat):
    return [card.id for card in board(campaign, "my-pilots", seat).cards]


@pytest.fixture
def haul(new):
    campaign = new("long-haul")
    play_until(campaign, "numbers")
    return campaign


def test_a_side_with_no_named_players_has_only_its_own_seat(new):
    campaign = new("battle-of-britain")
    campaign.auto(missions=1)
    assert campaign.show().seats == ["raf", "luftwaffe"]


@pytest.mark.parametrize("ruleset", ["battle-of-britain", "long-haul", "wings-of-war"])
def test_somebody_who_joins_during_the_set_up_keeps_his_seat(new, ruleset):
    campaign = new(ruleset)
    side = campaign.show().seats[0]
    seat = join(campaign, "Ann", side)
    fingerprint = campaign.seat_fingerprints()[seat]
    campaign.auto(missions=2)
    assert campaign.show().plays_for == {seat: side}
    assert campaign.seat_fingerprints()[seat] == fingerprint
    assert replay(campaign)


def test_a_player_sees_and_answers_his_own_sides_secret_and_not_the_others(haul):
    ann, udo = join(haul, "Ann", "raf"), join(haul, "Udo", "luftwaffe")
    haul.answer(open_question(haul).id, {"raf": 3, "luftwaffe": 2}, seat=ann)
    ours, theirs = open_question(haul, ann), open_question(haul, udo)
    assert (ours.seat, ours.prompt) == (ann, "RAF: pick 3 pilots, in secret")
    with pytest.raises(opsroom.QuestionClosed):
        haul.answer(theirs.id, "auto", seat=ann)
    haul.answer(ours.id, ours.suggested, seat=ann)
    assert story(haul, ann)[-1].endswith("(entered by Ann).")
    assert "Line up" not in "".join(story(haul, udo))
    assert "Ann takes back an answer" in haul.undo(seat=ann)


def test_a_name_is_taken_once_and_a_side_adds_only_to_itself(haul):
    join(haul, "Ann", "raf")
    with pytest.raises(opsroom.BadAnswer, match="ANN is playing already"):
        join(haul, "ANN", "luftwaffe")
    with pytest.raises(opsroom.BadAnswer, match="no choice 'luftwaffe'"):
        haul.act("join", {"name": "Spy", "team": "luftwaffe"}, seat="raf")
    with pytest.raises(opsroom.NotAllowed):
        haul.act("join", {"name": "Spy", "team": "raf"}, seat="spectator")


def test_one_who_leaves_loses_his_seat_and_keeps_his_standing(haul):
    ann = join(haul, "Ann", "raf")
    haul.act("share")
    haul.answer(to_the_debrief(haul).id, {})
    haul.act("leave", ann)
    with pytest.raises(opsroom.NotAllowed, match="no seat"):
        haul.show(seat=ann)
    assert standing(haul, "Ann (left)")["Games"] == 1
    assert join(haul, "Ann", "raf") == ann


def test_the_raf_of_1940_always_has_four_places(new):
    campaign = new("battle-of-britain")
    play_until(campaign, "result")
    seats = [join(campaign, name, "raf") for name in ("Ann", "Bo", "Cy", "Di")]
    assert seats == ["raf-1", "raf-2", "raf-3", "raf-4"]
    with pytest.raises(opsroom.BadAnswer, match="room for 4 players"):
        join(campaign, "Ed", "raf")
    his = pilots_of(campaign, "raf-2")
    campaign.act("leave", "raf-2")
    assert pilots_of(campaign, join(campaign, "Ed", "raf")) == his
    campaign.auto(missions=2)
    assert replay(campaign)


@pytest.mark.parametrize("ruleset", PILOT_CAMPAIGNS)
def test_a_replacement_goes_to_the_player_who_lost_the_pilot(new, ruleset):
    campaign = new(ruleset)
    campaign.auto(missions=1)
    _, second, *_ = add_players(campaign, 2)
    before = pilots_of(campaign, second)
    amend(campaign, before[0], status="killed")
    while len(pilots_of(campaign, second)) < len(before) or before[0] in pilots_of(
        campaign, second
    ):
        answer_next(campaign, {} if open_question(campaign).kind == "debrief" else "auto")
    newcomer = next(each for each in pilots_of(campaign, second) if each not in before)
    assert sheet(campaign, newcomer)["player"] == campaign.show().seat_names[second]


def test_a_stand_in_flies_for_the_player_of_the_man_in_hospital(haul):
    _, second, *_ = add_players(haul, 2)
    before = pilots_of(haul, second)
    amend(haul, before[0], status="in hospital", back_for_mission=9)
    haul.auto(missions=2)
    assert set(before) < set(pilots_of(haul, second))


def test_the_standings_count_games_kills_and_losses_and_follow_a_correction(haul):
    add_players(haul, 3)
    debrief = to_the_debrief(haul)
    ours, theirs = (flight.aircraft[0] for flight in debrief.form.engagement.flights)
    victor, victim = (sheet(haul, each.pilot.id)["player"] for each in (ours, theirs))
    assert ours.name in board(haul, "flown-by-raf").facts[victor]
    haul.answer(debrief.id, {theirs.id: {"fate": "down", "by": [ours.pilot.id]}})
    assert list(standing(haul, victor).values())[1:] == ["RAF", 1, 1, 0, f"{ours.pilot.name} (1)"]
    assert list(standing(haul, victim).values())[1:] == ["Luftwaffe", 1, 0, 1, ""]
    haul.correct(debrief.id, {}, why="he got away")
    assert (standing(haul, victor)["Kills"], standing(haul, victim)["Losses"]) == (0, 0)


def test_a_game_in_which_nothing_happened_counts(haul):
    (ann,) = add_players(haul, 1)[:1]
    haul.answer(play_until(haul, "result").id, "nothing")
    assert standing(haul, haul.show().seat_names[ann])["Games"] == 1


@pytest.mark.parametrize("ruleset", PILOT_CAMPAIGNS)
def test_the_players_kills_and_losses_are_all_those_of_the_fights(new, ruleset):
    campaign = new(ruleset, lethality="tabletop")
    while not campaign.sheets():
        answer_next(campaign)
    add_players(campaign, 2)
    campaign.auto(missions=8)
    fights = [campaign.question(e.question) for e in campaign.log() if "Debrief" in e.text]
    kills = losses = 0
    for fight in fights:
        aircraft, outcome = fight.form.engagement.aircraft, fight.form.read(fight.given)
        flown = {man.id: each.pilot.player for each in aircraft for man in each.crew}
        for lost in (each for each in aircraft if outcome.fate(each).lost):
            losses += bool(lost.pilot.player)
            kills += sum(bool(flown[man]) for man in outcome.claimants(lost))
    rows = board(campaign, "standings").rows
    assert kills
    assert [sum(row[column] for row in rows) for column in (3, 4)] == [kills, losses]


def test_a_secret_line_up_says_who_flies_what_to_its_own_side_alone(haul):
    ann, udo = add_players(haul, 1)
    play_until(haul, "result")
    seen = [{each.id for each in haul.show(seat=seat).boards} for seat in (ann, udo, "spectator")]
    assert ["flown-by-raf" in each for each in seen] == [True, False, False]


def test_wings_of_war_in_1942_names_no_central_power_and_no_german(new):
    campaign = new("wings-of-war", head_to_head=True)
    sides = {
        "entente": {"name": "US Navy", "nation": "american"},
        "central": {"name": "Japan", "nation": "japanese"},
    }
    assert campaign.act("sides", sides)
    campaign.auto(missions=12)
    told = "".join(story(campaign)[4:]) + repr([campaign.show().seat_names, campaign.show().boards])
    assert [word for word in ("Central Powers", "Entente", "Jasta") if word in told] == []
    japanese = state_of(campaign).squadrons[1].roster.everyone
    assert {man.name.split()[0][-1] for man in japanese} <= set("aeiou")


@pytest.mark.parametrize(
    ("ruleset", "printed"),
    [
        ("long-haul", "Luftwaffe"),
        ("battle-of-britain", "Luftwaffe"),
        ("over-the-lines", "German team"),
    ],
)
def test_a_renamed_side_keeps_its_seat_and_its_score_so_far(new, ruleset, printed):
    campaign = new(ruleset, lethality="tabletop")
    campaign.auto(missions=3)
    seats, (_, scores) = campaign.show().seats, board(campaign, "score-so-far").lines.values()
    side = "german" if ruleset == "over-the-lines" else "luftwaffe"
    campaign.act("sides", {side: {"name": "Regia Aeronautica", "nation": "italian"}})
    assert board(campaign, "score-so-far").lines["Regia Aeronautica"] == scores
    told = len(story(campaign))
    campaign.auto(missions=2)
    assert campaign.show().seats == seats
    assert [e.text for e in campaign.log()[told:] if printed in e.text and not e.roll] == []


def test_a_new_nation_renames_only_the_made_up_men_who_have_not_flown(haul):
    own, made_up, *_ = (page for page in haul.sheets() if page.side == "RAF")
    haul.act("rename", {"who": own.id, "name": "Biggles"})
    haul.act("sides", {"raf": {"nation": "finnish"}})
    assert sheet(haul, own.id)["name"] == "Biggles"
    assert sheet(haul, made_up.id)["name"] != made_up.name
    assert sheet(haul, made_up.id)["nationality"] == "Finnish"
    with pytest.raises(opsroom.BadAnswer, match="a name of its own"):
        haul.act("sides", {"raf": {"name": "Luftwaffe"}})


def test_the_survivors_keep_their_players_and_their_sides_name(haul, tmp_path):
    ann = join(haul, "Ann", "raf")
    haul.act("share")
    haul.act("sides", {"raf": {"name": "Fleet Air Arm"}})
    with opsroom.new("long-haul", tmp_path / "next.opsroom", survivors=haul, seed=2) as sequel:
        assert sequel.show().seat_names == haul.show().seat_names
        hers = [[each.name for each in board(e, "my-pilots", ann).cards] for e in (haul, sequel)]
        assert sorted(hers[0]) == sorted(hers[1])


def test_a_fight_can_be_corrected_though_its_pilots_have_since_been_shared_out_again(haul):
    add_players(haul, 2)
    debrief = to_the_debrief(haul)
    haul.answer(debrief.id, {})
    haul.act("share")
    lost = debrief.form.engagement.aircraft[0]
    haul.correct(
        debrief.id, {lost.id: {"fate": "down"}, lost.pilot.id: {"pilot": "killed"}}, why="x"
    )
    pages = [sheet(haul, page.id) for page in haul.sheets() if page.side == "RAF"]
    players = sorted(each["player"] for each in pages if each["status"] == "present")
    assert players == ["A of raf", "A of raf", "B of raf", "B of raf"]


def test_a_player_cannot_be_renamed_into_an_empty_place(haul):
    with pytest.raises(opsroom.BadAnswer, match="empty place"):
        haul.act("rename", {"who": join(haul, "Ann", "raf"), "name": "Player 2"})


def test_the_suggested_line_up_gives_every_player_a_pilot_and_says_whose(haul):
    add_players(haul, 3)
    haul.answer(open_question(haul).id, {"raf": 3, "luftwaffe": 3})
    for request in haul.show().questions:
        whose = [each.note[0] for each in request.form.options if each.id in request.suggested]
        assert sorted(whose) == ["A", "B", "C"]
    assert len(haul.show().questions) == 2


def test_wings_of_war_gives_both_players_of_a_side_an_aircraft_whenever_it_has_two(new):
    campaign = new("wings-of-war", enemy_aces=False)
    play_until(campaign, "flights")
    add_players(campaign, 2)
    sizes = []
    for _ in range(4):
        debrief = to_the_debrief(campaign)
        for flight in debrief.form.engagement.flights:
            sizes.append(len(flight.aircraft))
            assert len(board(campaign, f"flown-by-{flight.id}").facts) == min(sizes[-1], 2)
        campaign.answer(debrief.id, {})
    assert max(sizes) > 1
