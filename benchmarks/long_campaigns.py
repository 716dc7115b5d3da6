"""Whether a campaign stays quick and small as it grows, and how fast and large the program is."""

import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat
from typing import NamedTuple

import opsroom
from benchmarks.answers import best_and_median, keep_bytecode, links_to, print_answers, serving

KEEP_FLYING = "[numbers]\nobjective-points = 50\nmachine-points = 0"
"""With simple scoring nothing costs reputation, so the squadron can always replace its machines."""
ENDLESS = {"options": {"days": 0, "scoring": "simple"}, "house": KEEP_FLYING}
PASSES, STARTS = 5, 15
PHONES = 8


class Stages(NamedTuple):
    early: Path
    late: Path


def set_up(ruleset, path, **how):
    campaign = opsroom.new(ruleset, path, seed=1, **how)
    while campaign.show().step.startswith("start"):
        campaign.answer(campaign.show().questions[0].id, "auto")
    return campaign


def play_until(moment, campaign):
    while not campaign.show(brief=True).step.startswith(f"{moment}/"):
        campaign.auto(missions=1)


def early_and_late(folder, ruleset, moment, **how):
    early, late = (folder / f"{ruleset}-{when}.opsroom" for when in Stages._fields)
    with set_up(ruleset, late, **how) as campaign:
        early.write_bytes(campaign.copy())
        play_until(moment, campaign)
    return Stages(early, late)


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
    links = list(links_to(host, path).values())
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
        keep_bytecode(folder := Path(scratch))
        long_haul = early_and_late(folder, "long-haul", "mission-130")
        wings_of_war = early_and_late(folder, "wings-of-war", "day-300", **ENDLESS)
        print_answers([*long_haul, *wings_of_war])
        with opsroom.open(long_haul.late) as campaign:
            play_until("mission-150", campaign)
        print_starts(*long_haul)
        times = seconds_to_correct_the_start(long_haul.late)
        print(f"correcting the start at mission 150, seconds: {best_and_median(times, '.2f')}")
        for path in long_haul.late, wings_of_war.late:
            print(f"{path.stem}: {path.stat().st_size / 1e6:.1f} MB")
        with serving(folder) as (server, host):
            size = megabytes_with_live_phones(server, host, wings_of_war.late)
            print(f"the server with {PHONES} live phones: {size:.0f} MB")


if __name__ == "__main__":
    main()
