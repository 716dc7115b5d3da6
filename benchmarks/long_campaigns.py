"""Whether a campaign stays quick and small as it grows, and how fast and large the program is."""

import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat

import opsroom
from benchmarks.answers import best_and_median, keep_bytecode, milliseconds_to_answer, serving

KEEP_FLYING = "[numbers]\nobjective-points = 50\nmachine-points = 0"
"""With simple scoring nothing costs reputation, so the squadron can always replace its machines."""
PASSES, STARTS = 5, 15
PHONES = 8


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


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        keep_bytecode(folder)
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
                first, last = (milliseconds_to_answer(host, each) for each in (early, late))
                print(f"{name}, {late.stat().st_size / 1e6:.1f} MB: an answer in {last:.0f} ms")
                print(f"  and at the first mission: {first:.0f} ms")
            size = megabytes_with_live_phones(server, host, campaigns["day 300 of Wings of War"][1])
            print(f"the server with {PHONES} live phones: {size:.0f} MB")


if __name__ == "__main__":
    main()
