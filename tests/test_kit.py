"""The kit, and the manual's examples, each installed by its own entry point."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import opsroom
from opsroom import kit, rulesets
from opsroom.kit import testing
from opsroom.kit.testing import Suite, Trial
from opsroom.kit.testing.inspecting import story
from tests.players import amend, board, play_until, roster, sheet

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "writing-a-rule-set.md").read_text("utf-8")
FILES = dict(re.findall(r"^`([\w.]+)`\n\n```\w+\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))
FIRST_EXAMPLE = (ROOT / "tests" / "plugins" / "first_zeppelin_nights.py").read_text("utf-8")
"""As the manual of format 1 printed it. Never edit it."""


def install(files, folder, monkeypatch):
    project = tomllib.loads(files["pyproject.toml"])["project"]
    declared = project["entry-points"][rulesets.ENTRY_POINTS]
    points = "".join(f"{name} = {target}\n" for name, target in declared.items())
    (info := folder / "example-1.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[{rulesets.ENTRY_POINTS}]\n{points}")
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.delitem(sys.modules, "zeppelin_nights", raising=False)


@pytest.fixture
def example(tmp_path, monkeypatch):
    install(FILES, tmp_path, monkeypatch)


@pytest.fixture
def first_example(tmp_path, monkeypatch):
    install(FILES | {"zeppelin_nights.py": FIRST_EXAMPLE}, tmp_path, monkeypatch)


@pytest.mark.usefixtures("first_example")
class TestTheFirstExample(Suite):
    trials = (Trial("zeppelin-nights"),)

    def test_takes_a_result_and_plays_itself_to_the_end(self, new):
        campaign = new("zeppelin-nights")
        debrief = play_until(campaign, "debrief")
        pilot = debrief.form.engagement.crew[0]
        campaign.answer(debrief.id, {"l-1": {"fate": "down", "by": [pilot.id]}}, seat="raiders")
        campaign.act("rename", {"name": "Robinson"})
        campaign.auto()
        assert "Robinson sets a Zeppelin alight." in story(campaign)
        assert (campaign.show().missions, board(campaign, "pilots").rows[0][0]) == (8, "Robinson")


@pytest.mark.usefixtures("example")
class TestTheExample:
    def test_is_no_longer_than_the_first(self):
        assert FILES["zeppelin_nights.py"].count("\n") <= FIRST_EXAMPLE.count("\n")

    def test_passes_its_own_tests_outside_this_project_and_skips_none_on_rosters(self, tmp_path):
        command = [sys.executable, "-m", "pytest", "-q", "-rs", "-W", "error"]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout
        assert "skipped" not in ran.stdout

    def test_has_pilots_a_score_amending_and_import(self, new):
        campaign = new("zeppelin-nights")
        debrief = play_until(campaign, "debrief")
        pilot = debrief.form.engagement.crew[0].id
        kill = {"crew-1-ship": {"fate": "down", "by": [pilot]}, pilot: {"wounded": True}}
        campaign.answer(debrief.id, kill)
        amend(campaign, pilot, name="Robinson", kills=2, notes="Flew from Sutton's Farm")
        opsroom.import_roster(campaign, b"Pilot,Victories,Fate\nWarneford,1,KIA")
        assert campaign.show().has_pilots
        assert board(campaign, "leading-scorers").rows[0] == [
            "Robinson",
            2,
            "Home Defence; retired",
        ]
        assert campaign.card(pilot).facts["Notes"] == "Flew from Sutton's Farm"
        assert sheet(campaign, "Warneford")["status"] == "killed"
        assert board(campaign, "roll-of-honour").rows[0][0] == "Warneford"
        assert board(campaign, "score-so-far").lines["Home Defence"][-1] == 3
        assert len(roster(campaign, "Home Defence")) == 3

    def test_has_its_own_measure_and_the_usual_ones(self):
        measures = opsroom.simulate("zeppelin-nights", runs=20, seed=1, jobs=1).measures
        assert {"pilots", "defence_kills", "defence_killed", "defence_aces"} <= measures.keys()
        assert measures["pilots"].mean > 1


@pytest.mark.parametrize("package", [kit, testing], ids=lambda each: each.__name__)
def test_every_name_in_the_kit_is_on_its_reference_page(package):
    reference = (ROOT / "docs" / "kit.md").read_text("utf-8")
    assert [name for name in package.__all__ if f"`{name}`" not in reference] == []


def test_every_name_in_the_kit_is_used_by_a_rule_set_or_by_the_manual():
    modules = (ROOT / "src" / "opsroom" / "rulesets").rglob("*.py")
    code = "".join([PAGE, FIRST_EXAMPLE, *(each.read_text("utf-8") for each in modules)])
    assert set(kit.__all__) - set(re.findall(r"\bkit\.(\w+)", code)) == set()


def test_the_engine_speaks_of_pilots_only_in_two_keys_that_users_rely_on():
    engine = (ROOT / "src" / "opsroom" / "engine").rglob("*.py")
    words = (
        re.findall(r"\S*(?:pilot|airm[ae]n)\w*", each.read_text("utf-8"), re.I) for each in engine
    )
    assert {word for found in words for word in found} == {"has_pilots", '"pilots'}
