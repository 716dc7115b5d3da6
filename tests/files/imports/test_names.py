import csv
import io

import pytest

import opsroom
from opsroom.files.imports.names import undressed
from opsroom.kit.testing.inspecting import story
from tests.files.imports.sheets import entered, refusal, take_in
from tests.players import amend, sheet


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("Sqn Ldr Ian Reid DSO, DFC*", ("Ian Reid", "Sqn Ldr", "DSO, DFC*", "")),
        ("Reid, P/O Ian, D.F.C. and Bar", ("Ian Reid", "P/O", "D.F.C. and Bar", "")),
        ("Oblt.Otto Lang (KIA)", ("Otto Lang", "Oblt.", "", "KIA")),
        ("Lang, Otto †", ("Otto Lang", "", "", "killed")),
        ("P. O. Prune", ("P. O. Prune", "", "", "")),
        ("Major", ("Major", "", "", "")),
        ("Ian Reid, Jr.", ("Ian Reid, Jr.", "", "", "")),
        ("Jean COX", ("Jean COX", "", "", "")),
    ],
)
def test_a_name_is_parted_from_its_rank_medals_and_fate(typed, parts):
    name = undressed(typed)
    assert (name.bare, name.rank, name.medals, name.status) == parts


@pytest.mark.parametrize(
    "text",
    [
        "Forename,Surname\nIan,Reid",
        "Name,Surname\nIan,Reid",
        "Name,Vorname\nReid,Ian",
        'Name\n"Reid, Ian"',
        "Name\nReid, Ian",
    ],
)
def test_a_name_in_parts_is_put_together(fresh, text):
    take_in(fresh, text, side="raf")
    assert list(entered(fresh)) == ["Ian Reid"]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ('Name,Medals\n"Ginger" Reid,"DSO, DFC"', '"Ginger" Reid'),
        ('Name,Kills\nIan "Ginger" Reid,1', 'Ian "Ginger" Reid'),
        ("Name,Kills\nSeán D’Arcy,3\n".encode("cp1252"), "Seán D’Arcy"),  # noqa: RUF001
    ],
)
def test_a_name_comes_in_as_it_was_typed(fresh, content, name):
    take_in(fresh, content, side="raf")
    assert list(entered(fresh)) == [name]


def test_a_column_can_be_taken_just_as_typed(fresh):
    take_in(fresh, "Name\nMajor Tom", side="raf", columns={"Name": "name_as_typed"})
    assert list(entered(fresh)) == ["Major Tom"]


@pytest.fixture
def reid(fresh):
    take_in(fresh, "Name,Kills,Medals\nIan Reid,7,DSO\nKit Reid,4,", side="raf")
    return fresh


def test_a_dressed_name_updates_its_man_and_takes_no_medal_away(reid):
    take_in(reid, "Name,Kills\nF/Lt Ian Reid DFC,8")
    assert len(entered(reid)) == 2
    assert sheet(reid, "Ian Reid").items() >= {"kills": 8, "rank": "Flight Lieutenant"}.items()
    assert sheet(reid, "Ian Reid")["medals"].count("Distinguished") == 2


@pytest.mark.parametrize(
    "near", ["I. Reid", "Ian Ried", "Iain Reid", "Reid Ian", "Reid", '"Red" Reid']
)
def test_a_near_match_is_asked_about(reid, near):
    text = f"Name,Kills\n{near},9"
    assert "the same as Ian Reid" in refusal(reid, text, side="raf")
    take_in(reid, text, side="raf", names={2: "Ian Reid"})
    assert (len(entered(reid)), sheet(reid, "Ian Reid")["kills"]) == (2, 9)
    take_in(reid, text, side="raf", names={2: "new"})
    assert len(entered(reid)) == 3


def test_two_rows_cannot_be_one_man(reid):
    text = "Name,Kills\nIan Reid,8\nGinger Smith,9"
    assert "Row 2 and Row 3 cannot each be" in refusal(
        reid, text, side="raf", names={3: "Ian Reid"}
    )


def id_of(campaign, name):
    return next(page.id for page in campaign.sheets() if page.name == name)


def edited_export(campaign, edit):
    header, *rows = csv.reader(io.StringIO(opsroom.export(campaign, "csv").decode("utf-8-sig")))
    csv.writer(written := io.StringIO()).writerows(edit(header, rows))
    return written.getvalue()


def test_namesakes_keep_their_own_careers_by_their_ids_and_are_asked_about_without(reid):
    reid.act("rename", {"who": id_of(reid, "Kit Reid"), "name": "Ian Reid"})
    assert "There is already another called Ian Reid." in " ".join(story(reid))
    before = reid.sheets()
    take_in(reid, edited_export(reid, lambda header, rows: [header, *reversed(rows)]))
    assert reid.sheets() == before
    without = edited_export(reid, lambda header, rows: [row[:-1] for row in (header, *rows)])
    assert "More than one row or record sheet is called Ian Reid" in refusal(reid, without)


def test_a_name_that_is_changed_beside_its_id_renames_the_man(reid):
    his = id_of(reid, "Kit Reid")
    take_in(reid, opsroom.export(reid, "csv").replace(b"Kit Reid", b"Len Orr"))
    assert id_of(reid, "Len Orr") == his


def test_the_ids_of_another_campaign_overwrite_nobody(new):
    ours, theirs = (
        new("over-the-lines", seed=1),
        new("over-the-lines", seed=5),
    )
    for campaign in (ours, theirs):
        campaign.auto(missions=1)
    before = {page.id: page.name for page in ours.sheets()}
    exported = opsroom.export(theirs, "csv")
    assert "has the id of" in refusal(ours, exported)
    take_in(ours, exported, suggested=True)
    assert all(page.name == before.get(page.id, page.name) for page in ours.sheets())


@pytest.mark.parametrize(
    "give",
    [
        lambda campaign: amend(campaign, id_of(campaign, "Kit Reid"), name="ian reid"),
        lambda campaign: campaign.act("add", {"side": "raf", "name": "ian reid", "why": "new"}),
        lambda campaign: take_in(campaign, "Name\nian reid", names={2: "new"}),
    ],
)
def test_every_way_of_giving_a_taken_name_gets_a_warning(reid, give):
    give(reid)
    assert any(line.startswith("There is already another called ian reid") for line in story(reid))


def test_a_near_match_within_one_file_is_asked_about(fresh):
    roster = "Name,Kills\nIan Reid,2\nIan Ried,1"
    assert "An earlier row is called Ian Reid" in refusal(fresh, roster, side="raf")


def test_initials_after_a_surname_are_no_medal_and_no_suffix(fresh):
    take_in(fresh, 'Name,Kills\n"Brown, M.C.",2\n"Smith, J.R.",1', side="raf")
    assert list(entered(fresh)) == ["M.C. Brown", "J.R. Smith"]
    assert "the same as J.R. Smith" in refusal(fresh, "Name,Kills\nSMITH J.,4", side="raf")


def test_a_question_mark_takes_no_medal_away(fresh):
    take_in(fresh, "Name,Medals\nIan Reid,DFC", side="raf")
    take_in(fresh, "Name,Medals\nIan Reid,?", side="raf")
    assert sheet(fresh, "Ian Reid")["medals"] == "Distinguished Flying Cross"


@pytest.mark.parametrize("row", ["Al Cole" + " MM" * 60 + " x,", "Al Cole," + "DFC " * 1500])
def test_a_great_run_of_medals_is_refused_for_its_length(fresh, row):
    assert "characters; the most is" in refusal(fresh, f"Name,Medals\n{row}", side="raf")
