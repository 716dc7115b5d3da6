import shutil
import sqlite3
import subprocess
import sys
import time
import zlib
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest

import opsroom
from opsroom.kit.testing.inspecting import answer_next, everything
from opsroom.rulesets import long_haul
from opsroom.saves import expect_a_fair_size
from tests.players import play_until


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


@pytest.mark.parametrize("kills", [4, pytest.param(200, marks=pytest.mark.thorough)])
def test_a_process_that_is_killed_loses_no_answer_that_it_acknowledged(new, kills):
    rng, path, acknowledged = Random(kills), new("over-the-lines", missions=0).path, set()
    for _ in range(kills):
        command = [sys.executable, "-m", "tests.saves.answering", path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as player:
            acknowledged.add(player.stdout.readline().strip())
            time.sleep(rng.uniform(0, 0.05))
            player.kill()
            acknowledged |= {line.strip() for line in player.stdout if line.endswith("\n")}
        with opsroom.open(path) as campaign:
            assert acknowledged <= {entry.question for entry in campaign.log()}
            assert campaign.show().questions
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "disk is full"), ("query_only = 1", "read-only")]
)
def test_a_file_that_cannot_be_written_says_so_and_keeps_the_last_good_state(new, pragma, cause):
    """These give SQLite's errors for a full disk and a read-only file, even to the superuser."""
    campaign = new("long-haul")
    campaign._archive._database.execute(f"PRAGMA {pragma}")

    def play_on():
        for _ in range(50):
            good.append(everything(campaign))
            answer_next(campaign)

    good = []
    with pytest.raises(opsroom.BadFile, match=cause):
        play_on()
    with opsroom.open(campaign.path) as reopened:
        assert everything(reopened) == good[-1]


def test_a_rule_that_raises_gives_a_message_and_keeps_the_last_good_state(new, monkeypatch):
    campaign = new("long-haul")
    question, before = play_until(campaign, "result"), campaign.path.read_bytes()

    def careers(war, umpire):
        war.everyone()[0].kills += 1
        raise KeyError

    steps = [careers if each.__name__ == "careers" else each for each in long_haul.RULES.steps]
    monkeypatch.setattr(long_haul, "RULES", replace(long_haul.RULES, steps=steps))
    broken = pytest.raises(opsroom.BrokenRule, match="failed at Mission 1 · Careers")
    with opsroom.open(campaign.path) as reopened, broken:
        reopened.answer(question.id, "nothing")
    assert campaign.path.read_bytes() == before


def look_at(path):
    with opsroom.open(path) as campaign:
        return everything(campaign)


@pytest.mark.parametrize(
    ("damage", "values"),
    [
        ("DELETE FROM charter", []),
        ("DELETE FROM records", []),
        ("UPDATE records SET state = ?", [zlib.compress(b"{}")]),
        ("UPDATE records SET record = 'text'", []),
        ("UPDATE open_step SET record = ?", [zlib.compress(b" " * 40_000_000)]),
        ("PRAGMA user_version = 0", []),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_file_that_is_damaged_inside_is_named_as_damaged(new, damage, values):
    campaign = new("long-haul")
    campaign.auto(missions=1)
    sql(campaign.path, damage, *values)
    with pytest.raises(opsroom.BadFile, match="damaged"):
        look_at(campaign.path)


def test_bytes_changed_at_random_give_our_own_error_or_none(new, tmp_path):
    campaign, rng, refused = new("battle-of-britain"), Random(1), 0
    campaign.auto(missions=1)
    for _ in range(150):
        content = bytearray(campaign.path.read_bytes())
        for _ in range(6):
            content[rng.randrange(len(content))] = rng.randrange(256)
        (path := tmp_path / "damaged.opsroom").write_bytes(content)
        refused += 1
        with suppress(opsroom.OpsroomError):
            look_at(path)
            refused -= 1
    assert 0 < refused < 150


def test_a_file_with_code_of_its_own_is_not_a_campaign(new):
    path = new("long-haul").path
    sql(path, "CREATE TRIGGER t AFTER INSERT ON records BEGIN DELETE FROM charter; END")
    with pytest.raises(opsroom.BadFile, match="not an Opsroom campaign"):
        opsroom.open(path)


def test_a_strangers_file_cannot_unpack_without_limit(new, tmp_path):
    path = shutil.copy(new("long-haul").path, tmp_path / "bomb.opsroom")
    bomb = zlib.compress(b" " * 30_000_000)
    for _ in range(7):
        sql(path, "INSERT INTO notes (depth, record) VALUES (0, ?)", bomb)
    with pytest.raises(opsroom.BadFile, match="far more than any campaign"):
        expect_a_fair_size(path)
