import csv
import io
import re
from zipfile import ZipFile

import pytest
from markdown_it import MarkdownIt
from markupsafe import escape

import opsroom
from opsroom.files.markup import Markdown
from tests.players import amend, roster, sheet

AWKWARD = "[b]*A*_[/b] <i>&amp; | `x` [y](z)"


@pytest.fixture(scope="module")
def war(tmp_path_factory):
    path = tmp_path_factory.mktemp("exports") / "war.opsroom"
    with opsroom.new("over-the-lines", path, seed=8) as campaign:
        campaign.auto(missions=8)
        top = max(
            (each for each in campaign.sheets() if each.side), key=lambda e: e.values["Kills"]
        )
        amend(campaign, top.id, name=AWKWARD)
        amend(campaign, roster(campaign, "British")[0], name="=1+1")
        yield campaign


def table(campaign, name, **how):
    text = opsroom.export(campaign, "csv", table=name, **how).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def text(campaign, kind, **how):
    return opsroom.export(campaign, kind, **how).decode()


def test_the_roster_has_the_dead(war):
    assert "killed" in {row["Status"] for row in table(war, "roster")}


def test_the_victories_are_those_on_the_sheets(war):
    victories = table(war, "victories")
    assert len(victories) == sum(int(row["Kills"]) for row in table(war, "roster")) > 0
    assert sum(row["Victor"] == AWKWARD for row in victories) == sheet(war, AWKWARD)["kills"]


def test_there_is_a_row_for_each_mission_with_the_score_after_it(war):
    missions = table(war, "missions")
    assert [row["When"] for row in missions] == [f"Mission {n}" for n in range(1, 9)]
    assert int(missions[-1]["Aircraft shot down: German"]) == sheet(war, "german")["kills"]


def test_what_follows_a_game_belongs_to_that_game(new):
    campaign = new("battle-of-britain", seed=3)
    campaign.auto(missions=3)
    for row in table(campaign, "missions"):
        assert re.findall(r"Game (\d) is", row["News"]) == [row["Mission"]]
        assert row["News"].count("The RAF scores") == 1


def test_a_name_like_a_formula_stays_text_in_a_spreadsheet(war):
    assert "'=1+1" in {row["Name"] for row in table(war, "roster")}
    with ZipFile(io.BytesIO(opsroom.export(war, "xlsx"))) as book:
        assert b"<t>=1+1</t>" in book.read("xl/sharedStrings.xml")
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_such_names_come_back_as_they_were(war, kind):
    lines = opsroom.import_roster(war, opsroom.export(war, kind), dry_run=True).lines
    assert lines[-1] == "It is all as the campaign has it already."


def test_a_name_stays_text_in_markdown(war):
    shown = MarkdownIt().enable("table").render(text(war, "markdown"))
    assert re.search(rf"<p>[^<]*{re.escape(escape(AWKWARD))}", shown)
    assert re.search(rf"<td>[\w. ]+{re.escape(escape(AWKWARD))}", shown)


def test_a_name_stays_text_in_bbcode(war):
    report = text(war, "bbcode")
    assert "[b]*A*" not in report
    assert AWKWARD in report.replace("\N{ZERO WIDTH SPACE}", "")


def test_the_war_diary_is_one_file_with_ribbons_and_a_chart(war):
    diary = text(war, "html")
    assert escape(AWKWARD) in diary
    assert all(part in diary for part in ('class="ribbon"', 'class="chart"', "<style>"))
    assert re.findall(r"<i>|<script|<link|<img|src=|href=|url\(", diary) == []


@pytest.mark.parametrize("kind", ["markdown", "bbcode", "html"])
def test_a_report_of_one_mission_has_no_other(war, kind):
    assert set(re.findall(r"Mission \d", text(war, kind, mission=3))) == {"Mission 3"}


@pytest.mark.parametrize("kind", ["csv", "markdown", "bbcode", "html", "json"])
def test_a_seats_export_is_the_same_whatever_the_other_seat_has_bought(new, kind):
    exports = []
    for purchase in ({}, "auto"):
        campaign = new("air-support")
        allies, axis = campaign.show().questions
        campaign.answer(allies.id, "auto")
        campaign.answer(axis.id, purchase)
        exports.append((text(campaign, kind, seat="allies"), text(campaign, "csv")))
    assert exports[0][0] == exports[1][0]
    assert exports[0][1] != exports[1][1]


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ({"format": "pdf"}, "no format 'pdf'"),
        ({"format": "csv", "table": "victory"}, "Did you mean 'victories'"),
        ({"format": "csv", "mission": 1}, "only for markdown"),
        ({"format": "html", "mission": 99}, "no mission 99"),
    ],
)
def test_a_bad_request_names_the_cause(war, how, cause):
    with pytest.raises(opsroom.NotAllowed, match=cause):
        opsroom.export(war, **how)


def test_a_report_has_each_table_once_and_leaves_a_decimal_point_alone(war):
    assert text(war, "markdown").count("## Leading scorers") == 1
    assert [Markdown().paragraph(each) for each in ("3.5", "3. Up")] == ["3.5", "3\\. Up"]
