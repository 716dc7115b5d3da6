import re
from fractions import Fraction

import pytest

import opsroom
from opsroom.kit.testing.inspecting import story
from tests.players import play_until

ALL_PATROLS = '[tables.mission]\nrows = { 2-12 = "Patrol" }'


def missions_rolled(campaign):
    return [e.roll for e in campaign.log() if e.roll and e.roll.rule == "mission"]


def test_a_house_table_changes_the_odds_the_play_and_the_rules_alike(tmp_path):
    odds = opsroom.odds("wings-of-war", "mission", house=ALL_PATROLS)
    assert (odds.origin, odds.outcomes) == ("house", {"patrol": Fraction(1)})
    opsroom.new("wings-of-war", tmp_path / "a.opsroom", seed=1, house=ALL_PATROLS).close()
    with opsroom.open(tmp_path / "a.opsroom") as campaign:
        campaign.auto(missions=6)
        assert {(r.outcome, r.origin) for r in missions_rolled(campaign)} == {("patrol", "house")}
        table = next(each for each in campaign.rules().tables if each.id == "mission")
        assert (table.origin, table.rows) == ("house", [["2-12", "patrol", "100%"]])
        assert campaign.rules().house == ALL_PATROLS


def test_they_apply_from_now_on_and_end_when_they_are_undone_or_replaced(new):
    campaign = new("wings-of-war")
    play_until(campaign, "flights")
    printed = missions_rolled(campaign)
    campaign.set_house(ALL_PATROLS, why="no balloons")
    assert story(campaign)[-1] == "From now on there are new house rules for Mission: no balloons"
    assert missions_rolled(campaign) == printed
    campaign.undo()
    assert campaign.rules().house == ""
    campaign.redo()
    campaign.set_house("[numbers]\nace-kills = 3")
    assert [each.id for each in campaign.rules().tables if each.origin == "house"] == ["ace-kills"]


def test_a_check_takes_another_kind_of_condition():
    house = '[checks.scramble]\ndice = "D6"\nat_most = 3'
    assert (
        list(opsroom.odds("wings-of-war", "scramble", house=house).outcomes.values()) == [0.5] * 2
    )


def test_the_owner_of_a_host_game_can_enter_types_that_we_do_not_know(tmp_path):
    chart = "vintage-british-fighter-summer-1915"
    house = f'[tables.{chart}]\ndice = "D10"\nrows = {{ "1\N{EN DASH}10" = "Martinsyde S.1" }}'
    options = {"seasons": "sequential"}
    with opsroom.new(
        "over-the-lines", tmp_path / "a", seed=1, options=options, house=house
    ) as club:
        club.auto(missions=1)
        assert any("Martinsyde S.1" in line for line in story(club))


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        (
            '[tables.mission]\nrows = { 2-6 = "patrol", 8-12 = "strafing" }',
            "no row covers a total of 7",
        ),
        (
            '[tables.mission]\nrows = { 2-7 = "patrol", 7-12 = "strafing" }',
            "two rows cover a total of 7",
        ),
        ('[tables.mision]\ndice = "2D6"', "Did you mean 'mission'"),
        (
            '[tables.mission]\nrows = { 2-12 = "petrol" }',
            "no usable outcome 'petrol'. Did you mean 'patrol'",
        ),
        (
            '[tables.recovery]\nrows = { 1-6 = "soon" }',
            "need a whole number from 1 to 999, not 'soon'",
        ),
        ("[numbers]\ndelivery-days = 0", "In delivery-days: the rules need a whole number from 1"),
        (
            "[tables.contact]\nat_least = 3",
            r"contact is a check, so it goes under \[checks.contact\]",
        ),
        ("ace-kills = 3", r"goes under \[numbers.ace-kills\]"),
        ("[checks.contact]\natleast = 3", "Did you mean 'at_least'"),
        ("[tables.mission]\ndice = \"__import__('os')\"", "is not dice"),
        ("[tables.mission", "not TOML"),
        ("[tables.drop]\nrows = { 1-6 = 1 }", "cannot use drop. In a trial, .* without end"),
        ("[catalogues.collection]\nrows = [{ name = 'Camel' }]", "row 1: its side is missing"),
        ("[catalogues.dogfight]\nrows = []", "cannot use dogfight"),
    ],
)
def test_what_the_rules_cannot_use_is_named_and_changes_nothing(new, house, cause):
    campaign = new("wings-of-war")
    before = campaign.path.read_bytes()
    with pytest.raises(opsroom.BadTable, match=cause):
        campaign.set_house(house)
    assert campaign.path.read_bytes() == before


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_the_template_replaces_nothing_until_it_is_uncommented_and_then_all_as_it_was(ruleset):
    template, printed = opsroom.house_template(ruleset), opsroom.rules(ruleset).tables
    assert opsroom.rules(ruleset, house=template).tables == printed
    own = opsroom.rules(ruleset, house=re.sub(r"(?m)^#", "", template)).tables
    assert {table.origin for table in own} == {"house"}
    assert [(t.id, t.dice, t.rows) for t in own] == [(t.id, t.dice, t.rows) for t in printed]
