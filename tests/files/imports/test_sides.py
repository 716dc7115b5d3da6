import pytest

from tests.files.imports.sheets import entered, refusal, take_in, xlsx

BOTH_SIDES = {
    "stacked": "RAF\nPilot,Kills\nIan Reid,7\n\nLuftwaffe\nPilot,Kills\nOtto Lang,2",
    "stacked tight": "RAF\nPilot\nIan Reid\nLuftwaffe\nPilot\nOtto Lang",
    "under one header": "Pilot,Kills\nBritish,\nIan Reid,7\nGerman pilots,\nOtto Lang,2",
    "side by side": "RAF,,,JG 26\nPilot,Kills,,Pilot,Kills\nIan Reid,7,,Otto Lang,2",
    "with no gap": "RAF,,Luftwaffe\nKills,Pilot,Kills,Pilot\n7,Ian Reid,2,Otto Lang",
    "headed by side": "RAF,Kills,Luftwaffe,Kills\nIan Reid,7,Otto Lang,2",
    "by nationality": "Pilot,Country\nIan Reid,New Zealand\nOtto Lang,Austrian",
    "on two tabs": xlsx(RAF=[["Pilot"], ["Ian Reid"]], Germans=[["Pilot"], ["Otto Lang"]]),
}
each_way = pytest.mark.parametrize("content", BOTH_SIDES.values(), ids=BOTH_SIDES)


@each_way
@pytest.mark.parametrize(
    ("ruleset", "sides"),
    [
        ("long-haul", ["RAF", "Luftwaffe"]),
        ("over-the-lines", ["British", "German"]),
        ("wings-of-war", ["Squadron", "Enemy"]),
        ("battle-of-britain", ["RAF"]),
    ],
)
def test_each_man_joins_his_own_side_if_the_campaign_keeps_it(new, content, ruleset, sides):
    take_in(campaign := new(ruleset, seed=2), content)
    assert entered(campaign) == dict(zip(["Ian Reid", "Otto Lang"], sides, strict=False))


@each_way
def test_with_a_side_given_the_other_is_left_out(fresh, content):
    take_in(fresh, content, side="luftwaffe")
    assert entered(fresh) == {"Otto Lang": "Luftwaffe"}


def test_a_title_that_is_no_known_side_is_asked_about_where_another_is_one(fresh):
    text = BOTH_SIDES["stacked"].replace("Luftwaffe", "The Abbeville boys")
    assert "Which side is 'The Abbeville boys'?" in refusal(fresh, text, side="raf")
    take_in(fresh, text, values={"The Abbeville boys": "luftwaffe"})
    assert entered(fresh)["Otto Lang"] == "Luftwaffe"


def test_a_title_that_only_mentions_a_country_gives_no_side(fresh):
    assert "Which side" in refusal(fresh, "Battle of Britain\nName,Kills\nOtto Lang,2")


def test_a_side_that_is_merged_down_is_suggested_for_the_rows_below(fresh):
    text = "Side,Name\nRAF,Ian Reid\n,Kit Lowe\nLuftwaffe,Otto Lang\n,Emil Dorn"
    assert "blank under Luftwaffe" in refusal(fresh, text)
    take_in(fresh, text, suggested=True)
    assert list(entered(fresh).values()) == ["RAF", "RAF", "Luftwaffe", "Luftwaffe"]


def test_a_row_can_be_given_its_side(fresh):
    take_in(fresh, "Name\nIan Reid\nOtto Lang", rows={"Ian Reid": "raf", 3: "luftwaffe"})
    assert entered(fresh) == {"Ian Reid": "RAF", "Otto Lang": "Luftwaffe"}
