import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, state_of, stored_state, story
from tests.players import amend, board, play_until, roster, sheet


@pytest.fixture
def section(new):
    campaign = new("long-haul")
    play_until(campaign, "numbers")
    campaign.first = roster(campaign, "RAF")[0]
    return campaign


def rolls_for(campaign, name, rule):
    return [e for e in campaign.log() if e.roll and e.roll.rule == rule and name in e.text]


def test_an_amendment_is_in_the_journal_with_its_reason_and_can_be_undone(section):
    before = stored_state(section)
    amend(section, section.first, probables=2, medals="DFC & bar")
    assert story(section)[-1] == (
        f"The umpire amends {section.first} (Probables from 0 to 2;"
        " Medals from none to Distinguished Flying Cross and bar): a slip"
    )
    section.undo()
    assert stored_state(section) == before


def test_an_unusual_value_stands_with_a_warning(section):
    amend(section, section.first, kills=200)
    assert sheet(section, section.first)["kills"] == 200
    assert story(section)[-2] == f"That is unusual: {section.first} has 200 for Kills."
    assert story(section)[-1].endswith("has 0 kills, and its pilots 200.")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kills": -1}, "kills: Expected a whole number from 0 to 999"),
        ({"kils": 1}, "Did you mean 'kills'"),
        ({"rank": "Admiral"}, "no rank 'Admiral'"),
        ({"place": 2}, "has 2 pilots in place 2"),
        ({"earlier_kills": 3}, "more earlier kills"),
        ({"kills": 0}, "changes nothing"),
    ],
)
def test_an_impossible_one_is_refused_and_changes_nothing(section, fields, cause):
    before = section.path.read_bytes()
    with pytest.raises(opsroom.BadAnswer, match=cause):
        amend(section, section.first, **fields)
    assert section.path.read_bytes() == before


def test_a_pilot_who_is_in_the_air_can_be_neither_removed_nor_killed(section):
    play_until(section, "result")
    flying = state_of(section).encounter.forces["raf"].sorties[0].pilot
    with pytest.raises(opsroom.BadAnswer, match="void it first"):
        section.act("remove", {"who": flying, "why": "never was"})
    with pytest.raises(opsroom.BadAnswer, match="is flying, but is killed"):
        amend(section, flying, status="KIA")


def test_a_pilot_who_is_added_takes_the_place_of_one_who_is_removed(section):
    section.act("add", {"side": "raf", "name": "Biggles", "why": "a guest"})
    assert sheet(section, "Biggles")["place"] == 5
    section.act("remove", {"who": section.first, "why": "never was"})
    assert sheet(section, "Biggles")["place"] == 1
    assert section.first not in roster(section, "RAF")


def test_a_long_haul_roll_that_is_now_owed_is_made_at_the_next_debrief_though_he_stays_home(
    section,
):
    sheets = (sheet(section, name) for name in roster(section, "RAF"))
    grounded = next(each["name"] for each in sheets if each["rank"] == "Pilot Officer")
    amend(section, grounded, missions=10, status="on leave")
    assert rolls_for(section, grounded, "promotion-junior") == []
    section.auto(missions=1)
    assert len(rolls_for(section, grounded, "promotion-junior")) == 1


def test_an_over_the_lines_roll_that_is_now_owed_is_made_at_the_next_debrief(new):
    campaign = new("over-the-lines")
    play_until(campaign, "result")
    flying = {man for sortie in state_of(campaign).mission.sorties for man in sortie.crew}
    grounded = next(each for each in campaign.sheets() if each.id not in flying)
    amend(campaign, grounded.id, kills=10, rank="Sgt")
    assert rolls_for(campaign, grounded.name, "promotion") == []
    answer_next(campaign)
    assert len(rolls_for(campaign, grounded.name, "promotion")) == 2


def test_a_battle_of_britain_player_whose_pilot_is_killed_takes_the_reserve(new):
    campaign = new("battle-of-britain")
    play_until(campaign, "aircraft")
    campaign.act("add", {"side": "raf", "name": "Biggles", "why": "a guest"})
    amend(campaign, roster(campaign, "RAF")[0], status="killed")
    assert sheet(campaign, "Biggles")["player"] == "RAF player 1"


def test_an_amended_score_is_what_later_games_add_to(new):
    campaign, untouched = new("battle-of-britain"), new("battle-of-britain")
    play_until(campaign, "aircraft")
    amend(campaign, "raf", victory_points=10)
    for each in (campaign, untouched):
        each.auto(missions=1)
    assert (
        sheet(campaign, "raf")["victory_points"] == sheet(untouched, "raf")["victory_points"] + 10
    )


def test_a_secret_sheet_is_amended_in_secret_and_not_by_an_umpire_on_the_other_side(new):
    campaign = new("air-support")
    amend(campaign, "axis", points_in_hand=500)
    assert not any("amends" in line for line in story(campaign, "allies"))
    change = {"of": "axis", "set": {"points_in_hand": 0}, "why": "spite"}
    with pytest.raises(opsroom.BadAnswer, match="Choose from: allies"):
        campaign.act("amend", change, seat="allies", umpire=True)


def test_a_player_cannot_amend(section):
    with pytest.raises(opsroom.NotAllowed, match="not open to raf"):
        section.act("amend", {"of": "raf", "set": {"kills": 9}, "why": "why not"}, seat="raf")


def test_a_sortie_of_air_support_can_be_voided(new):
    campaign = new("air-support")
    play_until(campaign, "attack")
    flown, tallies = campaign.show().missions, board(campaign, "tallies")
    campaign.act("void", {"why": "it was never moved"})
    assert (campaign.show().missions, board(campaign, "tallies")) == (flown + 1, tallies)


def test_a_report_gives_the_score_as_it_has_been_amended(new):
    campaign = new("battle-of-britain", games=1)
    campaign.auto()
    amend(campaign, "raf", victory_points=99)
    assert "RAF 99, Luftwaffe" in opsroom.export(campaign, "markdown").decode()
