import pytest

from tests.files.imports.sheets import entered, refusal, take_in
from tests.players import sheet

FAULTY = "Name,Rank,Kills,Skill\nOtto Lang,Fw.,4+,2\nEmil Dorn,Fw.,2.5,6\nKai Holm,Hauptman,4+,2"


def test_all_faults_come_together_with_each_value_once_and_the_nearest_offered(fresh):
    lines = refusal(fresh, FAULTY, side="luftwaffe").splitlines()
    assert [line.split(" Add ")[1].split(" (")[0] for line in lines[:6]] == [
        "values={'Rank:Fw.': 'Oberfeldwebel'}",
        "values={'Kills:4+': '4'}",
        "values={'Quality:2': 'out'}",
        "values={'Kills:2.5': '2'}",
        "values={'Quality:6': 'out'}",
        "values={'Rank:Hauptman': 'Hauptmann'}",
    ]
    assert lines[0].startswith("Rows 2 and 3, column Rank: ")
    assert "columns={'Skill': 'out'}" in lines[6]


def test_each_value_can_be_mapped_or_its_column_left_out(fresh):
    values = {"Fw.": "Ofw", "4+": "5", "Kills:2.5": "3", "Hauptman": "out"}
    take_in(fresh, FAULTY, side="luftwaffe", values=values, columns={"Skill": "out"})
    read = [(sheet(fresh, each)["rank"], sheet(fresh, each)["kills"]) for each in entered(fresh)]
    assert read == [("Oberfeldwebel", 5), ("Oberfeldwebel", 3), ("Leutnant", 5)]


def test_an_answer_for_a_value_in_one_column_leaves_the_same_text_in_another_alone(fresh):
    take_in(fresh, "Name,Kills,Skill\nIan Reid,2,2", side="raf", values={"2": "Veteran"})
    assert sheet(fresh, "Ian Reid").items() >= {"kills": 2, "quality": "Veteran"}.items()


def test_an_answer_that_does_not_fit_is_refused_even_beside_the_suggestions(fresh):
    how = {"side": "luftwaffe", "values": {"4+": "lots"}, "suggested": True}
    assert "For the value 4+: Expected a whole number" in refusal(fresh, FAULTY, **how)


def test_headings_that_are_not_known_are_given_their_meanings(fresh):
    text = "Lentäjä;Voitot\nIan Reid;7"
    assert "columns={'Lentäjä': 'name'}" in refusal(fresh, text, side="raf")
    take_in(fresh, text, side="raf", columns={"A": "Name", "Voitot": "kills"})
    assert sheet(fresh, "Ian Reid")["kills"] == 7


def test_a_sheet_with_no_header_keeps_its_first_man(fresh):
    take_in(fresh, "Ian Reid,7\nKit Lowe,4", side="raf", columns={"A": "name", "B": "kills"})
    assert list(entered(fresh)) == ["Ian Reid", "Kit Lowe"]


def test_a_heading_that_is_nearly_a_boxs_is_asked_about(fresh):
    assert "Is No. of kills the kills?" in refusal(fresh, "Name,No. of kills\nA,7", side="raf")


@pytest.mark.parametrize(
    ("side", "typed", "held"),
    [
        ("raf", "DFC**", "Distinguished Flying Cross and 2 bars"),
        ("raf", "DSO* DFC", "Distinguished Service Order and bar, Distinguished Flying Cross"),
        ("raf", "DSO", "Distinguished Service Order"),
        ("luftwaffe", "Swords", "Knight's Cross, Oak Leaves, Swords"),
    ],
)
def test_a_star_is_a_bar_and_a_grade_brings_those_below_it(fresh, side, typed, held):
    take_in(fresh, f"Name,Medals\nIan Reid,{typed}", side=side)
    assert sheet(fresh, "Ian Reid")["medals"] == held


@pytest.mark.parametrize(
    ("headings", "cells", "status"),
    [
        ("Status", "Killed in action", "killed"),
        ("Fate", "MIA", "missing"),
        ("KIA", "3/9/1940", "killed"),
        ("Died", "3 Sept", "killed"),
        ("KIA,POW", "no,Y", "captured"),
        ("KIA,POW", "No,", "present"),
        ("Wounded,KIA", "yes,yes", "killed"),
        ("Status,WIA", "dead,x", "killed"),
        ("Status,KIA", "active,yes", "killed"),
    ],
)
def test_a_man_has_the_gravest_status_that_his_row_gives(fresh, headings, cells, status):
    take_in(fresh, f"Name,{headings}\nIan Reid,{cells}", side="raf")
    assert sheet(fresh, "Ian Reid")["status"] == status


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Name,POW\nIan Reid,yes", "'Status:POW': 'missing'"),
        ("Name,Alive\nIan Reid,no", "no status 'not Alive'"),
        ("Name,Status\nIan Reid,inactive", "'Status:inactive': 'out'"),
        ("Name,KIA\nIan Reid,perhaps", "'perhaps' is not yes, no or a date"),
    ],
)
def test_a_status_that_is_not_understood_is_never_taken_for_fit(new, text, asked):
    assert asked in refusal(new("battle-of-britain"), text)
