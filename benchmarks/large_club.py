"""Whether the pages of a long campaign stay quick with 16 players and 100 portraits."""

import shutil
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path
from queue import Queue
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter
from timeit import repeat, timeit

import httpx

import opsroom
from benchmarks.answers import (
    keep_bytecode,
    links_to,
    milliseconds_to_answer,
    print_answers,
    questions_to_come,
    serving,
)
from benchmarks.long_campaigns import ENDLESS, play_until, set_up
from opsroom.engine.rules.boards import cards_on
from opsroom.kit.testing.club import picture

PLAYERS, PORTRAITS = 16, 100
PASSES, FETCHES, ANSWERS_IN_A_FULL_ROOM = 7, 15, 30


def a_club(ruleset, folder, teams=(), **how):
    campaign = set_up(ruleset, folder / f"{ruleset}.opsroom", **how)
    for number, team in enumerate(teams, start=1):
        campaign.act("join", {"name": f"Member {number}", "team": team})
    return campaign


def men_of(campaign):
    return [page.id for page in campaign.sheets() if page.side and campaign.card(page.id)]


def hang_portraits(campaign):
    """All at once and just now, which is the worst case: they fill the latest news."""
    if (lacking := PORTRAITS - len(men_of(campaign))) > 0:
        fallen = "".join(f"Old Hand {number},killed\n" for number in range(lacking))
        opsroom.import_roster(campaign, f"name,status\n{fallen}".encode(), side="raf")
    for number, who in enumerate(men_of(campaign)[:PORTRAITS]):
        opsroom.set_portrait(campaign, who, picture(f"#0000{number:02x}"))
    assert sum(bool(campaign.card(who).portrait) for who in men_of(campaign)) == PORTRAITS


def make_the_campaigns(folder):
    with a_club("long-haul", folder, ["raf", "luftwaffe"] * (PLAYERS // 2)) as campaign:
        play_until("mission-130", campaign)
        hang_portraits(campaign)
    with a_club("wings-of-war", folder, ["squadron"] * PLAYERS, **ENDLESS) as campaign:
        play_until("day-300", campaign)
        hang_portraits(campaign)
    # Its sides have places for no more players than these.
    with a_club("battle-of-britain", folder, ["raf"] * 4 + ["luftwaffe"] * 8) as campaign:
        hang_portraits(campaign)
    with a_club("over-the-lines", folder, options={"players": PLAYERS, "missions": 0}) as campaign:
        campaign.auto(missions=10)
        (folder / "early.copy").write_bytes(campaign.copy())
        campaign.auto(missions=485)
        hang_portraits(campaign)


def milliseconds_a_mission(path):
    """Over ten missions, played on a copy."""
    with opsroom.open(shutil.copy(path, path.with_name("played.copy"))) as campaign:
        return 100 * timeit(lambda: campaign.auto(missions=10), number=1)


def print_auto_play(early, late):
    passes = [[milliseconds_a_mission(each) for each in (early, late)] for _ in range(PASSES)]
    first, last = map(median, zip(*passes, strict=True))
    print(
        f"auto-playing mission 15, then 500: {first:.0f}, {last:.0f} ms, {last / first:.2f} times"
    )


def follow(link, fetched):
    """A phone with its page open, which fetches the page whenever it is told of a change."""
    phone = httpx.Client(trust_env=False, timeout=None)
    with suppress(httpx.TransportError), phone, phone.stream("GET", f"{link}/live") as stream:
        for _ in groupby(line for line in stream.iter_lines() if line.startswith("data:")):
            phone.get(link).raise_for_status()
            fetched.put(perf_counter())


def print_a_full_room(host, path):
    """Every player's page is open. The next answer is given once they have all caught up."""
    questions = questions_to_come(path, ANSWERS_IN_A_FULL_ROOM, by_a_player=True)
    answers, catching_up, fetched = [], [], Queue()
    for link in list(links_to(host, path).values())[:PLAYERS]:
        Thread(target=follow, args=(link, fetched), daemon=True).start()
    for _ in range(PLAYERS):
        fetched.get()
    for taken in milliseconds_to_answer(host, path, questions):
        answered = perf_counter()
        answers.append(taken)
        catching_up.append(taken + 1000 * (max(fetched.get() for _ in range(PLAYERS)) - answered))
    print(f"with {PLAYERS} phones following {path.stem}, the medians in ms:")
    print(f"  an answer {median(answers):.0f}, and the last phone's page {median(catching_up):.0f}")


def print_other_pages(host, path):
    def milliseconds(page):
        fetch = partial(host.get, f"/campaigns/{path.stem}{page}?seat=umpire")
        return 1000 * median(repeat(lambda: fetch().raise_for_status(), number=1, repeat=FETCHES))

    with opsroom.open(path) as campaign:
        boards = [cards_on(board) or [] for board in campaign.show().boards]
        pilots = [card.id for cards in boards for card in cards]
        veteran = max(pilots, key=lambda who: len(campaign.record_of(who)))
    play = milliseconds("")
    for name, page in {"a pilot's page": f"/pilots/{veteran}", "Export": "/exports"}.items():
        print(f"  {name}: {milliseconds(page) / play:.1f} times Play's {play:.0f} ms")


def main():
    with TemporaryDirectory() as scratch:
        keep_bytecode(folder := Path(scratch))
        make_the_campaigns(folder)
        print_auto_play(folder / "early.copy", folder / "over-the-lines.opsroom")
        paths = sorted(folder.glob("*.opsroom"))
        print_answers(paths)
        print_answers(paths, by_a_player=True)
        with serving(folder) as (_, host):
            for path in paths:
                print(f"{path.stem}, {path.stat().st_size / 1e6:.0f} MB")
                print_other_pages(host, path)
            print_a_full_room(host, folder / "over-the-lines.opsroom")


if __name__ == "__main__":
    main()
