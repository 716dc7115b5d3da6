"""The parts of a club's rules that the four clubs leave out, and rules that cannot work."""

import re
from itertools import pairwise

import pytest

import opsroom
from opsroom.airwar.people.names import nations
from opsroom.rulesets.league import RULES
from opsroom.rulesets.league.rules.book import book_of
from opsroom.rulesets.league.rules.conditions import holds
from opsroom.rulesets.league.state import Facts
from tests.players import sheet
from tests.rulesets.league.playing import down

ONE, TWO, THREE, FOUR = (f"player-{n}" for n in range(1, 5))
FACTS = Facts(
    {"kills": 2, "down": 1, "Points": 7}, {"level": "Veteran", "mission": "Out of the sun"}
)


@pytest.mark.parametrize(
    ("condition", "is_so"),
    [
        ("", True),
        ("If  DOWN and not Behind the lines", True),
        ("kills>=2 and points < 7", False),
        ("kills is at least 2 and Points is not 6 or 8", True),
        ("level at least trained and level under Master", True),
        ("level is Novice or Trained", False),
        ("mission is out of the sun and no friends downed", True),
        ("wounded is no and kills over 1.5", True),
    ],
)
def test_a_condition_is_read_as_people_write_one(condition, is_so):
    assert holds(condition, FACTS, book_of(RULES.rulebook)) is is_so


def rows(*each):
    return {"rows": list(each)}


@pytest.mark.parametrize(
    ("entries", "refusal"),
    [
        (
            {"counters": rows({"name": "Experience"})},
            "In earning, row 1: There is no counter 'Points'",
        ),
        (
            {"crash-table": {"rows": {"2-4": "Killed", "6-12": "Shaken"}}},
            "no row covers a total of 5",
        ),
        (
            {"crash-table": {"rows": {"2-12": "Killed"}}},
            "In effects, row 1: There is no outcome on the Crash table 'Badly hurt'",
        ),
        (
            {
                "effects": rows(
                    {"table": "Crash", "outcome": "Shaken", "do": "roll", "what": "Escape"},
                    {"table": "Escape", "outcome": "Lies low", "do": "roll", "what": "Crash"},
                )
            },
            "and so back to itself",
        ),
        (
            {"after-a-game": rows({"do": "roll", "what": "Crash", "only_if": "wunded"})},
            "Did you mean 'Wounded'",
        ),
        (
            {"after-a-game": rows({"do": "roll", "what": "Crash", "only_if": "__import__('os')"})},
            "no box, counter or fact",
        ),
        (
            {"after-a-game": rows({"do": "roll", "what": "Crash", "only_if": "level is Hero"})},
            "no level 'Hero'",
        ),
        (
            {"after-a-game": rows({"do": "roll", "what": "Crash", "only_if": "level"})},
            'as in "level is Novice"',
        ),
        ({"after-a-game": rows({"do": "miss games", "amount": "1e999999"})}, "for the amount give"),
        ({"after-a-game": rows({"do": "set level", "what": "up"})}, "levels go by Experience"),
        ({"after-a-game": rows({"do": "explode"})}, "no do 'explode'"),
        ({"club-tables": rows({"name": "Crash"})}, "no table 'Escape'"),
        (
            {"new-pilots": rows({"do": "say", "what": "Hello", "only_if": "down"})},
            "has flown no game",
        ),
        ({"boxes": rows({"name": "Kills"})}, "Kills means something else"),
        ({"sides": rows({"name": "Us"})}, "a league has two"),
        ({"ranks": rows({"name": "\x1b[32mMajor"})}, "cannot be shown"),
        ({"season": rows()}, "there must be one row"),
        ({"places": rows({"name": "Pilot", "least": 31, "most": 31})}, "most is at most 30"),
        ({"missions": rows(*({"name": f"M{n}"} for n in range(101)))}, "there can be 100 rows"),
        (
            {"aircraft": rows({"name": "Pup", "first": "1918", "last": "1916"})},
            "last period comes before",
        ),
    ],
)
def test_rules_that_cannot_work_are_refused_by_name(club, entries, refusal):
    with pytest.raises(opsroom.BadTable, match=re.escape(refusal)):
        club().campaign.set_entries(entries)


def test_a_side_can_have_any_nation_that_has_names():
    assert RULES.rulebook.catalogues["sides"].choices["nation"] == list(nations())


@pytest.mark.parametrize(("rule", "each"), [("fractions", "0.33"), ("all", 1)])
def test_a_kill_is_shared_by_the_clubs_rule_and_is_one_for_the_side(club, rule, each):
    league = club("Blank", {"season": [{"shared_kills": rule}]}, players=6)
    for _ in range(3):
        *ours, theirs = league.begin(ONE, THREE, "player-5", TWO)
        league.report({theirs.id: down(*ours)})
        assert league.sheet(ours[0].pilot)["kills"] in (each, "0.67", 1, 2, 3)
        first = league.told.count(f"and has {each} kill")
    assert first == 3
    assert league.sheet(ours[0].pilot)["kills"] == (1 if rule == "fractions" else 3)
    assert sheet(league.campaign, "allied")["kills"] == 3


@pytest.mark.parametrize(
    ("how", "refusal"), [({}, "one crewman"), ({"accident": True}, "no enemy can claim")]
)
def test_a_last_hit_is_one_mans_and_an_accident_is_nobodys(club, how, refusal):
    league = club("Blank")
    *ours, theirs = league.begin(ONE, THREE, TWO)
    with pytest.raises(opsroom.BadAnswer, match=refusal):
        league.report({theirs.id: down(*ours[bool(how) :], **how)})


def test_a_threshold_is_passed_once_though_its_counter_falls_and_rises(club):
    league = club(
        "Blank",
        {
            "medals": [{"name": "Star"}],
            "club-skills": [
                {"name": "Sniper", "rule": "Reroll."},
                {"name": "Lucky", "rule": "Ignore."},
            ],
            "boxes": [{"name": "Conduct", "takes": "choice", "choices": ["good", "bad"]}],
            "earning": [
                {"counter": "Points", "amount": 5, "only_if": "conduct is good"},
                {"counter": "Points", "amount": -5, "only_if": "conduct is bad"},
            ],
            "thresholds": [
                {
                    "counter": "Points",
                    "when": "every",
                    "number": 2,
                    "do": "give medal",
                    "what": "Star",
                },
                {"counter": "games", "number": 3, "do": "give skill", "what": "ask"},
            ],
        },
    )
    for conduct in ("good", "bad", "good"):
        his, _ = league.begin(ONE, TWO)
        league.report({his.pilot.id: {"box-conduct": conduct}})
    league.answer("skill", "Lucky")
    league.answer("skill")
    assert (league.sheet(his.pilot)["medals"], league.sheet(his.pilot)["skills"]) == (
        "Star and bar",
        "Lucky",
    )


def test_typed_values_pairs_and_absence_in_periods(club):
    league = club(
        "Blank",
        {
            "periods": [{"name": "May", "games": 2}, {"name": "June"}],
            "places": [{"name": "Pair", "posts": ["leader", "wingman"], "aircraft": "one each"}],
            "new-pilots": [
                {"do": "add to", "what": "Points", "amount": "ask", "only_if": "post is leader"}
            ],
            "after-a-game": [{"do": "miss periods", "amount": 1, "only_if": "damaged"}],
        },
        players=2,
    )
    league.answer("amount", 12)
    league.answer("amount", 0)
    leader, wingman, *_ = league.begin(ONE, TWO)
    assert [league.sheet(each.pilot)["points"] for each in (leader, wingman)] == [12, 0]
    league.report({wingman.id: {"fate": "damaged"}})
    borrowed, *_ = league.begin(ONE, TWO)
    assert f"borrows {borrowed.pilot.name}" in league.told
    league.report()
    assert f"It is now June.\n{wingman.pilot.name} can fly again." in league.told


def test_missions_are_struck_off_until_all_have_been_flown(club):
    league, flown = club("1940 squadron", dice="app", players=8), []
    for _ in range(4):
        league.meet(2)
        flown += [each.boards[0].facts["Mission"] for each in league.campaign.show().tables]
        league.campaign.auto(missions=2)
    assert len(set(flown[:4])) == len(set(flown[4:])) == 4


def test_tables_that_lead_to_ever_more_tables_are_stopped(club):
    names = [f"T{n}" for n in range(12)]
    entries = {f"t{n}-table": {"dice": "D6", "rows": {"1-6": "On"}} for n in range(12)}
    onward = [{"table": a, "outcome": "On", "do": "roll", "what": b} for a, b in pairwise(names)]
    entries |= {"club-tables": [{"name": e} for e in names], "effects": onward * 3}
    league = club(
        "Blank", entries | {"after-a-game": [{"do": "roll", "what": "T0"}]}, dice="app", games=1
    )
    league.begin(ONE, TWO)
    league.report()
    assert league.told.count("has had 200 effects") == 2


def test_new_rules_count_from_then_on_and_renamed_rows_keep_what_pilots_have(club):
    league = club(
        "Blank", {"levels": [{"name": "Raw"}], "earning": [{"counter": "Points", "amount": 2}]}
    )
    his, _ = league.begin(ONE, TWO)
    league.report()
    league.begin(ONE, TWO)
    league.campaign.set_entries(
        {
            "levels": rows({"name": "Green"}),
            "counters": rows({"name": "Glory"}),
            "earning": rows({"counter": "Glory", "amount": 10}),
            "standings": rows({"title": "Players", "counter": "Glory"}),
        }
    )
    league.report()
    assert (league.sheet(his.pilot)["level"], league.sheet(his.pilot)["glory"]) == ("Green", 12)
    assert league.standings()[0] == ["Player 1", 12, 2]


def test_renamed_rows_are_followed_by_every_row_that_names_them(club):
    league = club(dice="app")
    league.campaign.auto(missions=3)
    before, book = league.standings(), RULES.rulebook.catalogues
    for name, old, new in [
        ("counters", "Points", "Glory"),
        ("levels", "Veteran", "Old hand"),
        ("statuses", "Killed", "Dead"),
        ("boxes", "Wounded", "Hit"),
        ("club-tables", "Crash", "Landing"),
        ("sides", "Entente", "Allies"),
    ]:
        league.campaign.set_entries(
            {name: rows(*(e | {"name": new} if e["name"] == old else e for e in book[name].rows))}
        )
    words = league.campaign.rules().in_words
    assert league.standings() == before
    assert words["Landing table"][1:4] == [
        "-2 if Hit.",
        "+1 if level at least Old hand.",
        "4 or less: Dead.",
    ]
    assert "Glory: +2 if won." in words["Points and honours"]


def test_standings_keep_their_figures_when_retitled_or_limited(club):
    league = club("Blank", {"earning": [{"counter": "Points", "amount": 2}]})
    for title, first in [("Players", 0), ("Players", 2), ("The cup", 2)]:
        league.campaign.set_entries(
            {"standings": rows({"title": title, "counter": "Points", "first_games": first})}
        )
        league.begin(ONE, TWO)
        league.report()
    assert league.standings()[0] == ["Player 1", 4, 2]


@pytest.mark.parametrize(
    ("condition", "is_so"),
    [
        ("level is Above average", False),
        ("level above average", True),
        ("mission is Over the lines", True),
    ],
)
def test_a_name_that_looks_like_a_comparison_is_a_name(club, condition, is_so):
    levels = [{"name": each} for each in ("Average", "Above average", "Ace")]
    book = book_of(club("Blank", {"levels": levels}).campaign._game.rulebook())
    assert holds(condition, Facts({}, {"level": "Ace", "mission": "Over the lines"}), book) is is_so


def test_points_that_decide_a_game_cannot_wait_on_its_result(club):
    season = rows({"won_by": "Points", "level_by": "Experience"})
    modifiers = rows({"table": "Crash", "amount": 1, "only_if": "won"})
    with pytest.raises(opsroom.BadTable, match="In modifiers, row 1: points decide who won"):
        club().campaign.set_entries({"season": season, "modifiers": modifiers})
