import re
from pathlib import Path
from unittest.mock import Mock

import pytest

ROSTER = "Pilot;Victories\nZoë;3\n"


@pytest.fixture
def started(run):
    run("new battle-of-britain a.opsroom --seed 1")


def value_of(run, who, key):
    (page,) = run(f"sheets a.opsroom {who} --json").json
    return next(field["value"] for field in page["fields"] if field["key"] == key)


@pytest.mark.usefixtures("started")
class TestInOneCampaign:
    def test_a_roster_is_previewed_imported_amended_and_exported(self, run):
        Path("roster.csv").write_text(ROSTER, "cp1252")
        assert "Zoë joins the RAF roster" in run("import a.opsroom roster.csv --dry-run").out
        assert run("sheets a.opsroom Zoë").code == 1
        run("import a.opsroom roster.csv")
        amended = run("act a.opsroom amend", '{"of": "Zoë", "set": {"kills": 4}, "why": "late"}')
        assert "The umpire amends Zoë (Kills from 3 to 4): late" in amended.out
        assert run("export a.opsroom --format csv").out.startswith("Name,Side,Rank,")
        run("export a.opsroom --format xlsx -o out.xlsx")
        assert "as the campaign has it already" in run("import a.opsroom out.xlsx").out

    def test_an_answer_is_found_in_the_log_corrected_and_put_back(self, run):
        run("auto a.opsroom --missions 1")
        question = re.search(r"question (ability-\w+)", run("log a.opsroom --ids").out)[1]
        change = "Basil Slade: Abilities from to be chosen to Lucky."
        assert change in run(f"correct a.opsroom {question} Lucky --dry-run").out
        assert "Say why" in run(f"correct a.opsroom {question} Lucky").err
        assert change in run(f"correct a.opsroom {question} Lucky --why misheard").out
        run("undo a.opsroom")
        assert value_of(run, "Slade", "abilities") == "to be chosen"
        run("redo a.opsroom")
        assert value_of(run, "Slade", "abilities") == "Lucky"

    def test_a_roll_is_overruled(self, run):
        run("auto a.opsroom --missions 1")
        roll = re.findall(r"roll (raid-\w+)", run("log a.opsroom --ids").out)[-1]
        assert (
            "+ Game 2: Game 2 is Richthofen"
            in run(f"overrule a.opsroom {roll} Kenley --why we").out
        )

    def test_an_export_never_overwrites_the_campaign(self, run):
        assert "a campaign's name" in run("export a.opsroom --format csv -o a.opsroom").err
        assert run("show a.opsroom").code == 0


def test_house_rules_are_written_out_checked_and_used(run):
    template = run("house template wings-of-war").out
    house = template.replace("# [numbers.ace-kills]\n# value = 5", "[numbers.ace-kills]\nvalue = 3")
    Path("house.toml").write_text(f'{house}[tables.recovery]\ndice = "D4"\nrows = {{}}', "utf-16")
    assert "ace-kills" in run("house check wings-of-war house.toml").out
    odds = run("odds wings-of-war recovery --house house.toml --json").json
    assert (odds["origin"], odds["outcomes"][0]["probability"]) == ("house", "1/4")
    run("new wings-of-war a.opsroom")
    assert "From now on" in run("house apply a.opsroom house.toml").out
    assert "Cannot read lost.toml" in run("new wings-of-war b.opsroom --house lost.toml").err


def test_a_campaign_is_taken_up_from_the_blank_that_start_prints(run):
    Path("start.toml").write_text(
        run("start long-haul").out.replace("# mission = 1", "mission = 9")
    )
    run("new long-haul a.opsroom --start start.toml")
    assert run("show a.opsroom --json").json["missions"] == 8


def test_an_actions_line_is_printed_though_the_open_step_has_lines_after_it(run):
    run("new over-the-lines a.opsroom --seed 1 --dice real")
    while "Season" not in run("log a.opsroom").out:
        run("answer a.opsroom", run("show a.opsroom --json").json["questions"][0]["id"], "auto")
    printed = run("act a.opsroom rename", '{"name": "Zed"}').out
    assert "is now called Zed" in printed
    assert "Season" not in printed


@pytest.mark.usefixtures("started")
def test_somebody_at_a_keyboard_is_asked_for_a_reason_that_he_left_out(run, monkeypatch):
    run("auto a.opsroom --missions 1")
    roll = re.findall(r"roll (raid-\w+)", run("log a.opsroom --ids").out)[-1]
    monkeypatch.setattr("opsroom.cli.corrections.sys", Mock(stdin=Mock(isatty=lambda: True)))
    assert run(f"overrule a.opsroom {roll} Kenley", typing=["y", "we agreed"]).code == 0
    assert "we agreed" in run("log a.opsroom").out
