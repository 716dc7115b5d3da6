"""No command loses what somebody has made without saying so first."""

import os
import sys
from pathlib import Path

import pytest

import opsroom
from opsroom.campaign_folder import Folder
from opsroom.cli import main

ACES, MISSIONS = "[numbers]\nace-kills = 3", '[tables.mission]\nrows = { 2-12 = "patrol" }'


@pytest.fixture
def started(run):
    run("new wings-of-war a.opsroom --seed 1")
    run("auto a.opsroom --missions 2")


@pytest.mark.usefixtures("started")
class TestInOneCampaign:
    def test_a_line_of_play_is_listed_and_returned_to(self, run):
        run("undo a.opsroom --to day-1")
        run("answer a.opsroom", run("show a.opsroom --json").json["questions"][0]["id"], "auto")
        run("act a.opsroom rename", '{"name": "Cy"}')
        (line,) = run("lines a.opsroom --json").json
        assert "Day 1 · Mission 3" in run("lines a.opsroom").out
        run(f"redo a.opsroom --line {line['id']}")
        assert run("show a.opsroom --json").json["missions"] == 2

    @pytest.mark.parametrize(("typed", "found"), [("n", 1), ("y", 0)])
    def test_at_a_keyboard_an_import_is_shown_and_then_asked_about(self, run, typed, found):
        Path("roster.csv").write_text("Name\nZoë\n", "utf-8")
        shown = run("import a.opsroom roster.csv", typing=[typed], at_a_keyboard=True).out
        assert shown.index("Zoë joins") < shown.index("Import this?")
        assert run("sheets a.opsroom Zoë").code == found

    @pytest.mark.parametrize(("at_a_keyboard", "in_force"), [(True, ACES), (False, MISSIONS)])
    def test_house_rules_that_would_be_dropped_are_named(self, run, at_a_keyboard, in_force):
        for text in (ACES, MISSIONS):
            Path("house.toml").write_text(text)
            ran = run("house apply a.opsroom house.toml", typing=["n"], at_a_keyboard=at_a_keyboard)
        assert "drops the earlier house rules for Kills that make an ace" in ran.out
        with opsroom.open("a.opsroom") as campaign:
            assert campaign.rules().house == in_force
            assert ("are dropped" in str(campaign.log())) is not at_a_keyboard

    def test_a_reason_is_not_expanded_as_windows_would(self, run, monkeypatch):
        monkeypatch.setattr(sys, "argv", ["opsroom", "undo", "a.opsroom", "--why", "*"])
        typer_core = sys.modules["typer.core"]
        monkeypatch.setattr(typer_core, "os", type("Os", (), {**vars(os), "name": "nt"}))
        with pytest.raises(SystemExit):
            main()
        with opsroom.open("a.opsroom") as campaign:
            assert [each.text[-3:] for each in campaign.log() if each.is_note] == [": *"]

    def test_play_in_the_terminal_is_backed_up_if_it_is_in_the_web_apps_folder(self, run):
        (folder := Folder(Path())).keys.host()
        run("auto a.opsroom --missions 1")
        (backup,) = folder.backups.of(folder.campaigns.entry(Path("a.opsroom"))).values()
        assert run(f"show {backup} --json").json["missions"] == 3


@pytest.mark.parametrize("given_as", ["--house", "--versus"])
def test_a_forecasts_report_never_replaces_its_own_house_rules(run, given_as):
    Path("x").write_text(ACES)
    assert "this command reads" in run(f"simulate wings-of-war {given_as} x --html ./x").err
    assert Path("x").read_text() == ACES


@pytest.mark.parametrize("command", ["house template long-haul", "start long-haul"])
def test_a_file_to_start_from_is_written_as_utf_8_and_replaces_none(run, command):
    run(f"{command} -o own.toml")
    assert Path("own.toml").read_text("utf-8") == run(command).out
    assert "exists already" in run(f"{command} -o own.toml").err


def test_a_byte_order_mark_makes_no_difference_from_python(tmp_path):
    house, start = f"\ufeff{ACES}", "\ufeffday = 4"
    with opsroom.new("wings-of-war", tmp_path / "a", house=house, start=start) as campaign:
        assert campaign.show().step.startswith("day-4")
        assert [each.id for each in campaign.rules().house_tables] == ["ace-kills"]
