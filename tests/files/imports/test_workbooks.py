import io
import tracemalloc
from pathlib import Path
from zipfile import ZipFile

import pytest
from xlsxwriter import Workbook

from opsroom.files.delimited import as_csv
from tests.files.imports.sheets import entered, refusal, take_in, xlsx
from tests.players import sheet

ROSTER = [["Pilot", "Kills"], ["Ian Reid", 7]]


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_a_workbook_from_libreoffice_has_its_error_asked_about_and_its_hidden_tab_passed_over(
    fresh, suffix
):
    content = (Path(__file__).parent / "workbooks" / f"from-libreoffice.{suffix}").read_bytes()
    assert "Row RAF!5, column Victories: #DIV/0! is an error" in refusal(fresh, content)
    take_in(fresh, content, values={"#DIV/0!": "0"})
    assert entered(fresh) == {"Zoë Müller": "RAF", "Tom Baker": "RAF", "Udo Kern": "Luftwaffe"}
    assert sheet(fresh, "Tom Baker")["status"] == "killed"
    assert sheet(fresh, "Udo Kern")["kills"] == 12


def test_an_error_in_place_of_a_name_is_asked_about(fresh):
    assert "#REF! is an error" in refusal(fresh, "Name,Kills\nIan Reid,7\n#REF!,2", side="raf")


def test_a_stray_cell_in_the_far_corner_takes_no_room(fresh):
    with Workbook(written := io.BytesIO(), {"in_memory": True}) as book:
        (worksheet := book.add_worksheet()).write_column(0, 0, ["Pilot", "Ian Reid"])
        worksheet.write("XFD1048575", "x")
        worksheet.write("BZ1048576", "x")
    tracemalloc.start()
    take_in(fresh, written.getvalue(), side="raf")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert list(entered(fresh)) == ["Ian Reid"]
    assert peak < 100e6


@pytest.mark.parametrize(
    "other",
    [
        [["Date", "Pilot", "Kills"], *([n, f"Pilot {n}", 1] for n in range(5100))],
        [["Pilot", "Kills"], *(["Ian Reid", 1] for _ in range(7))],
        [["Dice to buy"], [3]],
        [["Pilot", *(f"Game {n}" for n in range(300))], ["Ian Reid", *["x"] * 300]],
    ],
    ids=["long", "a log", "notes", "wide"],
)
def test_an_unrelated_tab_does_not_matter(fresh, other):
    lines = take_in(fresh, xlsx(Other=other, Lads=ROSTER), side="raf").lines
    assert (lines[0], sheet(fresh, "Ian Reid")["kills"]) == ("Ignored the tab Other.", 7)


def test_of_two_tabs_that_could_be_the_roster_the_person_chooses(fresh):
    content = xlsx(Old=[["Pilot", "Kills"], ["Kit Lowe", 1]], New=ROSTER)
    take_in(fresh, content, side="raf", tabs={"Old": "out", "New": "in"})
    assert list(entered(fresh)) == ["Ian Reid"]


def test_a_tiny_workbook_that_repeats_a_cell_without_end_is_refused(fresh):
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("table", "text")
    )
    tab = (
        '<table:table><table:table-row table:number-rows-repeated="9999">'
        '<table:table-cell table:number-columns-repeated="200"><text:p>a b</text:p>'
        "</table:table-cell></table:table-row></table:table>"
    )
    with ZipFile(written := io.BytesIO(), "w") as book:
        book.writestr("content.xml", f"<book {spaces}>{tab * 50}</book>")
    assert "holds too much" in refusal(fresh, written.getvalue())


@pytest.mark.parametrize("saved", [lambda rows: xlsx(Lads=rows), as_csv], ids=["xlsx", "csv"])
def test_a_table_that_runs_past_the_last_column_is_refused_and_not_cut_short(fresh, saved):
    def with_games(count):
        games = [f"Game {number}" for number in range(count)]
        return saved([["Pilot", *games, "Kills"], ["Ian Reid", *["x"] * count, 7]])

    assert "200 columns" in refusal(fresh, with_games(199), side="raf")
    take_in(fresh, with_games(197), side="raf")
    assert sheet(fresh, "Ian Reid")["kills"] == 7
