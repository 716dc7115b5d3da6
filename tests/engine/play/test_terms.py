"""Changing the options or the house rules part-way."""

import shutil
from pathlib import Path

import pytest
import tomlkit

import opsroom
from opsroom.kit.testing.inspecting import replay, story
from tests.players import board, is_overruled, open_question, play_until, sheet

LENGTHS = {
    "wings-of-war": ("days", 2),
    "over-the-lines": ("missions", 2),
    "battle-of-britain": ("games", 2),
    "air-support": ("games", 2),
}
each_length = pytest.mark.parametrize("ruleset", LENGTHS)


def finished(new, ruleset):
    name, length = LENGTHS[ruleset]
    (campaign := new(ruleset, **{name: length})).auto()
    return campaign, name, length


def rows_of(ruleset, catalogue):
    return list(opsroom.rulesets.load(ruleset).rulebook.catalogues[catalogue].rows)


def house_with(more="", **catalogues):
    rows = {name.replace("_", "-"): {"rows": each} for name, each in catalogues.items()}
    return tomlkit.dumps({"catalogues": rows}) + more


def test_an_option_changes_from_now_on_with_a_line_and_can_be_undone(new):
    (campaign := new("wings-of-war")).auto(missions=1)
    assert campaign.set_options({"scoring": "simple", "days": "12"}, why="less to count")
    told = (
        "The umpire changes scoring from itemised to simple and days from 30 to 12: less to count"
    )
    assert told in story(campaign)
    assert campaign.rules().in_force["days"] == 12
    assert board(campaign, "squadron").facts["Day"].endswith(" of 12")
    campaign.undo()
    assert campaign.rules().in_force["days"] == 30


def test_setting_an_option_to_what_it_is_changes_nothing(new):
    campaign = new("wings-of-war")
    saved = campaign.path.read_bytes()
    assert campaign.set_options({"days": 30, "machines": 15})
    assert campaign.path.read_bytes() == saved


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (
            {"machines": 9},
            "machines cannot change in a campaign that is under way. These can: days",
        ),
        ({"dayz": 9}, "Did you mean 'days'"),
        ({"days": "soon"}, "takes a whole number"),
        ({"days": 1}, r"Play has reached day \d+, so days cannot be 1"),
    ],
)
def test_a_change_that_cannot_be_is_refused_with_its_cause(new, options, cause):
    (campaign := new("wings-of-war")).auto(missions=8)
    with pytest.raises(opsroom.BadOption, match=cause):
        campaign.set_options(options)


@each_length
def test_a_longer_campaign_reopens_and_ends_as_if_it_had_always_been_that_long(new, ruleset):
    campaign, name, length = finished(new, ruleset)
    campaign.set_options({name: length + 2})
    assert not campaign.show().finished
    assert "result" not in [each.id for each in campaign.show().boards]
    campaign.auto()
    (whole := new(ruleset, **{name: length + 2})).auto()
    assert board(campaign, "result") == board(whole, "result")
    assert campaign.sheets() == whole.sheets()
    assert replay(campaign)


@each_length
def test_reopening_can_be_undone_and_corrected_across(new, ruleset):
    campaign, name, length = finished(new, ruleset)
    result, flown = board(campaign, "result"), campaign.show().missions
    campaign.set_options({name: length + 1})
    campaign.undo()
    assert board(campaign, "result") == result
    campaign.redo()
    rolls = (
        entry.roll for entry in reversed(campaign.log()) if entry.roll and entry.missions < flown
    )
    assert any(is_overruled(campaign, roll) for roll in rolls)
    assert (campaign.show().finished, campaign.rules().in_force[name]) == (False, length + 1)


@each_length
def test_a_shorter_campaign_ends_at_its_new_length(new, ruleset):
    name, length = LENGTHS[ruleset]
    (campaign := new(ruleset, **{name: 9})).auto(missions=1)
    campaign.set_options({name: length})
    campaign.auto()
    assert board(campaign, "result") == board(finished(new, ruleset)[0], "result")


def test_a_campaign_that_is_cut_to_the_missions_flown_ends_there_and_then(new):
    (campaign := new("over-the-lines")).auto(missions=2)
    campaign.set_options({"missions": 2})
    assert (campaign.show().finished, campaign.show().missions) == (True, 2)


def test_a_squadron_that_has_disbanded_is_not_reopened(new):
    (campaign := new("wings-of-war", days=0)).answer(open_question(campaign).id, "auto")
    campaign.act("disband", "disband")
    with pytest.raises(opsroom.BadOption, match="To play on, undo that first"):
        campaign.set_options({"days": 9})


def test_a_one_off_battle_cannot_become_a_campaign(new):
    with pytest.raises(opsroom.BadOption, match="pay for planes in different ways"):
        new("air-support", games=1).set_options({"games": 3})


@pytest.mark.parametrize("pilots", [2, 6])
def test_a_long_haul_section_changes_its_size_at_the_next_mission(new, pilots):
    (campaign := new("long-haul")).auto(missions=1)
    campaign.set_options({"pilots": pilots})
    campaign.auto(missions=1)
    numbers = play_until(campaign, "numbers").form.fields["luftwaffe"]
    assert (
        len([each for each in board(campaign, "aircraft-raf").facts if "Aircraft" in each])
        == pilots
    )
    assert numbers.most == (3 if pilots == 2 else 6)


def test_a_forecast_goes_by_the_options_in_force(new):
    (campaign := new("over-the-lines")).auto(missions=1)
    campaign.set_options({"missions": 3})
    forecast = opsroom.simulate(campaign, runs=2, seed=1, jobs=1).to_json()
    assert "; missions 3;" in str(forecast["assumptions"])


def test_a_save_of_format_1_takes_new_options_and_keeps_its_own_tables(tmp_path):
    saved = Path(__file__).parents[2] / "rulesets/frozen/format-1/over-the-lines/muster.opsroom"
    with opsroom.open(shutil.copy(saved, tmp_path)) as campaign:
        campaign.set_options({"missions": 9})
        campaign.auto()
        tables = {each.id: each for each in campaign.rules().tables}
        assert campaign.show().missions == 9
    assert tables["aggressor"].rows[0][:2] == ["1-4", "Entente"]
    assert tables["types"].rows == []


CALENDAR = [
    *rows_of("long-haul", "calendar"),
    {"month": "October", "year": 1940, "tempo": "light"},
]


class TestAddedMonths:
    def test_reopen_a_finished_long_haul_and_go_by_septembers_tables(self, new):
        (campaign := new("long-haul", campaign="II", pilots=1)).auto()
        campaign.set_house(house_with(calendar=CALENDAR))
        campaign.auto()
        assert campaign.show().missions == 88 + 8
        assert "October 1940: light flying. [house]" in story(campaign)
        october = [e.roll.rule for e in campaign.log() if e.roll and e.missions >= 88]
        assert october.count("luftwaffe-mission-sep") == 8

    def test_may_have_their_own_tables_and_aircraft(self, tmp_path):
        later = {"name": "Bf 109F", "line": "bf109", "enters": "October 1940", "quality": 2}
        own = '[tables.raf-mission-oct-1940]\ndice = "D6"\nrows = { 1-6 = "Sweep" }\n'
        house = house_with(
            own, calendar=CALENDAR, aircraft=[*rows_of("long-haul", "aircraft"), later]
        )
        start = {"month": "October 1940"}
        with opsroom.new(
            "long-haul", tmp_path / "a.opsroom", seed=1, house=house, start=start
        ) as campaign:
            assert play_until(campaign, "numbers").prompt.startswith("RAF Sweep against")
            assert sheet(campaign, "luftwaffe")["type"] == "Bf 109F"

    def test_may_not_move_the_present(self, new):
        (campaign := new("long-haul")).auto(missions=10)
        with pytest.raises(opsroom.BadTable, match="Mission 11 is in November, and this calendar"):
            campaign.set_house(
                house_with(calendar=[each | {"tempo": "heavy"} for each in CALENDAR])
            )


RAID = {"name": "Croydon", "briefing": "Ours.", "bomber": "Ju 88A", "bomber_crews": ["Veteran"]}


RAIDS = [*rows_of("battle-of-britain", "raids"), RAID]


class TestAnEleventhRaid:
    def table(self, dice):
        rows = {str(number): raid["name"] for number, raid in enumerate(RAIDS, start=1)}
        return tomlkit.dumps({"tables": {"raid": {"dice": dice, "rows": rows}}})

    def test_is_flown_once_it_can_be_rolled(self, new):
        (campaign := new("battle-of-britain")).auto()
        campaign.set_house(house_with(self.table("D11"), raids=RAIDS))
        campaign.set_options({"games": 11})
        assert "Game 11 is Croydon: 1 Ju 88A. [house]" in story(campaign)

    @pytest.mark.parametrize(
        ("dice", "cause"),
        [
            (
                None,
                r"row 11: the rules would never come to 'Croydon'. It needs a row in .tables.raid.",
            ),
            ("D10", "In raid: D10 never comes to 11. Change the dice as well."),
        ],
    )
    def test_is_refused_with_what_is_missing_until_then(self, dice, cause):
        house = house_with(self.table(dice) if dice else "", raids=RAIDS)
        with pytest.raises(opsroom.BadTable, match=cause):
            opsroom.rules("battle-of-britain", house=house)


def test_a_clubs_own_medal_needs_a_check_and_is_then_won(tmp_path):
    medals = [
        *rows_of("over-the-lines", "medals-german"),
        {"id": "goblet", "name": "Goblet", "kills": 1},
    ]
    with pytest.raises(opsroom.BadTable, match=r"The Goblet has no roll. Add .checks.goblet."):
        opsroom.rules("over-the-lines", house=house_with(medals_german=medals))
    house = house_with('[checks.goblet]\ndice = "D6"\nat_least = 1\n', medals_german=medals)
    with opsroom.new("over-the-lines", tmp_path / "a.opsroom", seed=1, house=house) as campaign:
        campaign.auto(missions=8)
        assert any(line.endswith("is awarded the Goblet. [house]") for line in story(campaign))


def test_a_check_that_no_rule_would_roll_is_refused():
    with pytest.raises(opsroom.BadTable, match="Did you mean 'promotion'"):
        opsroom.rules("over-the-lines", house='[checks.promotoin]\ndice = "D6"\nat_least = 1')


def test_a_new_price_list_takes_effect_after_set_up_and_keeps_the_players_own_changes(new):
    campaign = new("air-support")
    campaign.act("change-price", {"of": "P-40", "price": 75})
    rows = [
        each | {"price": 90} if each["name"] == "Yak-9" else each
        for each in rows_of("air-support", "aircraft")
    ]
    tempest = {"name": "Tempest", "side": "allies", "kind": "fighter", "price": 160}
    campaign.set_house(house_with(aircraft=[*rows[1:], tempest]))
    prices = {ware.id: ware.price for ware in open_question(campaign, "allies").form.wares}
    assert [prices.get(each) for each in ("P-40", "Yak-9", "Tempest", "Hurricane I")] == [
        75,
        90,
        160,
        None,
    ]


def test_a_new_collection_is_drawn_on_after_set_up(new):
    (campaign := new("wings-of-war")).auto(missions=1)
    ours = [each for each in rows_of("wings-of-war", "collection") if each["side"] == "entente"]
    theirs = {"side": "central", "name": "Pfalz D.III", "role": "fighter", "count": 6, "quality": 0}
    campaign.set_house(house_with(collection=[*ours, theirs]))
    campaign.auto(missions=1)
    enemy = play_until(campaign, "debrief").form.engagement.flights[1]
    assert {each.type for each in enemy.aircraft} == {"Pfalz D.III"}


def test_an_entry_that_only_the_set_up_uses_is_refused_afterwards_unless_it_was_used(new, tmp_path):
    house = '[tables.quality-first-raf]\nrows = { 1-10 = "Veteran" }\n'
    with pytest.raises(opsroom.BadTable, match="Only the set-up uses quality-first-raf"):
        new("long-haul").set_house(house)
    with opsroom.new("long-haul", tmp_path / "a.opsroom", seed=1, house=house) as campaign:
        campaign.auto(missions=1)
        campaign.set_house(f"{house}[numbers]\nvic = 2\n")


def test_a_row_that_is_in_use_cannot_be_dropped(new):
    (campaign := new("long-haul")).auto(missions=1)
    renamed = [
        {k: v for k, v in each.items() if k != "below"} for each in rows_of("long-haul", "aircraft")
    ]
    renamed[0]["name"] = "Hurricane Mk I"
    with pytest.raises(
        opsroom.BadTable, match="has the Hurricane I, so aircraft must keep its row"
    ):
        campaign.set_house(house_with(aircraft=renamed))


def test_only_the_lines_that_used_a_house_number_are_marked(tmp_path):
    house = "[numbers]\nmachine-points = 2\n"
    with opsroom.new("wings-of-war", tmp_path / "a.opsroom", seed=1, house=house) as campaign:
        debrief = play_until(campaign, "debrief")
        campaign.answer(debrief.id, {"aircraft-1": {"fate": "down"}})
        lines = [line for line in story(campaign) if line.startswith("Reputation ")]
    assert [line for line in lines if "[house]" in line] == [
        "Reputation +2: 1 enemy machine destroyed. [house]"
    ]
    assert len(lines) > 1


def test_an_option_that_the_house_rules_have_no_row_for_is_refused(new):
    campaign = new("wings-of-war")
    campaign.set_house(house_with(dogfight=rows_of("wings-of-war", "dogfight")[1:]))
    with pytest.raises(opsroom.BadOption, match="need a row with lethality 'historical'"):
        campaign.set_options({"lethality": "historical"})


def test_a_row_that_the_rules_may_look_up_cannot_be_left_out():
    house = house_with(mission_matrix=rows_of("long-haul", "mission-matrix")[:-1])
    with pytest.raises(opsroom.BadTable, match="a row with sighter 'Sweep' and meets 'Sweep'"):
        opsroom.rules("long-haul", house=house)


def test_an_option_that_is_put_back_while_its_change_waits_stays_as_it_was(new):
    campaign = new("air-support")
    campaign.answer(campaign.show(seat="axis").questions[0].id, "auto", seat="axis")
    assert not campaign.set_options({"rounds": 9})
    assert not campaign.set_options({"rounds": 12})
    campaign.auto(missions=1)
    assert campaign.rules().in_force["rounds"] == 12


def test_rounds_cannot_be_fewer_than_have_been_played(new):
    (campaign := new("air-support")).auto(missions=3)
    with pytest.raises(opsroom.BadOption, match="rounds cannot be 1"):
        campaign.set_options({"rounds": 1})


def bases(campaign):
    fields = (field for page in campaign.sheets() for field in page.fields)
    return [field.value for field in fields if field.key == "airfield"]


def test_planes_leave_an_airfield_that_house_rules_close(new):
    (campaign := new("air-support")).auto(missions=1)
    campaign.set_house(house_with(airfields=[{"name": "Tangmere"}]))
    campaign.auto(missions=1)
    assert set(bases(campaign)) == {"Tangmere"}


def test_surviving_planes_keep_their_airfields(new, tmp_path):
    campaign, _, _ = finished(new, "air-support")
    with opsroom.new("air-support", tmp_path / "next.opsroom", survivors=campaign) as sequel:
        assert {"North"} < set(bases(sequel)) <= set(bases(campaign))


def test_a_debrief_that_answers_itself_by_a_house_number_is_marked(tmp_path):
    house = "[numbers]\ndamaging-hits = 1"
    with opsroom.new("battle-of-britain", tmp_path / "a.opsroom", seed=1, house=house) as campaign:
        campaign.answer(play_until(campaign, "result").id, "enter")
        campaign.auto(missions=1)
        (told,) = (line for line in story(campaign) if "dogfight model" in line)
    assert told.endswith("[house]")


@pytest.mark.parametrize(("name", "cause"), [("RAF player 2", "Another"), ("x" * 31, "most is 30")])
def test_a_player_cannot_take_a_name_that_a_sheet_could_not_hold(new, name, cause):
    (campaign := new("battle-of-britain")).auto(missions=1)
    with pytest.raises(opsroom.BadAnswer, match=cause):
        campaign.act("rename", {"who": "raf-1", "name": name})
