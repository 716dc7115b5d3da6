import re
from random import Random

import pytest

import opsroom
from opsroom.airwar.dogfight.model import DOGFIGHT, Dogfight
from opsroom.airwar.dogfight.watching import WatchedDogfight
from opsroom.kit.testing.club import picture
from opsroom.storytelling.story import cached_draft_of
from opsroom.storytelling.surnames import surname_in
from tests.players import amend, open_question, play_until, to_the_debrief


def told(campaign, place=-1):
    return " ".join(opsroom.story(campaign).accounts()[place].paragraphs)


def a_fight(campaign):
    """Plays up to a debrief, and gives its question and each side's first aircraft."""
    to_the_debrief(campaign)
    question = open_question(campaign)
    return question, *(flight.aircraft[0] for flight in question.form.engagement.flights)


def shot_down(victim, victor):
    return {victim.id: {"fate": "down", "by": [victor.pilot.id]}}


@pytest.fixture
def war(new):
    campaign = new("battle-of-britain")
    campaign.auto(missions=2)
    return campaign


def test_an_account_says_who_flew_what_they_met_and_what_came_of_it(new):
    campaign = new("wings-of-war")
    play_until(campaign, "debrief")
    question, ours, theirs = a_fight(campaign)
    campaign.answer(question.id, shot_down(theirs, ours))
    account = next(each for each in opsroom.story(campaign).accounts() if each.claims)
    opening, action, sequel = account.paragraphs
    assert re.fullmatch(r"Day 1: [A-Z] Flight, [a-z ]+", account.title)
    assert all(each.pilot.name in opening for each in question.form.engagement.flights[0].aircraft)
    assert f"{theirs.pilot.name}'s {theirs.type}" in action
    assert re.search(rf"first .*{surname_in(ours.pilot.name)}", sequel)


def test_a_fifth_kill_makes_an_ace(new):
    _, ours, theirs = a_fight(campaign := new("battle-of-britain"))
    amend(campaign, ours.pilot.id, kills=4)
    campaign.answer(open_question(campaign).id, shot_down(theirs, ours))
    assert re.search(r"an ace, with five victories|With five victories", told(campaign))


def test_a_long_campaign_notices_what_a_reader_would(new):
    (campaign := new("long-haul", seed=3)).auto(missions=40)
    whole = " ".join(text for e in opsroom.story(campaign).accounts() for text in e.paragraphs)
    for notice in ("from hospital", "last of the RAF originals", "faced him again|another meeting"):
        assert re.search(notice, whole), notice


def test_quiet_missions_are_folded_into_a_line(new):
    (campaign := new("wings-of-war", dry_run_rolls=2)).auto(missions=12)
    accounts = opsroom.story(campaign).accounts()
    lines = [each for each in opsroom.story(campaign).folded(accounts) if each.folds]
    assert lines
    assert all(len(each.paragraphs) == 1 and len(each.folds) > 1 for each in lines)
    assert not any(each.claims for each in accounts if any(each.id in e.folds for e in lines))


def test_the_wording_varies_and_is_the_same_on_every_reading(new):
    (campaign := new("battle-of-britain")).auto()
    first = opsroom.story(campaign).accounts()
    cached_draft_of.cache_clear()
    assert [opsroom.story(campaign).account(each.id) for each in first] == first
    assert len({each.paragraphs[0].split()[0] for each in first}) > 1


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_the_last_few_accounts_are_the_same_as_in_the_whole_story(new, ruleset):
    story = opsroom.story(campaign := new(ruleset, seed=4))
    for _ in range(4):
        campaign.auto(missions=2)
        cached_draft_of.cache_clear()
        last = story.accounts(2)
        cached_draft_of.cache_clear()
        assert last == story.accounts()[-2:]


def test_an_account_follows_a_correction_a_rename_and_an_undo(new):
    question, ours, theirs = a_fight(campaign := new("battle-of-britain"))
    campaign.answer(question.id, {})
    quiet = told(campaign)
    campaign.correct(question.id, shot_down(theirs, ours), why="missed it")
    assert f"{surname_in(theirs.pilot.name)}'s {theirs.type}" in told(campaign)
    campaign.undo()
    assert told(campaign) == quiet
    amend(campaign, ours.pilot.id, name="Johnnie Johnson")
    assert told(campaign) == quiet.replace(ours.pilot.name, "Johnnie Johnson")


def test_a_modelled_fight_keeps_its_rounds_until_its_own_result_is_corrected(war):
    _, second = (e.question for e in war.log() if e.question and "debrief" in e.question)
    rounds = opsroom.story(war).accounts()[0].paragraphs[1]
    assert " round" in rounds
    war.correct(second, {}, why="fought after all")
    assert " round" not in told(war)
    assert opsroom.story(war).accounts()[0].paragraphs[1] == rounds


def test_watching_a_fight_changes_no_die(new):
    question, *_ = a_fight(new("battle-of-britain"))
    for seed in range(200):
        dice = Random(seed), Random(seed)
        plain, watched = (
            question.form.questionnaire.read_off(kind(question.form.engagement, e.random, DOGFIGHT))
            for kind, e in zip((Dogfight, WatchedDogfight), dice, strict=True)
        )
        assert (plain, dice[0].getstate()) == (watched, dice[1].getstate())


@pytest.mark.parametrize("ruleset", ["wings-of-war", "battle-of-britain", "long-haul"])
def test_a_void_mission_says_so(new, ruleset):
    to_the_debrief(campaign := new(ruleset))
    campaign.act("void")
    assert "called off" in " ".join(e.paragraphs[0] for e in opsroom.story(campaign).accounts())


def test_a_plug_in_with_no_outline_is_told_in_its_headlines(toys, new):
    (campaign := new("auction")).auto()
    assert len(opsroom.story(campaign).accounts()) == campaign.show().missions > 0


@pytest.mark.parametrize(
    ("name", "surname"),
    [
        ("Albert Ball", "Ball"),
        ("Manfred von Richthofen", "von Richthofen"),
        ("Arthur Rhys-Davids", "Rhys-Davids"),
        ("Biggles", "Biggles"),
        ("James Bigglesworth DSO DFC", "Bigglesworth"),
        ("Yellow 4", "Yellow 4"),
        ("John Hall II", "John Hall II"),
        ("Sam Smith Jr.", "Sam Smith Jr."),
    ],
)
def test_a_man_is_called_by_his_surname_only_if_he_plainly_has_one(name, surname):
    assert surname_in(name) == surname


def test_brothers_keep_their_whole_names(new):
    question, ours, theirs = a_fight(campaign := new("battle-of-britain"))
    campaign.answer(question.id, shot_down(theirs, ours))
    other = question.form.engagement.flights[0].aircraft[1]
    amend(campaign, ours.pilot.id, name="Al Wood")
    amend(campaign, other.pilot.id, name="Bob Wood")
    assert told(campaign).count("Wood") == len(re.findall("(Al|Bob) Wood", told(campaign))) > 2


def test_a_write_up_is_its_seats_own_and_outlasts_a_correction_and_a_restart(war):
    opsroom.write_up(war, 1, "We were bounced.\n\nTwice.", photographs=[picture()], seat="raf")
    opsroom.write_up(war, 1, "A fine day.", seat="luftwaffe")
    opsroom.write_up(war, 1, photographs=[picture("red", "WEBP")], seat="raf")
    last = next(e.question for e in war.log()[::-1] if e.question and "debrief" in e.question)
    war.correct(last, {}, why="a slip")
    with opsroom.open(war.path) as again:
        ours, theirs = (story := opsroom.story(again)).account("1").write_ups
        assert (ours.name, ours.paragraphs) == ("RAF", ["We were bounced.", "Twice."])
        assert (theirs.paragraphs, theirs.photographs) == (["A fine day."], [])
        assert [story.photograph(each)[:2] for each in ours.photographs] == [b"\xff\xd8"] * 2


def test_a_photograph_that_is_taken_down_can_no_longer_be_fetched(war):
    opsroom.write_up(war, 2, photographs=[picture()])
    ((digest,),) = (each.photographs for each in opsroom.story(war).account("2").write_ups)
    opsroom.write_up(war, 2, remove=[digest])
    assert opsroom.story(war).photograph(digest) is None
    assert opsroom.story(war).account("2").write_ups == []


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ({"mission": 9, "text": "Soon"}, "no mission '9'"),
        ({"mission": 1, "text": "Hello", "seat": "spectator"}, "Only the players"),
        ({"mission": 1, "text": "x" * 5001}, "the most is 5,000"),
        ({"mission": 1, "text": " "}, "Write something"),
        ({"mission": 1, "text": "Kept?", "photographs": [b"GIF89a"]}, "not a whole JPEG"),
        ({"mission": 1, "photographs": [picture(f"#{n}0{n}") for n in range(7)]}, "room for 6"),
    ],
)
def test_a_bad_write_up_names_the_cause_and_changes_nothing(war, how, cause):
    before = war.path.read_bytes()
    with pytest.raises(opsroom.OpsroomError, match=cause):
        opsroom.write_up(war, **how)
    assert war.path.read_bytes() == before


def test_going_back_and_correcting_leave_write_ups_with_their_missions(new):
    (campaign := new("wings-of-war", seed=2, days=4)).auto()
    last = opsroom.story(campaign).accounts()[-1]
    opsroom.write_up(campaign, last.number, "The last day.")
    opsroom.write_up(campaign, 1, "The first day.")
    roll = next(e.roll for e in campaign.log() if e.roll and e.roll.rule == "scramble")
    other = next(each for each in campaign.roll(roll.id).outcomes if each != roll.outcome)
    campaign.overrule(roll.id, other, why="to renumber the rest")
    moved = opsroom.story(campaign).account(last.id)
    assert (moved.number != last.number, len(moved.write_ups)) == (True, 1)
    campaign.undo(to="day-2")
    assert opsroom.story(campaign).account(1).write_ups[0].paragraphs == ["The first day."]


def test_a_later_account_follows_a_correction_that_changes_only_who_shot_down_whom(new):
    play_until(campaign := new("league", seed=2, players=4), "debrief")
    question = open_question(campaign)
    (a, b, *_), (x, y, *_) = (each.aircraft for each in question.form.engagement.flights)
    campaign.answer(question.id, shot_down(x, a) | shot_down(y, b))
    campaign.auto(missions=6)
    story = opsroom.story(campaign)
    before = story.accounts()
    campaign.correct(question.id, shot_down(y, a) | shot_down(x, b), why="the other way round")
    after = story.accounts()
    cached_draft_of.cache_clear()
    assert before[1:] != after[1:] == story.accounts()[1:]


@pytest.mark.parametrize("seed", [11, 33])
def test_the_last_of_the_originals_is_told_once(new, seed):
    (campaign := new("wings-of-war", seed=seed, machines=4, days=12, flight_limit=2)).auto()
    whole = " ".join(text for e in opsroom.story(campaign).accounts() for text in e.paragraphs)
    assert max(whole.count("now the last of"), whole.count("went the last of")) == 1


@pytest.mark.parametrize(
    ("ruleset", "sheet", "box"),
    [("long-haul", "raf", "unit"), ("battle-of-britain", "raf", "squadron")],
)
def test_an_account_follows_a_units_new_name(new, ruleset, sheet, box):
    (campaign := new(ruleset)).auto(missions=2)
    amend(campaign, sheet, **{box: "No. 999 Squadron"})
    assert "No. 999 Squadron" in told(campaign, 0)


def test_a_duel_has_an_account_of_its_own(new):
    duels = "[tables.random-event]\nrows = { 1-10 = 'duel' }"
    (campaign := new("long-haul", campaign="II")).set_house(duels)
    campaign.auto(missions=1)
    duel, mission = (story := opsroom.story(campaign)).folded(story.accounts())
    assert (duel.id, duel.title, mission.number) == ("may-duel", "May 1940: a duel", 1)


def test_a_man_who_comes_home_wounded_and_dies_has_died_of_wounds(new):
    question, ours, _ = a_fight(campaign := new("wings-of-war"))
    campaign.answer(question.id, {ours.pilot.id: {"wounded": True}})
    campaign.auto(missions=5)
    story = opsroom.story(campaign)
    assert f"{surname_in(ours.pilot.name)} died of wounds." in story.accounts()[0].paragraphs[-1]
    assert "was killed (Day 1)." in story.career(ours.pilot.id)


def test_a_share_in_a_kill_counts_in_the_closing_summary(new):
    (campaign := new("league", games=1)).auto()
    amend(campaign, next(each.id for each in campaign.sheets() if each.side), kills="3.5")
    assert "with 3.5 victories" in opsroom.story(campaign).closing()[-1]
    assert "with 3.5 kills" in str(campaign.show().boards[0].facts)


def test_a_leagues_account_says_which_player_flew_each_pilot(new):
    play_until(campaign := new("league"), "debrief")
    aircraft = open_question(campaign).form.engagement.aircraft
    campaign.auto(missions=1)
    assert len({each.note for each in aircraft}) == 4
    assert all(f"{each.pilot.name} ({each.note})" in told(campaign) for each in aircraft)


def test_a_run_of_quiet_sorties_names_its_game_once(new):
    (campaign := new("air-support", seed=1)).auto()
    story = opsroom.story(campaign)
    titles = [each.title for each in story.folded(story.accounts()) if each.folds]
    assert any(re.fullmatch(r"Game \d, round \d+ to round \d+", each) for each in titles)
    assert not any(re.match(r"(Game \d),.* to \1", each) for each in titles)


def test_the_fate_of_an_enemy_who_fights_twice_in_a_day_is_told_with_his_last_fight(new):
    (campaign := new("wings-of-war", seed=3)).auto(missions=30)
    fate = "Petersen survived, and would be back on day 22."
    accounts = opsroom.story(campaign).accounts()
    met = [each for each in accounts if each.when == "Day 12" and "Petersen" in str(each.mentions)]
    assert [fate in each.paragraphs[-1] for each in met] == [False, True]


def test_a_mixed_flights_types_come_in_the_order_of_its_pilots(new):
    (campaign := new("over-the-lines", seed=3)).auto(missions=7)
    assert "Blakeney (with Cecil Ledger) led" in told(campaign)
    assert "Eastwood, in one B.E.2 and one Nieuport 17." in told(campaign)
