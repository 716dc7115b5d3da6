"""A server on loopback, and how long an answer takes there."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from statistics import median, quantiles
from time import perf_counter
from timeit import timeit

import d20
import httpx

import opsroom

WARMING_UP, ANSWERS, PASSES = 5, 100, 20
AS_A_PAGE_SENDS = {"Ticket": "benchmark", "Prefer": "return=representation"}


@contextmanager
def serving(folder):
    """Gives the server's process, and a client with the host's key."""
    command = [sys.executable, "-m", "opsroom", "serve", "--no-browser", "--port=0"]
    with subprocess.Popen([*command, "--dir", folder], stdout=subprocess.PIPE, text=True) as server:
        try:
            link = next(line.split()[1] for line in server.stdout if line.startswith("Open "))
            site = link.partition("/?")[0]
            with httpx.Client(base_url=site, follow_redirects=True, trust_env=False) as host:
                host.get(link)
                yield server, host
        finally:
            server.terminate()


def keep_bytecode(folder):
    """An installed Opsroom has its bytecode, whatever this environment says."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")


def put_back(path, saved):
    with path.open("wb") as file:
        file.write(saved)
        # Or the next answer would wait for the whole file to reach the disk.
        os.fsync(file)


def next_question(campaign, *, by_a_player):
    """The seat and the id. The player is the last to have joined a side that is awaited."""
    view = campaign.show(brief=True)
    awaited = (seat for seat in view.seats[::-1] if view.side_of(seat) in view.waiting_for)
    seat = next(awaited) if by_a_player else None
    return seat, campaign.show(seat=seat, brief=True).questions[0].id


def questions_to_come(path, count, *, by_a_player):
    """They are found by playing a copy, since a campaign's dice are the same each time."""
    with opsroom.open(shutil.copy(path, path.with_name("played.copy"))) as campaign:
        questions = []
        while len(questions) < count and not campaign.show(brief=True).finished:
            seat, question = next_question(campaign, by_a_player=by_a_player)
            campaign.answer(question, "auto", seat=seat)
            questions.append((seat, question))
    return questions


def links_to(host, path):
    return {e["seat"]: e["link"] for e in host.get(f"/api/campaigns/{path.stem}/seats").json()}


def milliseconds_to_answer(host, path, questions):
    """Yields the time of each post, with the page that follows it."""
    links = links_to(host, path)
    for seat, question in questions:
        own = f"{links[seat]}/questions/{question}" if seat else None
        address = own or f"/campaigns/{path.stem}/questions/{question}?seat=umpire"
        start = perf_counter()
        host.post(address, data={"instead": "auto"}, headers=AS_A_PAGE_SENDS).raise_for_status()
        yield 1000 * (perf_counter() - start)


def print_answers(paths, *, by_a_player=False):
    """Play goes forward, and each pass has a new server, so that no answer is found in a cache."""
    questions = {
        e: questions_to_come(e, WARMING_UP + ANSWERS, by_a_player=by_a_player) for e in paths
    }
    passes, calls = {path: [] for path in paths}, []
    for _ in range(PASSES):
        with serving(paths[0].parent) as (_, host):
            for path in paths:
                saved = path.read_bytes()
                times = list(milliseconds_to_answer(host, path, questions[path]))
                passes[path].append(times[WARMING_UP:])
                put_back(path, saved)
                calls.append(1000 * timeit(lambda: d20.roll("2d6+1"), number=1000))
    print(f"answers by {'players' if by_a_player else 'the host'}, 95th percentile in ms")
    for path, times in passes.items():
        at_best = percentile_95(map(min, zip(*times, strict=True)))
        usual = median(map(percentile_95, times))
        print(f"  {path.stem}: {at_best:.0f} with each at its best, {usual:.0f} in the median pass")
    print(f"  how busy the machine was, in µs for a d20 call: {best_and_median(calls, '.0f')}")


def percentile_95(times):
    return quantiles(times, n=20)[-1]


def best_and_median(figures, form):
    """Whatever else a shared machine is doing only ever adds time."""
    return f"{min(figures):{form}} at best, {median(figures):{form}} in the median"
