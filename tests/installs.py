"""Installs Opsroom as a user would, outside the checkout, and plays it: `make test-installs`.

The wheel is built from the working tree. Give `git` as well to install the last commit by URL,
and `oldest` to install the wheel with the oldest release of each dependency that it allows.
"""

import re
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from opsroom import list_rulesets

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def oldest_allowed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [each.replace(">=", "==") for each in project["dependencies"]]


def install(source, folder, versions):
    """Gives the new environment's `opsroom`."""
    venv.create(folder / "venv")
    scripts = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([*PIP, "--python", scripts / "python", "install", *versions, source], check=True)
    return scripts / "opsroom"


def play_and_serve(opsroom, folder):
    def run(*arguments):
        return subprocess.check_output([opsroom, *arguments], cwd=folder, encoding="utf-8")

    rulesets = re.findall(r'"id": "(.*)"', run("rules", "--json"))
    assert rulesets == list_rulesets()
    for ruleset in rulesets:
        run("new", ruleset, f"{ruleset}.opsroom", "--seed", "1")
        run("auto", f"{ruleset}.opsroom", "--missions", "3")
        run("export", f"{ruleset}.opsroom", "--format", "site", "-o", f"{ruleset}.zip")
    assert "<style>" in run("export", "long-haul.opsroom", "--format", "html")
    (folder / "roster.csv").write_text("Pilot;Victories\nZoë;3\n", "cp1252")
    assert "Zoë joins" in run("import", "battle-of-britain.opsroom", "roster.csv")
    run("export", "long-haul.opsroom", "--format", "xlsx", "-o", "roster.xlsx")
    run("import", "long-haul.opsroom", "roster.xlsx")
    run("house", "template", "wings-of-war", "-o", "house.toml")
    assert "1/2" in run("odds", "wings-of-war", "contact", "--house", "house.toml")
    run("simulate", "battle-of-britain", "--runs", "20", "--html", "forecast.html")

    command = [opsroom, "serve", "--no-browser", "--port", "0", "--dir", folder]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = next(line.split()[1] for line in server.stdout if line.startswith("Open "))
            site = link.partition("/?")[0]
            with httpx.Client(base_url=site, follow_redirects=True, trust_env=False) as host:
                static = re.findall(r'"(/static/.*?)"', host.get(link).raise_for_status().text)
                assert static
                for path in (*static, *(f"/campaigns/{each}" for each in rulesets)):
                    host.get(path).raise_for_status()
                for path in ("/api/openapi.json", "/campaigns/long-haul/seats"):
                    host.get(path).raise_for_status()
                upload = {"upload": (folder / "long-haul.opsroom").read_bytes()}
                host.post("/open", files=upload).raise_for_status()
                with host.stream("GET", "/campaigns/long-haul/live") as live:
                    assert next(live.iter_lines()).startswith("data:")
        finally:
            server.terminate()


if __name__ == "__main__":
    for way in ["wheel", *sys.argv[1:]]:
        with TemporaryDirectory() as scratch:
            folder, source = Path(scratch), f"git+{ROOT.as_uri()}"
            if way != "git":
                subprocess.run(
                    [*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True
                )
                (source,) = folder.glob("*.whl")
            pinned = ["--constraint", ROOT / "constraints.txt"]
            versions = oldest_allowed() if way == "oldest" else pinned
            play_and_serve(install(source, folder, versions), folder)
            print(f"Installed by {way}, it plays and serves.")
