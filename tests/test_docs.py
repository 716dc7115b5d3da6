import doctest
import re
from pathlib import Path

import pytest
from typer.main import get_command

import opsroom
from opsroom.cli.commands import app
from tests.rulesets.manual import page_for

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
COMMANDS = {
    f"{name} {within}".strip(): command
    for name, group in get_command(app).commands.items()
    for within, command in getattr(group, "commands", {"": group}).items()
}


def toml_in(page):
    return re.search(r"```toml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_house_rules_and_the_start_in_the_manual_are_taken(tmp_path):
    odds = opsroom.odds("wings-of-war", "mission", house=toml_in("house-rules.md"))
    assert list(odds.outcomes) == ["patrol", "reconnaissance"]
    with opsroom.new("long-haul", tmp_path / "a", start=toml_in("in-and-out.md")) as campaign:
        assert campaign.show().missions == 69


def test_the_python_example_runs_as_printed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(DOCS / "python.md"), module_relative=False)
    assert tried
    assert not failed


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_in_the_manual_with_all_its_flags(name):
    usage = re.search(rf"\| `opsroom {name} (.*?)`", (DOCS / "commands.md").read_text("utf-8"))
    flags = {flag for each in COMMANDS[name].params for flag in each.opts if flag[0] == "-"}
    assert set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", usage[1])) == flags


@pytest.mark.parametrize("ruleset", opsroom.list_rulesets())
def test_a_rule_sets_page_has_its_options_rulings_and_stand_ins_as_they_are(ruleset):
    assert (DOCS / f"{ruleset}.md").read_text("utf-8") == page_for(ruleset)


def test_every_public_name_is_in_the_manual():
    manual = (DOCS / "python.md").read_text("utf-8")
    names = [*opsroom.__all__, *(name for name in vars(opsroom.Campaign) if name[0] != "_")]
    assert [name for name in names if not re.search(rf"`{name}\b", manual)] == []


@pytest.mark.parametrize("page", [ROOT / "README.md", *DOCS.glob("*.md")], ids=lambda p: p.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
