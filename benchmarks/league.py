"""Whether recording a game stays quick in a league of 40 players, 400 pilots and 1,000 games."""

import re
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import opsroom
from benchmarks.answers import AS_A_PAGE_SENDS, put_back, serving

TEN_PILOTS = '[catalogues.places]\nrows = [{ name = "Pilot", least = 10, most = 10 }]'
PLAYERS, EARLY, LATE, PASSES = 40, 9, 999, 15


def record_up_to(games, campaign):
    """Each is between two players on each side, and is fought by the dogfight model."""
    while (played := campaign.show(brief=True).missions) < games:
        seats = [f"player-{(4 * played + n) % PLAYERS + 1}" for n in range(4)]
        campaign.act("record", seat=seats[0])
        question = campaign.show(brief=True).questions[0]
        campaign.answer(question.id, {"players": seats})
        campaign.auto(missions=1)


def milliseconds_to_record(host, path):
    """From "Record a game" to the new standings: four posts, and the page after each."""
    saved, home = path.read_bytes(), f"/campaigns/{path.stem}"
    host.get(f"{home}?seat=umpire")
    start = perf_counter()
    page = host.post(
        f"{home}/actions/record?seat=umpire", data={"answer": "organiser", "at-hand": ""}
    )
    for _ in range(3):
        form = re.search(r'action="([^"]*/questions/[^"]*)"', page.text)[1]
        page = host.post(form, data={"instead": "auto"}, headers=AS_A_PAGE_SENDS).raise_for_status()
    taken = 1000 * (perf_counter() - start)
    assert "board-standings" in page.text
    assert "data-table" not in page.text
    put_back(path, saved)
    return taken


def main():
    with TemporaryDirectory() as scratch:
        early, late = Path(scratch, "early.opsroom"), Path(scratch, "late.opsroom")
        options = {"players": PLAYERS, "games": 0}
        with opsroom.new("league", late, seed=1, options=options, house=TEN_PILOTS) as campaign:
            campaign.answer(campaign.show().questions[0].id, "auto")
            record_up_to(EARLY, campaign)
            shutil.copy(late, early)
            record_up_to(LATE, campaign)
        with serving(Path(scratch)) as (_, host):
            passes = [
                [milliseconds_to_record(host, e) for e in (early, late)] for _ in range(PASSES)
            ]
        tenth, last = map(median, zip(*passes, strict=True))
        print(f"game 10, then 1,000: {tenth:.0f} and {last:.0f} ms, {last / tenth:.2f} times")
        print(f"the file: {late.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
