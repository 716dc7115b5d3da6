"""A server on loopback, and how long an answer takes there."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from itertools import chain
from statistics import median, quantiles
from time import perf_counter

import httpx

from benchmarks.quiet import is_quiet

QUESTIONS, TIMINGS_OF_EACH = 5, 20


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


def form_on(page):
    """The address that a page's first question is sent to."""
    return re.search(r'action="([^"]*/questions/[^"]*)"', page.text)[1]


def the_hosts_page(host, path):
    return f"/campaigns/{path.stem}?seat=umpire"


def an_awaited_players_page(host, path):
    """The link of the last player to have joined a side that is awaited."""
    home = f"/api/campaigns/{path.stem}"
    view = host.get(home).json()
    seats = host.get(f"{home}/seats").json()[::-1]
    sides = {each["seat"]: view["plays_for"].get(each["seat"], each["seat"]) for each in seats}
    return next(each["link"] for each in seats if sides[each["seat"]] in view["waiting_for"])


def milliseconds_to_answer(host, path, page_of=the_hosts_page, counts=is_quiet):
    """The post and the page that follows it, at the 95th percentile.

    The same few questions are timed equally often. A timing is kept if `counts` is true both
    before it and after it.
    """
    saved, times = path.read_bytes(), {}
    for _ in range(QUESTIONS):
        form = form_on(host.get(page_of(host, path)))
        host.post(form, data={"instead": "auto"}).raise_for_status()
        times[form] = []
    while wanted := [form for form in times if len(times[form]) < TIMINGS_OF_EACH]:
        put_back(path, saved)
        host.get(page_of(host, path))
        for form, kept in times.items():
            while form in wanted and not counts():
                pass
            start = perf_counter()
            host.post(form, data={"instead": "auto"}).raise_for_status()
            taken = 1000 * (perf_counter() - start)
            if form in wanted and counts():
                kept.append(taken)
    put_back(path, saved)
    return quantiles(chain(*times.values()), n=20)[-1]


def best_and_median(figures, form):
    """Whatever else a shared machine is doing only ever adds time."""
    return f"{min(figures):{form}} at best, {median(figures):{form}} in the median"
