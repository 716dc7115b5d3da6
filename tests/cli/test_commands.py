import json
import subprocess
import sys
from pathlib import Path

import pytest


def test_the_same_seed_gives_the_same_story_with_each_rolls_working(run):
    def story(file, seed):
        run(f"new wings-of-war {file} --seed {seed} --set days=3")
        assert "Played" in run(f"auto {file} --to-end").err
        return run(f"log {file}").out

    told = story("a.opsroom", 1)
    assert told == story("b.opsroom", 1) != story("c.opsroom", 2)
    assert "Mission, A Flight: rolled 6 and 1 = 7: patrol. [source]" in told
    assert "(auto, by Opsroom's own dogfight model)" in told


def test_a_script_plays_to_the_end_with_show_and_answer_alone(run):
    run("new wings-of-war a.opsroom --seed 1 --set days=2 --dice real")
    while not (shown := run("show a.opsroom --json").json)["finished"]:
        question = shown["questions"][0]
        answer = json.dumps(question["suggested"])
        assert run(f"answer a.opsroom {question['id']} --seat {question['seat']}", answer).code == 0
    assert shown["missions"] >= 2


def test_the_json_has_the_keys_that_scripts_depend_on(run):
    run("new wings-of-war a.opsroom --seed 1")
    run("auto a.opsroom --missions 1")
    shown, log = run("show a.opsroom --json").json, run("log a.opsroom --json").json
    assert {"ruleset", "finished", "missions", "seats", "boards"} < set(shown)
    assert {"id", "seat", "prompt", "schema", "suggested"} < set(shown["questions"][0])
    assert {"id", "seat", "schema"} < set(shown["actions"][0])
    assert {"step", "text", "question", "roll"} < set(log[0])
    assert next(entry["roll"] for entry in log if entry["roll"]) == {
        "rule": "assignments",
        "dice": "D6",
        "faces": [6],
        "modifiers": {},
        "total": 6,
        "outcome": 3,
        "origin": "source",
        "id": "assignments-c93bbdc579",
        "overruled": False,
        "typed": False,
    }


def test_rules_lists_rule_sets_and_then_options_tables_and_rulings(run):
    assert "wings-of-war" in [each["id"] for each in run("rules --json").json]
    printed = run("rules wings-of-war").out
    assert all(each in printed for each in ["dry_run_rolls", "D6 [stand-in]", "one-flight-a-day"])
    assert run("rules wings-of-war --json").json["options"][0]["name"] == "side"


def test_odds_are_exact_fractions_with_success_first(run):
    found = run("odds wings-of-war contact --modifier -1 --json").json
    assert (found["table"], found["dice"], found["origin"]) == ("contact", "D6", "source")
    assert found["outcomes"] == [
        {"outcome": "contact", "probability": "1/3"},
        {"outcome": "dry run", "probability": "2/3"},
    ]
    assert "1/12" in run("odds wings-of-war mission").out
    assert "Did you mean 'mission'" in run("odds wings-of-war misson").err


def test_a_name_that_looks_like_markup_stays_as_typed(run):
    run("new wings-of-war a.opsroom --seed 1")
    run("auto a.opsroom --missions 1")
    assert run("act a.opsroom rename", '{"name": "[red]:fire:"}').code == 0
    assert "[red]:fire:" in run("show a.opsroom").out
    assert 'takes back the action "Rename": oops' in run("undo a.opsroom --why oops").out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("new wings-of-wor b.opsroom", "Did you mean 'wings-of-war'?"),
        ("new wings-of-war b.opsroom --set dayz=3", "Did you mean 'days'?"),
        ("new wings-of-war b.opsroom --set days=many", "a whole number from 0 to 1000"),
        ("new wings-of-war b.opsroom --set days", "KEY=VALUE"),
        ("new wings-of-war b.opsroom --set days=1 --set days=2", "set twice"),
        ("new wings-of-war b.opsroom --dice loaded", "app, real"),
        ("new wings-of-war a.opsroom", "already exists"),
        ("new wings-of-war nowhere/b.opsroom", "Cannot make"),
        ("show b.opsroom", "no campaign at b.opsroom"),
        ("show a.opsroom --seat raf", "no seat 'raf'"),
        ("answer a.opsroom {open} 7", "A D6 cannot show 7"),
        ("answer a.opsroom {open} -1", "A D6 cannot show -1"),
        ("answer a.opsroom {open} [1", "not JSON"),
        ('answer a.opsroom {closed} {{"name":"Other"}}', "already been answered"),
        ("answer a.opsroom stale auto", "That question is not open"),
        ("act a.opsroom dance", "no action 'dance'"),
        ("auto a.opsroom", "Say how far"),
        ("auto a.opsroom --missions 0", "at least one"),
        ("undo a.opsroom --to day-9", "No step 'day-9'"),
    ],
)
def test_a_mistake_is_one_message_and_changes_nothing(run, command, cause):
    run("new wings-of-war a.opsroom --dice real")
    closed = run("show a.opsroom --json").json["questions"][0]["id"]
    run(f"answer a.opsroom {closed} auto")
    question = run("show a.opsroom --json").json["questions"][0]["id"]
    before = {path: path.read_bytes() for path in Path().iterdir()}
    ran = run(command.format(open=question, closed=closed))
    assert (ran.code, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert cause in ran.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_only_serve_imports_the_web_stack():
    check = "import sys, opsroom.cli; sys.exit('fastapi' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_set_reopens_a_finished_campaign_and_new_takes_its_survivors(run):
    run("new wings-of-war a.opsroom --seed 1 --set days=1")
    assert "The result" in run("auto a.opsroom --to-end").out
    assert (
        "New on the Squadron roster" in run("new wings-of-war b.opsroom --survivors a.opsroom").out
    )
    assert "set as KEY=VALUE" in run("set a.opsroom days").err
    told = run("set a.opsroom days=3 scoring=simple --why encore").out
    assert "The umpire changes days from 1 to 3 and scoring from itemised to simple: encore" in told
    assert run("show a.opsroom --json").json["finished"] is False
