"""The aims that docs/dogfight.md gives, on fewer campaigns than its figures; and the demos."""

import re

import pytest

import opsroom
from benchmarks.fairness import means
from opsroom import api
from opsroom.kit.testing.inspecting import story
from tests.players import board, play_until


@pytest.mark.thorough
def test_the_luftwaffe_is_favoured_in_the_long_haul_and_the_raf_mostly_has_a_medal():
    found = means("long-haul", 100, jobs=1)
    assert 0.55 < found["luftwaffe_wins"] < 0.85
    assert found["raf_decorated"] > 0.5


@pytest.mark.thorough
@pytest.mark.parametrize("ally", ["british", "french"])
def test_over_the_lines_is_even_against_either_ally(ally):
    found = means("over-the-lines", 300, jobs=1, entente=ally)
    assert 0.4 < found["german_wins"] < 0.6
    assert 0.5 < found["german_medals"] / found["entente_medals"] < 2


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("ruleset", "options", "deeds"),
    [
        ("long-haul", {"campaign": "II"}, ["refuses combat", ": Detach ", " extra VP for "]),
        ("air-support", {}, ["escorted by", "ditches its", " airfield."]),
    ],
)
def test_auto_play_uses_every_choice_that_the_rules_give(new, ruleset, options, deeds):
    told = ""
    for seed in range(3):
        (campaign := new(ruleset, seed=seed, **options)).auto()
        told += " ".join(story(campaign))
    assert [each for each in deeds if each not in told] == []


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_a_demo_opens_on_a_campaign_worth_looking_at(ruleset, tmp_path):
    with api.demo(ruleset, tmp_path / "demo.opsroom") as demo:
        scores = [line[-1] for line in board(demo, "score-so-far").lines.values()]
        assert 5 < min(scores) > max(scores) / 2
        if demo.show().has_pilots:
            assert len(board(demo, "leading-scorers").rows) > 2
            assert board(demo, "roll-of-honour").rows
        if ruleset == "wings-of-war":
            assert board(demo, "squadron").facts["Machines ready"] > 12


@pytest.mark.parametrize(
    ("ruleset", "options"),
    [
        ("wings-of-war", {"machines": 9, "days": 1, "flight_limit": 1}),
        ("air-support", {"games": 2, "rounds": 1, "income": 1}),
        ("battle-of-britain", {"games": 1}),
        ("over-the-lines", {"missions": 1, "players": 2}),
    ],
)
def test_one_of_anything_is_never_plural(new, ruleset, options):
    campaign = new(ruleset, **options)
    if ruleset == "wings-of-war":
        flights = play_until(campaign, "flights")
        idle = [each.id for each in flights.form.items if each.id not in str(flights.suggested)]
        campaign.answer(flights.id, flights.suggested | {"reserve": idle})
    campaign.auto()
    told = str([story(campaign), campaign.show().to_json()["boards"]])
    assert (
        re.findall(
            r"(?<![\w.+-])(?<!or )1 (?:machine|point|round|game|mission|kill|day|attack)s", told
        )
        == []
    )
