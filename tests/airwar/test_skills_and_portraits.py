from io import BytesIO

import pytest
from PIL import Image

import opsroom
from opsroom.kit.testing.club import SKILLS, picture
from opsroom.kit.testing.inspecting import story
from tests.players import amend, board, open_question, sheet, to_the_debrief

LISTED = {"club-skills": {"rows": [{"name": name, "rule": SKILLS[name]} for name in SKILLS]}}


@pytest.fixture
def campaign(new):
    return new("wings-of-war")


def score_a_kill(campaign, kills_before=0):
    debrief = to_the_debrief(campaign)
    ours, theirs = (flight.aircraft[0] for flight in debrief.form.engagement.flights)
    if kills_before:
        amend(campaign, ours.pilot.id, kills=kills_before)
    campaign.answer(
        open_question(campaign).id, {theirs.id: {"fate": "down", "by": [ours.pilot.id]}}
    )
    return ours.pilot.id


def first_pilot(campaign):
    campaign.auto(missions=1)
    return next(page.id for page in campaign.sheets() if page.side)


def test_no_skill_is_awarded_unless_the_club_says_how_often(campaign):
    campaign.set_entries(LISTED)
    assert sheet(campaign, score_a_kill(campaign, 4))["skills"] == "none"


@pytest.mark.parametrize(
    ("kills_before", "is_earned"), [(1, False), (2, True), (3, False), (5, True)]
)
def test_a_skill_is_picked_for_every_third_kill(campaign, kills_before, is_earned):
    campaign.set_entries(LISTED | {"kills-a-skill": 3})
    pilot = score_a_kill(campaign, kills_before)
    assert open_question(campaign).id.startswith("skill-") == is_earned
    if is_earned:
        campaign.answer(open_question(campaign).id, "Lucky", seat="squadron")
        assert sheet(campaign, pilot)["skills"] == "Lucky"


def test_a_skill_is_rolled_if_the_club_has_put_it_on_the_table(campaign):
    table = {"dice": "D6", "rows": {"1-6": "Lucky"}}
    campaign.set_entries(LISTED | {"kills-a-skill": 1, "skill-award": table})
    assert sheet(campaign, score_a_kill(campaign))["skills"] == "Lucky"
    assert any(line.endswith("gains the skill Lucky. [house]") for line in story(campaign))


def test_the_briefing_has_the_rule_text_of_each_skill_that_is_flying(campaign):
    campaign.set_entries(LISTED)
    pilot = to_the_debrief(campaign).form.engagement.crew[0]
    amend(campaign, pilot.id, skills="marksman")
    assert board(campaign, "skills-squadron").facts == {
        f"{pilot.name}: Marksman": SKILLS["Marksman"]
    }


@pytest.mark.parametrize(
    ("entries", "refusal"),
    [
        ({"kills-a-skill": 2}, "there is no skill to award"),
        ({"skill-award": {"rows": {"1-6": "Lucky"}}}, "no usable outcome 'Lucky'"),
        ({"club-skills": {"rows": [{"name": "A, B", "rule": "x"}]}}, "with no comma"),
    ],
)
def test_skills_that_could_not_work_are_refused(campaign, entries, refusal):
    with pytest.raises(opsroom.BadTable, match=refusal):
        campaign.set_entries(entries)


def test_a_side_writes_its_own_pilots_notes_and_not_the_others(campaign):
    pilot = first_pilot(campaign)
    campaign.act("notes", {"who": pilot, "notes": "Has a dog."}, seat="squadron")
    assert campaign.card(pilot).facts["Notes"] == "Has a dog."
    with pytest.raises(opsroom.OpsroomError):
        campaign.act("notes", {"who": pilot, "notes": ""}, seat="enemy")
    with pytest.raises(opsroom.OpsroomError):
        opsroom.set_portrait(campaign, pilot, picture(), seat="enemy")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_portrait_is_kept_small_upright_and_without_its_metadata(campaign, kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "taken at 12 Acacia Avenue"
    Image.new("RGB", (1200, 900), "red").save(given := BytesIO(), kind, exif=exif)
    opsroom.set_portrait(campaign, pilot := first_pilot(campaign), given.getvalue() + b"a payload")
    kept = Image.open(BytesIO(campaign.portrait(pilot)))
    assert (kept.format, kept.size, dict(kept.getexif())) == ("JPEG", (360, 480), {})
    assert [each for each in (b"Acacia", b"a payload") if each in campaign.copy()] == []


@pytest.mark.parametrize(
    "content",
    [b"", b"<svg onload='x'/>", picture(kind="GIF"), picture()[:70], picture() + bytes(6 << 20)],
    ids=["empty", "svg", "gif", "cut short", "too large"],
)
def test_anything_but_a_whole_picture_of_a_fair_size_is_refused(campaign, content):
    pilot, before = first_pilot(campaign), campaign.path.read_bytes()
    with pytest.raises(opsroom.OpsroomError, match=r"not a whole JPEG|over 5 MB"):
        opsroom.set_portrait(campaign, pilot, content)
    assert campaign.path.read_bytes() == before


def test_a_small_file_of_a_vast_picture_is_refused_unread(campaign):
    Image.new("1", (9000, 9000)).save(vast := BytesIO(), "PNG")
    with pytest.raises(opsroom.BadAnswer, match="megapixels"):
        opsroom.set_portrait(campaign, first_pilot(campaign), vast.getvalue())


def test_a_portrait_is_undone_redone_and_carried_over(campaign, tmp_path):
    opsroom.set_portrait(campaign, pilot := first_pilot(campaign), picture())
    kept = campaign.portrait(pilot)
    campaign.undo()
    assert campaign.portrait(pilot) is None
    campaign.redo()
    with opsroom.new("wings-of-war", tmp_path / "next.opsroom", survivors=campaign) as sequel:
        again = next(
            page.id for page in sequel.sheets() if page.name == sheet(campaign, pilot)["name"]
        )
        assert sequel.portrait(again) == kept


def test_the_portrait_of_a_man_on_a_secret_roster_is_secret(new):
    campaign = new("wings-of-war", head_to_head=True)
    campaign.answer(open_question(campaign).id, "auto")
    pilot = next(page.id for page in campaign.sheets(seat="entente") if page.side)
    opsroom.set_portrait(campaign, pilot, picture(), seat="entente")
    assert [bool(campaign.portrait(pilot, seat=e)) for e in ("entente", "central")] == [True, False]
    assert "portrait" not in "".join(story(campaign, "central"))


def test_a_scan_in_sixteen_bits_of_grey_keeps_its_shade(campaign):
    Image.new("I;16", (40, 40), 0x8000).save(scan := BytesIO(), "PNG")
    opsroom.set_portrait(campaign, pilot := first_pilot(campaign), scan.getvalue())
    assert Image.open(BytesIO(campaign.portrait(pilot))).getpixel((5, 5)) == (128, 128, 128)
