"""A club makes Opsroom its own, on phones and by forms alone."""

from collections import Counter
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

import opsroom
from opsroom.campaign_folder import Folder
from opsroom.kit.testing.inspecting import story
from tests.players import board, play_until

SHELF = "Type\tNation\tQty\nCamel\tBritish\t3\nSE5a\tRFC\t2\nAlbatros\tGerman\t2\nDr.I\tGermany\t2"


def cell(phone, name):
    return phone.page.locator(f"[name='{name}']")


def submit(phone, button, text):
    """Presses a button whose reply has no address of its own."""
    phone.page.get_by_role("button", name=button).click()
    phone.sees(text)


def test_five_days_are_played_from_a_shelf_of_nine_models(phone, tmp_path):
    phone.follow("Our shelf")
    phone.unfold("Paste from a spreadsheet")
    phone.fill("Rows to take the place", SHELF)
    submit(phone, "Put them in the grid", "Look these rows over")
    phone.press("Save")
    phone.start("Wings of War", days=5)
    while phone.step != "The campaign is over":
        assert phone.page.locator("#board-models, .shares .warning").count() == 0
        if phone.step.endswith("Debrief"):
            phone.press("Fight it for me")
        else:
            phone.take_the_suggestion()
    with opsroom.open(tmp_path / "Wings of War.opsroom") as campaign:
        fights = [campaign.question(e.question) for e in campaign.log() if "Debrief" in e.text]
    owned = Counter({"Camel": 3, "SE5a": 2, "Albatros": 2, "Dr.I": 2})
    assert fights
    assert all(Counter(a.type for a in each.form.engagement.aircraft) <= owned for each in fights)


def test_a_stand_in_is_replaced_rolled_and_taken_back(phone, new):
    campaign = new("wings-of-war")
    play_until(campaign, "flights")
    phone.visit(campaign, "rules")
    phone.unfold("Stand-ins still to replace")
    phone.follow("Enemy aircraft")
    cell(phone, "enemy-strength.0.0").fill("1-4")
    phone.sees("No row covers 5-6.")
    cell(phone, "enemy-strength.0.1").fill("2")
    cell(phone, "enemy-strength.1.0").fill("5-6")
    cell(phone, "enemy-strength.1.1").fill("3")
    phone.sees("67%")
    phone.press("Save")
    play_until(campaign, "debrief")
    roll = next(e.roll for e in campaign.log() if e.roll and e.roll.rule == "enemy-strength")
    assert (roll.origin, roll.outcome) == ("house", 2 if roll.total <= 4 else 3)
    phone.fill("Search the rules", "enemy aircraft")
    phone.press("Search")
    assert phone.page.locator("#mission").count() == 0
    phone.follow("Edit Enemy aircraft")
    phone.press("As printed")
    assert campaign.rules().house_tables == []


def test_a_new_raid_is_made_before_a_campaign_and_picked_for_it(phone, tmp_path):
    phone.follow("Rules of Battle of Britain")
    phone.follow("Edit The raids")
    phone.unfold("A new row")
    for label, text in {"Name": "Tangmere", "Bomber": "He 111", "Briefing": "Stop them."}.items():
        phone.page.locator("[data-row]").nth(10).get_by_label(label, exact=True).fill(text)
    phone.page.locator("[data-row]").nth(10).get_by_label("Bomber crews").fill("Veteran, Veteran")
    submit(phone, "Save", "It needs a row in “Raid”")
    cell(phone, "raid.dice").fill("D12")
    cell(phone, "raid.10.0").fill("11-12")
    cell(phone, "raid.10.1").select_option("Tangmere")
    phone.press("Save")
    phone.follow("Start a campaign with these")
    phone.press("Start")
    with opsroom.open(tmp_path / "Battle of Britain.opsroom") as campaign:
        assert {each.id for each in campaign.rules().house_tables} == {"raid", "raids"}


def test_a_month_is_added_with_a_block_pasted_into_its_own_mission_table(phone, new):
    campaign = new("long-haul", campaign="II")
    phone.visit(campaign, "rules/entries/calendar")
    for place, text in enumerate(["October", "1940", "light"]):
        cell(phone, f"calendar.12.{place}").fill(text)
    phone.press("Save")
    phone.follow("Add Raf mission oct 1940")
    cell(phone, "raf-mission-oct-1940.dice").fill("D6")
    cell(phone, "raf-mission-oct-1940.0.0").evaluate(
        """(cell, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        "1-2\tcap\n3-6\tSweep\n",
    )
    phone.sees("Look these rows over")
    phone.press("Save")
    added = next(each for each in campaign.rules().tables if each.id == "raf-mission-oct-1940")
    assert added.rows == [["1-2", "CAP", "33%"], ["3-6", "Sweep", "67%"]]


def test_three_players_a_side_fly_a_mission_of_the_long_haul_on_their_own_links(
    phone, phone_at, site, new
):
    campaign = new("long-haul")
    play_until(campaign, "numbers")
    phone.visit(campaign, "seats", seat="spectator")
    phones = {}
    for side, names in {"RAF": ["Ann", "Bo", "Cy"], "Luftwaffe": ["Udo", "Vi", "Wim"]}.items():
        for name in names:
            phone.page.locator("#action-join").get_by_label("Name").fill(name)
            phone.tick(side, under="Side")
            phone.press("Confirm")
            code = phone.page.locator("details[open] .invitation")
            expect(code.locator(".qr")).to_be_visible()
            phones[name] = phone_at(code.locator("a").inner_text().removeprefix(site))
    for name in ("Ann", "Udo"):
        phones[name].follow("Actions")
        phones[name].unfold("Share out the pilots")
        phones[name].press("Confirm")
    phones["Bo"].tick("3", under="RAF fighters")
    phones["Bo"].tick("3", under="Luftwaffe fighters")
    phones["Bo"].take_the_suggestion()
    phones["Cy"].answer("RAF: pick 3 pilots")
    phones["Wim"].answer("Luftwaffe: pick 3 pilots")
    play_until(campaign, "result")
    phones["Vi"].sees("Luftwaffe: who flies what")
    assert phones["Vi"].page.locator("#board-flown-by-raf").count() == 0
    phones["Vi"].press("Enter the result")
    victor, *_, victim = phones["Vi"].names_in_the_debrief
    phones["Vi"].shoots_down(victor, victim)
    phones["Vi"].press("Save the result")
    assert board(campaign, "standings").rows[0][2:4] == [1, 1]
    assert any("(entered by Vi)" in line for line in story(campaign))
    phones["Bo"].follow("Pilots")
    assert phones["Bo"].page.locator("main h2").all_text_contents()[:2] == [
        "My pilots",
        "Standings",
    ]
    phone.visit(campaign, "hall")
    phone.sees("Standings")


def test_a_player_adds_a_team_mate_and_a_portrait_that_is_shrunk_on_his_phone(phones_for, new):
    campaign = new("long-haul")
    campaign.auto(missions=1)
    (raf,) = phones_for(campaign, "raf")
    raf.follow("Actions")
    raf.unfold("Add a player")
    raf.page.locator("#action-join").get_by_label("Name").fill("Ann")
    raf.page.locator("#action-join").get_by_role("button").click()
    expect(raf.page.locator(".qr")).to_be_visible()

    pilot = board(campaign, "cards-raf").cards[0]
    raf.follow("Pilots")
    raf.follow(pilot.name)
    expect(raf.page.locator("span.likeness")).to_be_visible()
    Image.effect_noise((3000, 2400), 90).save(large := BytesIO(), "PNG")
    assert len(large.getvalue()) > 5 << 20
    raf.unfold("Portrait and notes")
    file = {"name": "me.png", "mimeType": "image/png", "buffer": large.getvalue()}
    raf.page.get_by_label("Take or pick a portrait").set_input_files(file)
    raf.press("Use this portrait")
    expect(raf.page.locator("img.likeness")).to_have_js_property("naturalWidth", 480)


def test_pasted_rows_are_still_there_after_a_reload_and_one_press_saves_them(phone, site, tmp_path):
    phone.page.goto(f"{site}/shelf")
    phone.unfold("Paste from a spreadsheet")
    phone.page.locator("[name=pasted]").fill("Type\tNation\tQty\nCamel\tBritish\t3")
    phone.page.locator("details:has([name=pasted]) button").click()
    phone.sees("Look these rows over")
    phone.page.reload()
    phone.sees("Look these rows over")
    phone.press("Save")
    assert [each["name"] for each in Folder(tmp_path).shelf.rows()] == ["Camel"]
