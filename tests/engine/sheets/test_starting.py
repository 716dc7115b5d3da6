import re

import pytest

import opsroom
from opsroom.kit.testing.inspecting import story
from tests.players import board, roster, sheet

LONG_HAUL = """
mission = 70
[raf]
unit = "No. 85 Squadron"
kills = 14
harmonised_guns = true
[[raf.pilots]]
name = "Dickie Lee"
rank = "F/Lt"
kills = 9
missions = 60
medals = ["DSO", "DFC"]
[luftwaffe]
roster = '''
Pilot; Victories; Rank
Kurt Müller; 4; Oblt.
'''
"""


@pytest.fixture
def start(tmp_path):
    return lambda ruleset, text: opsroom.new(ruleset, tmp_path / "a.opsroom", seed=1, start=text)


def test_the_date_the_score_and_the_roster_are_as_they_stood(start):
    with start("long-haul", LONG_HAUL) as campaign:
        assert (campaign.show().missions, campaign.show().step) == (69, "mission-70/line-up")
        assert sheet(campaign, "raf").items() >= {"kills": 14, "harmonised_guns": "yes"}.items()
        assert sheet(campaign, "Dickie Lee").items() >= {"kills": 9, "traits": "Ace"}.items()
        assert sheet(campaign, "Kurt Müller")["rank"] == "Oberleutnant"
        assert len(roster(campaign, "RAF")) == 4


def test_no_history_is_invented_and_no_roll_is_back_dated(start):
    with start("long-haul", LONG_HAUL) as campaign:
        assert {entry.moment for entry in campaign.log()} == {"start", "mission-70"}
        assert [e.text for e in campaign.log() if e.roll and e.moment == "start"] == []
        while campaign.show().missions < 71:
            question = campaign.show().questions[0]
            campaign.answer(question.id, question.suggested)
        assert sheet(campaign, "Dickie Lee")["missions"] > 60
        assert [e.text for e in campaign.log() if e.roll and "promotion" in e.roll.rule] == []
        assert board(campaign, "score-so-far").missions == [69, 70, 71]


@pytest.mark.parametrize(
    ("ruleset", "text", "missions", "step"),
    [
        ("long-haul", 'month = "May"', 64, "mission-65/"),
        ("wings-of-war", "day = 12\nmissions_flown = 25", 25, "day-12/assign-flights"),
        ("battle-of-britain", 'raids_played = ["Kenley", "Manston"]', 2, "game-3/"),
        ("over-the-lines", "mission = 6\n[german]\nkills = 4", 5, "mission-6/muster"),
        ("air-support", 'game = 2\n[axis]\npilots = ["Ju 87"]', 0, "game-2/buying"),
    ],
)
def test_each_rule_set_is_taken_up_and_played_on(start, ruleset, text, missions, step):
    with start(ruleset, text) as campaign:
        assert campaign.show().missions == missions
        assert campaign.show().step.startswith(step)
        told = story(campaign)
        campaign.auto(missions=2)
        campaign.undo(to="start")
        assert story(campaign) == told


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_the_blank_start_is_taken_with_every_line_uncommented(start, ruleset):
    with start(ruleset, re.sub(r"(?m)^#", "", opsroom.start_template(ruleset))) as campaign:
        assert story(campaign)[0] == "The campaign is taken up from paper."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("mission = 153", "mission: Expected a whole number from 1 to 152"),
        ("month = 'Aug'\nmission = 3", "month and mission do not agree"),
        ("misson = 3", "Did you mean 'mission'"),
        ("[rfa]\nkills = 1", "no side or sheet 'rfa'"),
        ("[[raf.pilots]]\nname = 'A'\nkils = 1", "Did you mean 'kills'"),
        ("[[raf.pilots]]\nname = 'A'\nkills = 'many'", r"In \[raf\]: Entry 1, column kills"),
        ("[raf.pilots]\nname = 'A'", r"\[\[raf.pilots\]\]"),
        ("mission = ", "not TOML"),
    ],
)
def test_a_bad_start_is_named_and_leaves_no_file(start, tmp_path, text, cause):
    with pytest.raises(opsroom.BadRoster, match=cause):
        start("long-haul", text)
    assert list(tmp_path.iterdir()) == []
