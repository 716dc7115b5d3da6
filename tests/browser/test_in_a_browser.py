"""The built edition, in Chromium. `make test-browser-edition` builds it and runs these."""

import gzip
import re
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

import opsroom
from opsroom.kit.testing.club import picture
from opsroom.kit.testing.inspecting import story
from tests.browser.edition import BUILT, UNDER, device, opened, phone_in, published

pytestmark = pytest.mark.edition

_MILLISECONDS_THAT_CHROMIUM_REMEMBERS_ITS_QUOTA = 31_000
_ANSWER = "to => fetch(to, { method: 'POST', body: new URLSearchParams({ instead: 'auto' }) })"
_ANSWER_FOR_EVER = """async () => {
    for (let page = document; ; ) {
        const form = page.querySelector("#asked form");
        const body = new URLSearchParams({ instead: "auto" });
        const reply = await fetch(form.getAttribute("action"), { method: "POST", body });
        if (!reply.redirected) throw new Error(await reply.text());
        console.log(`acknowledged ${form.id.replace("form-", "")}`);
        page = new DOMParser().parseFromString(await reply.text(), "text/html");
    }
}"""


@pytest.fixture
def playwright():
    with sync_playwright() as driver:
        yield driver


def go(phone, path):
    phone.page.goto(f"{phone.page.url.partition('/app/')[0]}/app{path}")


def downloaded(tab, control, path):
    with tab.expect_download() as download:
        control.click()
    download.value.save_as(path)
    return path


def file_of(tab, phone, name, path):
    go(phone, f"/campaigns/{name}/exports")
    return downloaded(tab, phone.page.locator("[data-download] button"), path)


def play_a_mission(phone, name):
    for _ in range(60):
        form = phone.page.locator("#asked form").first.get_attribute("action")
        phone.page.evaluate(_ANSWER, form)
        go(phone, f"/campaigns/{name}/boards")
        if phone.page.locator("#board-score-so-far").count():
            return
        go(phone, f"/campaigns/{name}")
    pytest.fail(f"{name} flew no mission.")


def test_every_rule_set_is_played_and_goes_on_offline_in_a_browser_that_was_closed(
    playwright, tmp_path
):
    fetched = []
    with published(tmp_path) as address, device(playwright, tmp_path / "profile") as context:
        context.on("request", lambda each: fetched.append(each.url))
        tab, phone = opened(context, address)
        phone.sees("It has not promised to keep them")
        for ruleset in opsroom.list_rulesets():
            go(phone, f"/new/{ruleset}")
            phone.fill("Campaign name", ruleset)
            phone.unfold("Options")
            phone.fill("Seed", "7")
            phone.press("Start")
            play_a_mission(phone, ruleset)
            with (
                opsroom.open(
                    file_of(tab, phone, ruleset, tmp_path / f"{ruleset}.opsroom")
                ) as theirs,
                opsroom.new(ruleset, tmp_path / f"own-{ruleset}.opsroom", seed=7) as ours,
            ):
                ours.auto(missions=theirs.show().missions)
                assert story(theirs) == story(ours)

        go(phone, "/campaigns/long-haul/import")
        phone.page.locator("[type=file]").set_input_files(
            {
                "name": "a.csv",
                "mimeType": "text/csv",
                "buffer": "Name,Side,Kills\nZoë Ball,RAF,3\n".encode(),
            }
        )
        phone.page.locator("main button.main").first.click()
        phone.sees("Zoë Ball")
        phone.press("Import")
        go(phone, "/campaigns/long-haul/pilots")
        phone.follow("Zoë Ball")
        phone.unfold("Portrait and notes")
        phone.page.locator("[type=file]").set_input_files(
            {"name": "a.png", "mimeType": "image/png", "buffer": picture()}
        )
        phone.page.wait_for_function(
            "() => document.querySelector('[type=file]').files[0].type === 'image/jpeg'"
        )
        with phone.page.expect_navigation():
            phone.page.locator("form:has([type=file]) button").first.click()
        phone.page.wait_for_function("() => document.querySelector('img.likeness')?.naturalWidth")
        go(phone, "/campaigns/long-haul/exports")
        workbook = downloaded(
            tab, phone.page.locator("a[href*='kind=xlsx']").first, tmp_path / "a.xlsx"
        )
        assert workbook.read_bytes().startswith(b"PK")
        site = downloaded(tab, phone.page.get_by_text("Publish the club"), tmp_path / "site.zip")
        assert b"story-mission-1.html" in site.read_bytes()

        go(phone, "/rules/battle-of-britain/forecast")
        phone.fill("Runs", "300")
        phone.page.locator("main button.main").first.click()
        expect(phone.page.locator("progress")).to_be_visible()
        expect(phone.page.get_by_text("Opsroom's own dogfight model").first).to_be_visible(
            timeout=90_000
        )
        assert [each for each in fetched if not each.startswith(address)] == []
        assert phone.script_errors == []

    with device(playwright, tmp_path / "profile") as context:
        tab, phone = opened(context, f"{address}#/campaigns/long-haul/pilots")
        phone.sees("Zoë Ball")
        phone.follow("Play")
        step = phone.step
        phone.take_the_suggestion()
        phone.follow("Journal")
        tab.evaluate("history.back()")
        expect(tab).to_have_url(re.compile(r"#/campaigns/long-haul$"))
        tab.reload()
        phone = phone_in(tab)
        assert phone.step != step
        tab.evaluate("history.back()")
        expect(tab).to_have_url(re.compile(r"#/campaigns/long-haul/pilots$"))
        go(phone, "/campaigns/long-haul/rules")
        assert tab.pdf().count(b"/Type /Page\n") > 3
        expect(tab.locator("iframe")).to_be_visible()


def test_a_file_comes_in_and_a_killed_tab_loses_no_acknowledged_answer(playwright, new, tmp_path):
    (campaign := new("wings-of-war", days=0)).auto(missions=150)
    assert campaign.path.stat().st_size > 1024 * 1024
    acknowledged = []
    with published(tmp_path) as address, device(playwright, tmp_path / "profile") as context:
        tab, phone = opened(context, address)
        phone.upload(campaign.path)
        for answers in (3, 4, 6):
            tab.on(
                "console",
                lambda said: acknowledged.extend(re.findall(r"^acknowledged (.+)", said.text)),
            )
            wanted = len(acknowledged) + answers
            phone.page.evaluate(f"() => {{ ({_ANSWER_FOR_EVER})() }}")
            while len(acknowledged) < wanted:
                tab.wait_for_timeout(17)
            with suppress(Error):
                tab.goto("chrome://crash", timeout=3000)
            tab.close()
            tab, phone = opened(context, f"{address}#/campaigns/{campaign.path.stem}?seat=umpire")
        with opsroom.open(
            file_of(tab, phone, campaign.path.stem, tmp_path / "back.opsroom")
        ) as back:
            assert set(acknowledged) <= {entry.question for entry in back.log()}


def test_a_second_tab_full_storage_and_a_new_build_leave_the_campaign_whole(playwright, tmp_path):
    with published(tmp_path) as address, device(playwright, tmp_path / "profile") as context:
        first, phone = opened(context, address)
        phone.follow("Start The Long Haul")
        phone.page.get_by_label("Pass the phone").click()
        phone.press("Start")
        (second := context.new_page()).goto(phone.page.url)
        expect(second.get_by_text("open in another tab")).to_be_visible()
        phone.take_the_suggestion()
        phone.take_the_suggestion()
        step = phone.step
        first.close()
        phone = phone_in(second)
        assert phone.step == step

        storage, origin = context.new_cdp_session(second), re.match(r"http://[^/]+", address)[0]
        storage.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
        second.wait_for_timeout(_MILLISECONDS_THAT_CHROMIUM_REMEMBERS_ITS_QUOTA)
        # One of these replies with a redirect, and the other with the next page.
        for button in ('.powers button[name="until"]', "#asked button.main"):
            phone.page.locator(button).first.click()
            expect(phone.page.get_by_text("That was not saved")).to_be_visible(timeout=30_000)
            go(phone, "/campaigns/The%20Long%20Haul")
            assert phone.step == step
        storage.send("Storage.overrideQuotaForOrigin", {"origin": origin})

        worker = tmp_path / UNDER / "service-worker.js"
        worker.write_text(re.sub(r'BUILD = "\w+"', 'BUILD = "next"', worker.read_text()))
        second.evaluate("navigator.serviceWorker.ready.then(each => each.update())")
        while not second.evaluate(
            "navigator.serviceWorker.ready.then(each => Boolean(each.waiting))"
        ):
            second.wait_for_timeout(100)
        second.goto("about:blank")
        second.wait_for_timeout(1000)
        third, phone = opened(context, f"{address}#/campaigns/The%20Long%20Haul")
        assert [each.split()[-1] for each in third.evaluate("caches.keys()")] == ["next"]
        assert phone.step == step
        phone.follow(re.compile("Pass.* to RAF"))
        with phone.page.expect_navigation():
            phone.page.locator("main button.main").click()
        phone.sees("Hide this, and pass the phone back")


def test_a_browser_that_cannot_run_it_is_told_so(playwright, tmp_path):
    with published(tmp_path) as address, device(playwright, tmp_path / "profile") as context:
        context.add_init_script("delete window.WebAssembly")
        (tab := context.new_page()).goto(address)
        expect(tab.get_by_text("This browser cannot run Opsroom. Try")).to_be_visible()


def test_the_first_download_is_under_fifteen_megabytes():
    files = (each.read_bytes() for each in BUILT.rglob("*") if each.is_file())
    assert sum(len(gzip.compress(each, 6)) for each in files) < 15_000_000
