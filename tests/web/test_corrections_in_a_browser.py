from datetime import date

from playwright.sync_api import expect

import opsroom
from opsroom.kit.testing.inspecting import story
from tests.files.imports.sheets import entered, xlsx
from tests.players import open_question, play_until, roster, sheet, to_the_debrief


def test_a_kill_is_corrected_from_the_journal_after_a_preview(new, phone):
    campaign = new("long-haul", seed=2)
    to_the_debrief(campaign)
    debrief = open_question(campaign)
    (able, baker, *_), (victim, *_) = (each.crew for each in debrief.form.engagement.flights)
    lost = debrief.form.engagement.flights[1].aircraft[0].id
    campaign.answer(debrief.id, {lost: {"fate": "down", "by": [able.id]}})

    phone.visit(campaign, "journal")
    with phone.page.expect_navigation():
        phone.page.locator("li", has_text="Debrief:").get_by_text("correct").click()
    phone.fill("Why", "it was Baker's")
    phone.tick(baker.name, under=victim.name)
    phone.press("Save the result")
    phone.sees("Kills from 0 to 1")
    assert sheet(campaign, baker.id)["kills"] == 0
    phone.press("Make the change")
    phone.sees("it was Baker's")
    assert [sheet(campaign, each.id)["kills"] for each in (able, baker)] == [0, 1]

    phone.press("Undo")
    phone.press("Redo")
    assert sheet(campaign, baker.id)["kills"] == 1


def test_an_overruling_that_later_play_rules_out_offers_the_way_back(new, phone):
    campaign = new("battle-of-britain")
    campaign.auto(missions=1)
    raid = next(e.roll.id for e in campaign.log() if e.roll and e.roll.rule == "raid")
    phone.visit(campaign, f"overrulings/{raid}")
    phone.fill("Why", "wrong models")
    phone.press("Manston")
    phone.sees("would no longer fit")
    phone.press("Go back to Game 1")
    assert campaign.show().missions == 0


def test_a_pilot_is_amended_and_a_refusal_keeps_what_was_typed(new, phone):
    campaign = new("long-haul")
    play_until(campaign, "numbers")
    name = roster(campaign, "RAF")[0]
    phone.visit(campaign, "pilots")
    phone.follow(name)
    phone.follow("Amend his record")
    phone.fill("Probables", "2")
    phone.fill("Medals", "DFX")
    phone.fill("Why", "found the old sheet")
    phone.press("Amend")
    phone.sees("There is no medal 'DFX'")
    phone.fill("Medals", "DFC")
    phone.press("Amend")
    phone.sees("Probables from 0 to 2; Medals from none to Distinguished Flying Cross")


def test_house_rules_are_checked_as_they_are_typed_and_reach_the_rules_page(new, phone):
    campaign = new("wings-of-war")
    phone.visit(campaign, "house")
    phone.fill("House rules", '[tables.mission]\nrows = { 2-11 = "patrol" }')
    phone.sees("no row covers a total of 12")
    phone.fill("House rules", '[tables.mission]\nrows = { 2-12 = "patrol" }')
    phone.sees("This replaces Mission.")
    phone.press("Play by these")
    phone.visit(campaign, "rules")
    expect(phone.page.locator("#mission")).to_contain_text("house")
    expect(phone.page.locator("#mission")).to_contain_text("100%")


def test_a_roster_file_is_mended_on_the_page_previewed_and_imported(new, phone, tmp_path):
    campaign = new("battle-of-britain")
    (file := tmp_path / "roster.csv").write_text("Our lads\nPilot;Victories\nZoë;three", "cp1252")
    phone.visit(campaign, "import")
    phone.page.get_by_label("ods file").set_input_files(file)
    phone.press("Preview")
    phone.sees("Row 3, column Victories")
    phone.fill("paste", phone.page.get_by_label("paste").input_value().replace("three", "3"))
    phone.press("Preview")
    phone.sees("Row 1 is left out")
    assert roster(campaign, "RAF") == []
    phone.press("Import")
    assert sheet(campaign, "Zoë")["kills"] == 3


def test_what_a_workbook_is_taken_for_is_changed_in_its_preview(new, phone, tmp_path):
    campaign = new("long-haul", seed=2)
    rows = [["Pilot", "Score", "Rank"], ["Ian Reid", "7+", "Sgt"], ["Kit Lowe", 4], ["Jo Penn", 1]]
    (file := tmp_path / "club.xlsx").write_bytes(
        xlsx(RAF=rows, Luftwaffe=[["Name"], ["Otto Lang"]])
    )
    phone.visit(campaign, "import")
    phone.page.get_by_label("ods file").set_input_files(file)
    phone.press("Preview")
    phone.page.get_by_label("What Score means").select_option("kills")
    phone.sees("not '7+'")
    phone.page.get_by_label("Row RAF!4", exact=True).select_option("out")
    phone.sees("Row RAF!4 is left out")
    (typed := phone.page.get_by_label("Or type it")).fill("8")
    typed.blur()
    phone.sees("is read as 8")
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    phone.press("Import")
    assert entered(campaign) == {"Ian Reid": "RAF", "Kit Lowe": "RAF", "Otto Lang": "Luftwaffe"}
    assert sheet(campaign, "Ian Reid").items() >= {"kills": 8, "rank": "Flight Sergeant"}.items()


def test_a_campaign_is_taken_up_from_paper_through_the_form(phone):
    phone.follow("Start The Long Haul")
    phone.tick("We have already begun it on paper")
    phone.press("Start")
    phone.fill("Mission", "700")
    phone.fill("Unit", "No. 85 Squadron")
    phone.fill("Roster", "Name, Rank, Kills\nDickie Lee, F/Lt, 9")
    phone.press("Take it up")
    phone.sees("from 1 to 152")
    phone.fill("Mission", "70")
    phone.press("Take it up")
    assert phone.step.startswith("Mission 70")
    phone.follow("Pilots")
    phone.sees("Flight Lieutenant Dickie Lee")


def test_the_campaigns_file_is_downloaded_and_opened_as_another(new, phone, site, tmp_path_factory):
    campaign, carried = new("long-haul"), tmp_path_factory.mktemp("stick") / "campaign-1.opsroom"
    campaign.auto(missions=2)
    phone.visit(campaign, "exports")
    with phone.page.expect_download() as download:
        phone.page.get_by_role("button", name="Download the campaign").click()
    download.value.save_as(carried)
    phone.page.goto(site)
    phone.page.get_by_label("from another machine").set_input_files(carried)
    phone.press("Open it")
    assert phone.step.startswith("Mission 3")
    with opsroom.open(campaign.path.with_stem("campaign-1 2")) as opened:
        assert story(opened) == story(campaign)


def test_a_player_takes_back_his_sealed_answer_and_downloads_his_diary(new, phones_for):
    (axis,) = phones_for(new("air-support"), "axis")
    axis.press("Confirm")
    axis.press("Take back my answer")
    axis.sees("Axis takes back an answer")
    axis.unfold("Axis view")
    axis.follow("Export")
    with axis.page.expect_download() as download:
        axis.page.get_by_role("button", name="War diary").click()
    assert download.value.suggested_filename == "campaign-1.html"


def test_a_roster_that_is_edited_after_its_preview_is_previewed_again(new, phone):
    phone.visit(campaign := new("battle-of-britain"), "import")
    phone.fill("paste", "Name, Kills\nZoë, 3")
    phone.press("Preview")
    phone.fill("paste", "Name, Kills\nZoë, 4")
    phone.press("Import")
    phone.sees("Nothing has been imported")
    assert roster(campaign, "RAF") == []
    phone.press("Import")
    assert sheet(campaign, "Zoë")["kills"] == 4


def test_the_umpire_returns_to_a_line_of_play_that_a_phone_answered_over(new, phone):
    (campaign := new("long-haul")).auto(missions=4)
    campaign.undo(to="mission-2")
    campaign.answer(open_question(campaign).id, {"luftwaffe": 1})
    phone.visit(campaign, "pen")
    phone.sees("Mission 5 · Line up, after 4 missions")
    phone.press("Return to this line")
    assert phone.step.startswith("Mission 5")


def test_the_editor_names_the_house_rules_that_a_change_would_drop(new, phone):
    (campaign := new("wings-of-war")).set_house("[numbers]\nace-kills = 3")
    phone.visit(campaign, "house")
    phone.fill("House rules", "[checks.contact]\nat_least = 3")
    phone.sees("It drops the earlier house rules for Kills that make an ace.")


def test_a_campaign_is_renamed_copied_removed_and_restored_from_the_home_page(new, phone, tmp_path):
    new("long-haul").close()
    phone.page.reload()
    phone.unfold("Rename, copy")
    phone.fill("New name", "Ours")
    phone.press("Rename")
    for drawer, button in [
        ("restore Ours", "Make a copy"),
        ("restore Ours copy", "Remove to the bin"),
        ("restore Ours", f"Restore {date.today():%d %B %Y}"),
        ("The bin: 2 campaigns", "Restore Ours copy"),
    ]:
        phone.unfold(drawer)
        phone.press(button)
    assert sorted(path.stem for path in tmp_path.glob("*.opsroom")) == ["Ours", "Ours copy"]
