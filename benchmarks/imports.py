"""How an import's time grows with its rows, and what one stray cell in a workbook costs."""

import io
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import perf_counter

from xlsxwriter import Workbook

import opsroom

SIDES = {
    "long-haul": "raf",
    "battle-of-britain": "raf",
    "over-the-lines": "german",
    "wings-of-war": "squadron",
}


def roster(rows: int) -> bytes:
    """Every man is still serving, which is the hardest for a rule set to take."""
    words = ["".join(each).capitalize() for each in product(ascii_lowercase, repeat=3)]
    lines = (f"{words[n]} {words[n]}son,{n % 7},{n % 40}" for n in range(rows))
    return "\n".join(["Name,Kills,Sorties", *lines]).encode()


def seconds_to_import(content: bytes, ruleset: str) -> float:
    with (
        TemporaryDirectory() as folder,
        opsroom.new(ruleset, Path(folder, "a.opsroom"), seed=1) as campaign,
    ):
        start = perf_counter()
        opsroom.import_roster(campaign, content, side=SIDES[ruleset], suggested=True)
        return perf_counter() - start


def stray_cell() -> tuple[float, float]:
    """The seconds, loading the readers included, and the process's peak in MB."""
    with Workbook(written := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Name", "Al Cole"])
        sheet.write("BZ1048576", "x")
    seconds = seconds_to_import(written.getvalue(), "long-haul")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        seconds, peak = fresh.submit(stray_cell).result()
    print(f"A stray cell at BZ1048576: {seconds:.2f} s and {peak:.0f} MB (aim: 2 s and 300 MB)")
    for ruleset in SIDES:
        few, many = (
            median(seconds_to_import(roster(rows), ruleset) for _ in range(3))
            for rows in (500, 5000)
        )
        print(
            f"{ruleset}: 500 rows {few:.2f} s, 5,000 {many:.2f} s: {many / few:.1f} times (aim: 12)"
        )


if __name__ == "__main__":
    main()
