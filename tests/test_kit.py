"""The manual's example, installed by its own entry point and played."""

import re
import sys
import tomllib
from pathlib import Path
from random import Random

import pytest

import opsroom
from opsroom import kit, rulesets
from tests.players import board, legal_answer, play_until, state_of

PAGE = (Path(__file__).parents[1] / "docs" / "writing-a-rule-set.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def _installed(tmp_path, monkeypatch):
    files = dict(re.findall(r"^`([\w.]+)`\n\n```\w+\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))
    project = tomllib.loads(files.pop("pyproject.toml"))["project"]
    declared = project["entry-points"][rulesets.ENTRY_POINTS]
    files["example-1.dist-info/METADATA"] = f"Name: {project['name']}\nVersion: 1\n"
    files["example-1.dist-info/entry_points.txt"] = f"[{rulesets.ENTRY_POINTS}]\n" + "".join(
        f"{name} = {target}\n" for name, target in declared.items()
    )
    (tmp_path / "example-1.dist-info").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("zeppelin_nights", None)


def test_the_example_takes_a_result_and_plays_itself_to_the_end(new):
    assert "zeppelin-nights" in opsroom.list_rulesets()
    campaign = new("zeppelin-nights")
    debrief = play_until(campaign, "debrief")
    pilot = debrief.form.engagement.crew[0]
    campaign.answer(debrief.id, {"l-1": {"fate": "down", "by": [pilot.id]}}, seat="raiders")
    campaign.act("rename", {"name": "Robinson"})
    campaign.auto()
    assert "Robinson sets a Zeppelin alight." in [entry.text for entry in campaign.log()]
    assert (campaign.show().missions, board(campaign, "pilots").rows[0][0]) == (8, "Robinson")


def test_the_example_stands_up_to_real_dice_and_random_answers(new):
    campaign, rng = new("zeppelin-nights", dice="real", nights=30), Random(1)
    while questions := campaign.show().questions:
        campaign.answer(questions[0].id, legal_answer(questions[0].form, rng))
        assert list(rulesets.load("zeppelin-nights").faults(state_of(campaign))) == []
    assert len(board(campaign, "pilots").rows) > 1


def test_every_name_in_the_kit_is_in_the_manual():
    assert [name for name in kit.__all__ if f"`{name}`" not in PAGE] == []
