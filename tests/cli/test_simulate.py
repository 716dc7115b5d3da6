import subprocess
import sys
from pathlib import Path

import pytest

QUICK = "--runs 10 --seed 1 --jobs 1"


def test_it_prints_tables_and_a_verdict_and_writes_a_report(run):
    Path("house.toml").write_text("[numbers]\nbomber-down = 40")
    ran = run(
        f"simulate battle-of-britain {QUICK} --html r.html --versus house.toml --versus",
        "aircraft=hurricane auxiliary=true",
    )
    for part in (
        "10 runs, seed 1",
        "own dogfight model",
        "With “VP for a bomber shot down” at 40 in place of 4: ",
    ):
        assert part in ran.out
        assert part in Path("r.html").read_text("utf-8").replace("&#39;", "'")
    assert "With “Aircraft” at hurricane in place of spitfire and “Auxiliary” on" in ran.out


def test_the_json_of_a_file_has_the_keys_that_scripts_depend_on(run):
    run("new long-haul a.opsroom --set campaign=II")
    told = run("simulate a.opsroom --runs 2 --jobs 1 --json").json
    assert told.keys() >= {"runs", "seed", "assumptions", "measures"}
    assert told["measures"]["missions"].items() >= {"mean": 88, "low": 88, "high": 88}.items()


def test_an_unknown_source_is_named(run):
    assert "Did you mean 'long-haul'" in run("simulate longhaul").err


@pytest.mark.skipif(sys.platform == "win32", reason="It signals a process group.")
def test_ctrl_c_stops_it_and_its_workers_with_no_traceback():
    script = (
        "import os, signal; from contextlib import nullcontext\n"
        # A shell that runs the tests in the background has them ignore Ctrl-C.
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from opsroom.cli import main, terminal\n"
        "terminal.progress = lambda *_: nullcontext(lambda done: os.killpg(0, signal.SIGINT))\n"
        "main('simulate battle-of-britain --runs 1000000 --jobs 2'.split())"
    )
    command = [sys.executable, "-c", script]
    ran = subprocess.run(
        command, capture_output=True, text=True, start_new_session=True, timeout=60
    )
    assert (ran.returncode, ran.stdout, ran.stderr) == (130, "", "Stopped, with no forecast.\n")
