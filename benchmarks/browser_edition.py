"""The browser edition against the installed program: a start, an answer, and the download."""

import gzip
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

import opsroom
from benchmarks.answers import serving
from tests.browser.edition import BUILT, device, opened, published

STARTS, ANSWERS = 5, 60

_ANSWERING = """async ([home, answers]) => {
    const read = async (reply) => new DOMParser().parseFromString(await reply.text(), "text/html");
    const times = [];
    for (let page = await read(await fetch(home)); times.length < answers; ) {
        const action = page.querySelector("#asked form").getAttribute("action");
        const body = new URLSearchParams({ instead: "auto" }), start = performance.now();
        page = await read(await fetch(action, { method: "POST", body }));
        times.push(performance.now() - start);
    }
    return times;
}"""


def seconds_to_a_first_page(folder):
    start = perf_counter()
    with serving(folder):
        return perf_counter() - start


def seconds_to_start_again(playwright, profile, address):
    """From opening the address in a browser that has just been started, to the home page."""
    with device(playwright, profile) as context:
        start = perf_counter()
        opened(context, address)
        return perf_counter() - start


def milliseconds_to_answer(page, root):
    """The same script, in the same browser, answers the same campaign in both."""
    return median(page.evaluate(_ANSWERING, [f"{root}/campaigns/war?seat=umpire", ANSWERS]))


def answers_in_both(playwright, scratch, address):
    (folder := scratch / "installed").mkdir()
    with opsroom.new("long-haul", folder / "war.opsroom", seed=1) as campaign:
        campaign.auto(missions=20)
    with device(playwright, scratch / "profile") as context:
        _, phone = opened(context, address)
        phone.upload(folder / "war.opsroom")
        in_the_browser = milliseconds_to_answer(phone.page, f"{address}app")
        with serving(folder) as (_, host):
            site = str(host.base_url)
            context.add_cookies(
                [{"name": n, "value": v, "url": site} for n, v in host.cookies.items()]
            )
            (tab := context.new_page()).goto(site)
            return in_the_browser, milliseconds_to_answer(tab, site)


def main():
    files = [each.read_bytes() for each in BUILT.rglob("*") if each.is_file()]
    compressed, whole = sum(len(gzip.compress(each, 6)) for each in files), sum(map(len, files))
    print(f"the download: {compressed / 1e6:.2f} MB by gzip, {whole / 1e6:.1f} MB without")
    with (
        TemporaryDirectory() as name,
        published(scratch := Path(name)) as address,
        sync_playwright() as playwright,
    ):
        profile = scratch / "profile"
        seconds_to_start_again(playwright, profile, address)
        starts = [
            (seconds_to_start_again(playwright, profile, address), seconds_to_a_first_page(scratch))
            for _ in range(STARTS)
        ]
        ours, installed = map(median, zip(*starts, strict=True))
        print(f"a second start: {ours:.2f} s against {installed:.2f}, {ours / installed:.1f} times")
        ours, installed = answers_in_both(playwright, scratch, address)
        print(f"an answer: {ours:.0f} ms against {installed:.0f}, {ours / installed:.1f} times")


if __name__ == "__main__":
    main()
