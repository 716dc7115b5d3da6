"""Whether a page can be used without sight, or without a thumb."""

from axe_playwright_python.sync_playwright import Axe

OPEN_EVERY_DRAWER = """() => document.querySelectorAll("main details").forEach(each => {
    each.removeAttribute("name"); each.open = true })"""
# One radio of a group is tabbed to, and the arrow keys reach the others.
UNREACHED = """() => [...document.querySelectorAll("a, button, input, select, summary, textarea")]
    .filter(each => each.checkVisibility() && !window.reached.has(each))
    .filter(each => each.type != "radio" || ![...window.reached].some(
        other => other.name == each.name && other.form == each.form))
    .map(each => each.outerHTML)"""


def faults_on(phone, scheme="light"):
    phone.page.evaluate(OPEN_EVERY_DRAWER)
    phone.page.emulate_media(color_scheme=scheme)
    assert not phone.scrolls_sideways, phone.page.url
    return [
        (each["id"], each["nodes"][0]["html"])
        for each in Axe().run(phone.page).response["violations"]
        if each["impact"] in ("serious", "critical")
    ]


def faults_in_the_dark(phone):
    return faults_on(phone, "dark")


def out_of_the_keyboards_reach(phone):
    page = phone.page
    page.evaluate(OPEN_EVERY_DRAWER)
    page.evaluate(
        "window.reached = new Set(); addEventListener('focusin', e => reached.add(e.target))"
    )
    while page.evaluate("window.reached.size") != _after_more_tabs(page):
        pass
    return page.evaluate(UNREACHED)


def _after_more_tabs(page):
    for _ in range(20):
        page.keyboard.press("Tab")
    return page.evaluate("window.reached.size")
