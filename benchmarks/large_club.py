"""Whether the pages of a long campaign stay quick with 16 players and 100 portraits."""

import shutil
from contextlib import suppress
from functools import partial
from itertools import cycle, groupby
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
    an_awaited_players_page,
    form_on,
    keep_bytecode,
    milliseconds_to_answer,
    serving,
    the_hosts_page,
)
from benchmarks.long_campaigns import KEEP_FLYING
from opsroom.engine.rules.boards import cards_on
from opsroom.kit.testing.club import picture

PLAYERS, PORTRAITS = 16, 100
PASSES, FETCHES, ANSWERS_IN_A_FULL_ROOM = 7, 15, 30


def set_up(ruleset, folder, teams=(), **how):
    campaign = opsroom.new(ruleset, folder / f"{ruleset}.opsroom", seed=1, **how)
    while campaign.show().step.startswith("start"):
        campaign.answer(campaign.show().questions[0].id, "auto")
    for number, team in enumerate(teams, start=1):
        campaign.act("join", {"name": f"Member {number}", "team": team})
    return campaign


def play_until(moment, campaign):
    while not campaign.show(brief=True).step.startswith(f"{moment}/"):
        campaign.auto(missions=1)


def hang_portraits(campaign):
    """All at once and just now, which is the worst case: they fill the latest news."""
    men = [page.id for page in campaign.sheets() if page.side and campaign.card(page.id)]
    for number, who in zip(range(PORTRAITS), cycle(men)):
        opsroom.set_portrait(campaign, who, picture(f"#0000{number:02x}"))


def make_the_campaigns(folder):
    with set_up("long-haul", folder, ["raf", "luftwaffe"] * (PLAYERS // 2)) as campaign:
        play_until("mission-150", campaign)
        hang_portraits(campaign)
    endless = {"options": {"days": 0, "scoring": "simple"}, "house": KEEP_FLYING}
    with set_up("wings-of-war", folder, ["squadron"] * PLAYERS, **endless) as campaign:
        play_until("day-300", campaign)
        hang_portraits(campaign)
    # Its sides have places for no more players than these.
    with set_up("battle-of-britain", folder, ["raf"] * 4 + ["luftwaffe"] * 8) as campaign:
        play_until("game-8", campaign)
        hang_portraits(campaign)
    with set_up("over-the-lines", folder, options={"players": PLAYERS, "missions": 0}) as campaign:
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


def print_answers(host, path):
    for who, page_of in {"the host": the_hosts_page, "a player": an_awaited_players_page}.items():
        timed = partial(milliseconds_to_answer, host, path, page_of)
        quiet, regardless = timed(), timed(counts=lambda: True)
        print(f"  an answer by {who}: {quiet:.0f} ms while quiet, and {regardless:.0f} regardless")


def follow(link, fetched):
    """A phone with its page open, which fetches the page whenever it is told of a change."""
    phone = httpx.Client(trust_env=False, timeout=None)
    with suppress(httpx.TransportError), phone, phone.stream("GET", f"{link}/live") as stream:
        for _ in groupby(line for line in stream.iter_lines() if line.startswith("data:")):
            phone.get(link).raise_for_status()
            fetched.put(perf_counter())


def print_a_full_room(host, path):
    """Every player's page is open. The next answer is given once they have all caught up."""
    home, fetched = f"/api/campaigns/{path.stem}", Queue()
    for seat in host.get(f"{home}/seats").json()[:PLAYERS]:
        Thread(target=follow, args=(seat["link"], fetched), daemon=True).start()
    answers, catching_up = [], []
    for _ in range(PLAYERS):
        fetched.get()
    for _ in range(ANSWERS_IN_A_FULL_ROOM):
        form = form_on(host.get(an_awaited_players_page(host, path)))
        start = perf_counter()
        host.post(form, data={"instead": "auto"}).raise_for_status()
        answers.append(1000 * (perf_counter() - start))
        catching_up.append(1000 * (max(fetched.get() for _ in range(PLAYERS)) - start))
    print(f"with {PLAYERS} phones following {path.stem}, the medians in ms:")
    print(f"  an answer {median(answers):.0f}, and the last phone's page {median(catching_up):.0f}")


def print_other_pages(host, path):
    def milliseconds(page):
        fetch = partial(host.get, f"/campaigns/{path.stem}{page}?seat=umpire")
        return 1000 * median(repeat(lambda: fetch().raise_for_status(), number=1, repeat=FETCHES))

    with opsroom.open(path) as campaign:
        boards = [cards_on(board) or [] for board in campaign.show().boards]
        serving = [card.id for cards in boards for card in cards]
        veteran = max(serving, key=lambda who: len(campaign.record_of(who)))
    play = milliseconds("")
    for name, page in {"a pilot's page": f"/pilots/{veteran}", "Export": "/exports"}.items():
        print(f"  {name}: {milliseconds(page) / play:.1f} times Play's {play:.0f} ms")


def main():
    with TemporaryDirectory() as scratch:
        keep_bytecode(folder := Path(scratch))
        make_the_campaigns(folder)
        print_auto_play(folder / "early.copy", folder / "over-the-lines.opsroom")
        with serving(folder) as (_, host):
            for path in sorted(folder.glob("*.opsroom")):
                print(f"{path.stem}, {path.stat().st_size / 1e6:.0f} MB")
                print_answers(host, path)
                print_other_pages(host, path)
            print_a_full_room(host, folder / "over-the-lines.opsroom")


if __name__ == "__main__":
    main()
