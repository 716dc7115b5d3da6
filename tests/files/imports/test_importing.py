import io

import pytest

import opsroom
from opsroom.kit.testing.inspecting import story
from tests.files.imports.sheets import take_in, xlsx
from tests.players import play_until, roster, sheet, to_the_debrief

CLEAN = "Name,Rank,Kills\nZoë Müller,Pilot Officer,3\nBaker,Flying Officer,0\n"
ROWS = [["No. 85 Squadron"], [], ["Pilot", "Rank", "Victories"], ["Zoë Müller", "P/O", 3.0]]
ROWS += [["Baker", "F/O", 0]]


AS_PEOPLE_KEEP_IT = {
    "clean": CLEAN,
    "semicolons": "Name;Rank;Kills\r\nZoë Müller;P/O;3,0\r\nBaker;F/O;-\r\n".encode("cp1252"),
    "tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "marked": CLEAN.encode("utf-8-sig"),
    "titled": "Pilots\n\nVICTORIES, Mood, pilot ,rank\n3.0,keen,Zoë Müller,p.o.\n\n,,Baker,Fg Off",
    "totalled": CLEAN + "B Flight,,\n-----\nSquadron total,,3\n",
    "xlsx": xlsx(Sheet1=ROWS, Notes=[["buy dice"]]),
    "exponents": CLEAN.replace("3", "3.0E+00"),
    "a stream of text": io.StringIO(CLEAN),
}


@pytest.mark.parametrize("content", AS_PEOPLE_KEEP_IT.values(), ids=AS_PEOPLE_KEEP_IT)
def test_a_roster_as_people_keep_one_reads_as_the_clean_one(fresh, content):
    lines = take_in(fresh, content).lines
    read = [
        (each["rank"], each["kills"])
        for each in (sheet(fresh, "Zoë Müller"), sheet(fresh, "Baker"))
    ]
    assert read == [("Pilot Officer", 3), ("Flying Officer", 0)]
    assert sum(", in place of " in line for line in lines) == 2


def test_a_preview_says_what_was_read_and_left_out_and_changes_nothing(fresh):
    before = fresh.path.read_bytes()
    lines = take_in(fresh, AS_PEOPLE_KEEP_IT["titled"], dry_run=True).lines
    assert fresh.path.read_bytes() == before
    assert lines[:2] == [
        "Read VICTORIES as Kills, pilot as Name and rank; ignored Mood.",
        "Row 1 is left out, as it is above the header: Pilots",
    ]
    assert any(each.startswith("Zoë Müller joins the RAF roster (Kills: 3), in") for each in lines)


def test_one_undo_takes_back_an_import_and_the_set_up_that_it_finished(fresh):
    take_in(fresh, CLEAN)
    fresh.undo()
    assert fresh.show().step == "start/set-up"


@pytest.mark.parametrize(
    ("ruleset", "side", "name"),
    [
        ("long-haul", "Luftwaffe", "Luftwaffe"),
        ("battle-of-britain", None, "RAF"),
        ("wings-of-war", None, "Squadron"),
        ("over-the-lines", "german", "German"),
    ],
)
def test_names_alone_are_enough_and_play_goes_on_with_them(new, ruleset, side, name):
    campaign, names = new(ruleset), [f"Smith, No. {number}" for number in range(20)]
    take_in(campaign, "\n".join(["Pilot", *names]), side=side)
    assert set(names) <= set(roster(campaign, name))
    campaign.auto(missions=3)
    assert any(sheet(campaign, each)["missions"] for each in names)


def test_under_way_a_known_name_is_updated_and_nobody_who_has_flown_is_displaced(new):
    campaign = new("battle-of-britain")
    campaign.auto(missions=1)
    play_until(campaign, "aircraft")
    flown = [name for name in roster(campaign, "RAF") if sheet(campaign, name)["missions"]]
    take_in(campaign, f"Name,Wounds\n{flown[0].upper()},2\nA,0\nB,0\nC,0\nD,0")
    assert sheet(campaign, flown[0])["wounds"] == 2
    assert set(flown) < set(roster(campaign, "RAF"))
    assert sheet(campaign, "D")["player"] == "in reserve"


def test_a_machine_given_by_its_type_is_one_that_is_free(new):
    campaign = new("wings-of-war")
    take_in(campaign, "Pilot,Plane,Machine\nA,x,Sopwith Camel\nB,x,sopwith camel")
    machines = {sheet(campaign, name)["machine"] for name in "AB"}
    assert [each.startswith("Sopwith Camel no.") for each in machines] == [True, True]


def test_ranks_tell_the_sides_apart(fresh):
    take_in(fresh, "Name,Rank\nBaker,F/Lt\nKurt,Oblt.")
    assert "Baker" in roster(fresh, "RAF")
    assert "Kurt" in roster(fresh, "Luftwaffe")


def test_a_player_column_names_the_players_who_were_only_numbered(new):
    campaign = new("over-the-lines")
    take_in(campaign, "Pilot,Player\nA,Ann\nB,Bob\nC,Ann", side="British")
    assert [sheet(campaign, name)["player"] for name in "ABC"] == ["Ann", "Bob", "Ann"]
    assert len(roster(campaign, "British")) == 6


@pytest.mark.parametrize(
    ("ruleset", "text", "sign_of_a_roll"),
    [
        ("over-the-lines", "Name,Kills,Rank\nAce,12,Sgt", "Promotion, Ace"),
        ("over-the-lines", "Name,Kills,Rank\nAce,22,Ltn", "class, Ace"),
        ("long-haul", "Name,Kills,Rank\nAce,45,Oberst Lt", "Ace is awarded"),
        ("battle-of-britain", "Name,EP\nAce,405", "Ace has earned a special ability"),
    ],
)
def test_what_an_imported_pilot_was_owed_counts_as_made(new, ruleset, text, sign_of_a_roll):
    campaign = new(ruleset)
    take_in(campaign, text)
    to_the_debrief(campaign)
    campaign.answer(campaign.show().questions[0].id, {})
    assert campaign.show().missions == 1
    assert sheet(campaign, "Ace")["missions"] == 1
    assert not any(sign_of_a_roll in line for line in story(campaign))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Name,Kills\nA,1\n\nB,2.5", "Row 4, column Kills: Expected a whole number"),
        ("Name;Kills\nA;1.000", "Row 2, column Kills"),
        ("Name,Rank\nA,Oblt.", "Row 2, column Rank: There is no rank 'Oblt.'"),
        ("Name,Kills\nA,1\n,2", "Row 3: is '2' in or out. It has no name"),
        ("Name\nA\nA", "Row 3: An earlier row is also called A"),
        ("Name,Kills,Victories\nA,1,2", "Kills and Victories could each be the kills"),
        ("Name,Kills,Kills\nA,1,2", "Column C: Kills and Kills could each be"),
        ("Name,Side\nA,Luftwaffe", "Row 2 is left out, as it is for the Luftwaffe"),
        ('Name,Kills\n"A,1\nB,2', "Row 2 has a quotation mark"),
        ("Who,Kills\nA,1", "No column is headed Name"),
        ("", "No column is headed Name"),
        ("Name\n" + "A\n" * 5001, "over 5,000 rows"),
        (b"Name\n" + b" " * 5 * 1024 * 1024, "over 5 MB"),
        (xlsx(Red=ROWS, Blue=ROWS), "Is the tab Blue a part"),
        (xlsx(A=ROWS)[:500], "not a workbook"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_anything_ambiguous_is_named_and_nothing_is_imported(fresh, content, cause):
    before = fresh.path.read_bytes()
    with pytest.raises(opsroom.OpsroomError, match=cause):
        take_in(fresh, content, side="raf")
    assert fresh.path.read_bytes() == before


def test_where_nothing_shows_the_side_it_is_asked_for(fresh):
    with pytest.raises(opsroom.BadRoster, match="Add side='raf' or side='luftwaffe'"):
        take_in(fresh, "Name\nA")
