"""Installs Opsroom as a user would, outside the checkout, and plays it: `make test-installs`.

The wheel is built from the working tree. Give `git` as well to install the last commit by URL.
"""

import re
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def install(source, folder):
    """Gives the new environment's `opsroom`."""
    venv.create(folder / "venv")
    scripts = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    constraints = ["--constraint", ROOT / "constraints.txt"]
    subprocess.run(
        [*PIP, "--python", scripts / "python", "install", *constraints, source], check=True
    )
    return scripts / "opsroom"


def play_and_serve(opsroom, folder):
    def run(*arguments):
        return subprocess.check_output([opsroom, *arguments], cwd=folder, encoding="utf-8")

    rulesets = re.findall(r'"id": "(.*)"', run("rules", "--json"))
    assert len(rulesets) == 5
    for ruleset in rulesets:
        run("new", ruleset, f"{ruleset}.opsroom", "--seed", "1")
        run("auto", f"{ruleset}.opsroom", "--missions", "3")
    assert "<style>" in run("export", "long-haul.opsroom", "--format", "html")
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
        finally:
            server.terminate()


if __name__ == "__main__":
    for way in ["wheel", *sys.argv[1:]]:
        with TemporaryDirectory() as scratch:
            folder, source = Path(scratch), f"git+{ROOT.as_uri()}"
            if way == "wheel":
                subprocess.run(
                    [*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True
                )
                (source,) = folder.glob("*.whl")
            play_and_serve(install(source, folder), folder)
            print(f"Installed by {way}, it plays and serves.")
