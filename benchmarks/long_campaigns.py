"""Whether a campaign stays quick and small as it grows, and how fast and large the program is."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat, timeit

import httpx

import opsroom
from opsroom.kit.testing.club import picture

KEEP_FLYING = "[numbers]\nobjective-points = 50\nmachine-points = 0"
"""With simple scoring nothing costs reputation, so the squadron can always replace its machines."""
ANSWERS, PASSES, STARTS = 105, 5, 15
PHONES = 8


@contextmanager
def serving(folder):
    """Gives the server's process, and a client with the host's key."""
    command = [
        sys.executable,
        "-m",
        "opsroom",
        "serve",
        "--no-browser",
        "--port=0",
        "--dir",
        folder,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = next(line.split()[1] for line in server.stdout if line.startswith("Open "))
            site = link.partition("/?")[0]
            with httpx.Client(base_url=site, follow_redirects=True, trust_env=False) as host:
                host.get(link)
                yield server, host
        finally:
            server.terminate()


def milliseconds_to_answer(host, path):
    """The post and the page that follows it, through one mission again and again."""
    saved, times = path.read_bytes(), []
    while len(times) < ANSWERS:
        page = host.get(f"/campaigns/{path.stem}?seat=umpire").text
        for _ in range(5):
            form = re.search(r'action="([^"]*/questions/[^"]*)"', page)[1]
            start = perf_counter()
            page = host.post(form, data={"instead": "auto"}).raise_for_status().text
            times.append(1000 * (perf_counter() - start))
        with path.open("wb") as file:
            file.write(saved)
            # Or the next answer would wait for the whole file to reach the disk.
            os.fsync(file)
    return quantiles(times[5:], n=20)[-1]


def best_and_median(figures, form):
    """Whatever else a shared machine is doing only ever adds time."""
    return f"{min(figures):{form}} at best, {median(figures):{form}} in the median"


def early_and_late(folder, ruleset, is_late, **how):
    early, late = (folder / f"{ruleset}-{when}.opsroom" for when in ("early", "late"))
    with opsroom.new(ruleset, late, seed=1, **how) as campaign:
        while campaign.show().step.startswith("start"):
            campaign.answer(campaign.show().questions[0].id, "auto")
        early.write_bytes(campaign.copy())
        while not is_late(campaign.show(brief=True).step):
            campaign.auto(missions=1)
    return early, late


def seconds_to_run(*arguments):
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], capture_output=True, check=True)
    return perf_counter() - start


def print_starts(early, late):
    commands = {
        "loading typer and pydantic alone": ["-c", "import typer, pydantic.type_adapter"],
        "--help": ["-m", "opsroom", "--help"],
        "show, at mission 1": ["-m", "opsroom", "show", early],
        "show, at mission 150": ["-m", "opsroom", "show", late],
    }
    rounds = [[seconds_to_run(*each) for each in commands.values()] for _ in range(STARTS)]
    for name, *times in zip(commands, *rounds, strict=True):
        print(f"{name}, seconds: {best_and_median(times, '.2f')}")


def megabytes_with_live_phones(server, host, path):
    home = f"/api/campaigns/{path.stem}"
    links = [each["link"] for each in host.get(f"{home}/seats").json()]
    with ExitStack() as phones:
        for phone in range(PHONES):
            phones.enter_context(host.stream("GET", f"{links[phone % len(links)]}/live"))
        for _ in range(2):
            host.post(f"{home}/auto", json={"missions": 1})
            for phone in range(PHONES):
                host.get(links[phone % len(links)])
        size = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])
    return int(size) / 1024


def seconds_to_correct_the_start(path):
    with opsroom.open(path) as campaign:
        naming = next(e.question for e in campaign.log() if str(e.question).startswith("section-"))
        answer = campaign.question(naming).given | {"call_sign": "Corrected"}
        correct = partial(campaign.correct, naming, answer, why="", dry_run=True)
        return repeat(correct, number=1, repeat=PASSES)


def milliseconds_a_mission(path):
    """Over ten missions, played on a copy."""
    with opsroom.open(shutil.copy(path, path.with_suffix(".copy"))) as campaign:
        return 100 * timeit(lambda: campaign.auto(missions=10), number=1)


def print_a_large_club(folder, host):
    """Over the Lines with 16 players and 100 portraits, where the dead pile up fastest."""
    early, late = folder / "club-early.opsroom", folder / "club-late.opsroom"
    options = {"players": 16, "missions": 0}
    with opsroom.new("over-the-lines", late, seed=1, options=options) as campaign:
        campaign.auto(missions=10)
        early.write_bytes(campaign.copy())
        campaign.auto(missions=485)
        cards = [
            card
            for board in campaign.show().boards
            if board.kind == "cards"
            for card in board.cards
        ]
        for number, page in enumerate([each for each in campaign.sheets() if each.side][:100]):
            opsroom.set_portrait(campaign, page.id, picture(f"#0000{number:02x}"))
        veteran = max(cards, key=lambda card: len(campaign.record_of(card.id)))
    passes = [[milliseconds_a_mission(each) for each in (early, late)] for _ in range(PASSES)]
    first, last = map(median, zip(*passes, strict=True))
    print(
        f"16 players, missions 15 and 500: {first:.0f} and {last:.0f} ms, {last / first:.2f} times"
    )

    def milliseconds(page):
        fetch = partial(host.get, f"/campaigns/{late.stem}{page}?seat=umpire")
        return 1000 * median(repeat(lambda: fetch().raise_for_status(), number=1, repeat=STARTS))

    play = milliseconds("")
    for name, page in {"a pilot's page": f"/pilots/{veteran.id}", "Export": "/exports"}.items():
        print(f"  {name}: {milliseconds(page) / play:.1f} times Play's {play:.0f} ms")
    times = [milliseconds_to_answer(host, late) for _ in range(PASSES)]
    print(f"  an answer, 95th percentile in ms: {best_and_median(times, '.0f')}")
    print(f"  the file: {late.stat().st_size / 1e6:.0f} MB")


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # An installed Opsroom has its bytecode, whatever this environment says.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
        campaigns = {
            "mission 150 of The Long Haul": early_and_late(
                folder, "long-haul", lambda step: step.startswith("mission-150/")
            ),
            "day 300 of Wings of War": early_and_late(
                folder,
                "wings-of-war",
                lambda step: step.startswith("day-300/"),
                options={"days": 0, "scoring": "simple"},
                house=KEEP_FLYING,
            ),
        }
        print_starts(*campaigns["mission 150 of The Long Haul"])
        times = seconds_to_correct_the_start(campaigns["mission 150 of The Long Haul"][1])
        print(f"correcting the start at mission 150, seconds: {best_and_median(times, '.2f')}")
        with serving(folder) as (server, host):
            for name, (early, late) in campaigns.items():
                passes = [
                    [milliseconds_to_answer(host, each) for each in (early, late)]
                    for _ in range(PASSES)
                ]
                first, last = (best_and_median(each, ".0f") for each in zip(*passes, strict=True))
                print(f"{name}, {late.stat().st_size / 1e6:.1f} MB, 95th percentile in ms: {last}")
                print(f"  and at the first mission: {first}")
            size = megabytes_with_live_phones(server, host, campaigns["day 300 of Wings of War"][1])
            print(f"the server with {PHONES} live phones: {size:.0f} MB")
            print_a_large_club(folder, host)


if __name__ == "__main__":
    main()
