import pytest

from tests.files.imports.sheets import entered, refusal, take_in, xlsx
from tests.players import sheet

MEN = "Name,Kills,Sorties\nIan Reid,7,21\nKit Lowe,4,9\n"


@pytest.mark.parametrize(
    "rows",
    [
        "Gesamt,11,30",
        "Yhteensä:,11,30",
        "\nAll kills,11,",
        ",11,30",
        "(unbesetzt),0,0",
        "-----",
        "B Flt,,",
        "2. Staffel,,",
        "\n* Stand vom 3. März,,",
    ],
)
def test_what_is_plainly_no_pilot_is_left_out_and_told_in_any_language(fresh, rows):
    lines = take_in(fresh, MEN + rows, side="raf").lines
    assert list(entered(fresh)) == ["Ian Reid", "Kit Lowe"]
    assert sum(" is left out, as it" in line for line in lines) == 1


@pytest.mark.parametrize(
    "name",
    ["Sam Total", "Sum", "Hugh Section", "A Flight", "Red 2", "<b>Bob</b>", "=1+1", "Tom French"],
)
def test_nobody_with_figures_of_his_own_is_dropped_for_his_name(fresh, name):
    take_in(fresh, f"{MEN}{name},2,5", side="raf")
    assert name in entered(fresh)


@pytest.mark.parametrize(
    ("text", "row"),
    [
        (MEN + "Grand Total,11,30", 4),
        (MEN + "Summe,14,35", 4),
        (MEN + "Gesamt,11,30\nSchnitt,5,15", 5),
        (MEN + "Blue Section,,", 4),
        (MEN + "Vacant,0,0", 4),
        (MEN + "A Smith,,", 4),
        (MEN + "Squadron Total,12,30", 4),
        ("Name,Kills\nAl Cole,3\nBen Orr,4\nGinger,7", 4),
        ("Name,Kills\nAl Cole,3\nBen Orr,2\nSquadron Total,6", 4),
        ("Name,Kills\nSquadron Total,20\nAl Cole,13\nBen Orr,4\nCy Dunn,3", 2),
        ("Name\nIan Reid\nKit Lowe\nB Flight\nJo Penn", 4),
        ("Name,Kills,Sorties\nRed Section,11,30\nIan Reid,7,21\nKit Lowe,4,9", 2),
    ],
)
def test_a_row_that_may_be_no_pilot_is_asked_about_and_goes_as_answered(new, fresh, text, row):
    assert f"rows={{'{row}': " in refusal(fresh, text, side="raf")
    take_in(fresh, text, side="raf", rows={row: "out"})
    take_in(other := new("long-haul"), text, side="raf", rows={row: "in"})
    assert entered(other).keys() - entered(fresh).keys() == {
        text.split("\n")[row - 1].split(",")[0]
    }


def test_each_flights_subtotal_is_left_out(fresh):
    flights = f"{MEN}Subtotal,11,30\nJo Penn,1,3\nLen Orr,1,4\nSubtotal,2,7\nTotal,13,37"
    take_in(fresh, flights, side="raf")
    assert list(entered(fresh)) == ["Ian Reid", "Kit Lowe", "Jo Penn", "Len Orr"]


def test_an_answer_about_a_row_that_is_not_there_is_refused(fresh):
    assert "There is no row '9'" in refusal(fresh, MEN, side="raf", rows={9: "out"})


def test_a_rank_does_not_make_a_pilot_of_a_vacancy(fresh):
    assert "F/O TBA" in refusal(fresh, MEN + "P/O (vacant),,\nF/O TBA,,", side="raf")
    take_in(fresh, MEN + "P/O (vacant),,\nF/O TBA,,", side="raf", suggested=True)
    assert list(entered(fresh)) == ["Ian Reid", "Kit Lowe"]


@pytest.mark.parametrize(
    "roster",
    [
        MEN + "\nKilled in action,,\nCy Eden,1,2",
        "Name,Kills,KIA date\nIan Reid,7,\nCy Eden,1,3/9/40",
        xlsx(Active=[["Name", "Kills"], ["Ian Reid", 7]], KIA=[["Name", "Kills"], ["Cy Eden", 1]]),
    ],
    ids=["a heading", "a column", "a tab"],
)
def test_the_dead_do_not_serve(fresh, roster):
    take_in(fresh, roster, side="raf", suggested=True)
    assert [sheet(fresh, each)["status"] for each in ("Ian Reid", "Cy Eden")] == [
        "present",
        "killed",
    ]


@pytest.mark.parametrize(
    "roster",
    [
        MEN + "\nI./JG 26,,\nHans Orf,2,3",
        "Name,Side,Kills\nIan Reid,RAF,7\nKit Lowe,RAF,1\nUdo Kern,Luftwaffe,3\nHans Orf,,2",
    ],
)
def test_a_german_under_his_own_heading_stays_out_of_the_raf(fresh, roster):
    take_in(fresh, roster, side="raf", suggested=True)
    assert list(entered(fresh)) == ["Ian Reid", "Kit Lowe"]
