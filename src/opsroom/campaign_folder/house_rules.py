"""The house rules that a club has saved under names, as TOML files beside its campaigns."""

from pathlib import Path

from opsroom import api, rulesets
from opsroom.campaign_folder import names
from opsroom.campaign_folder.texts import read, write
from opsroom.engine.errors import BadFile

DIRECTORY = "House rules"
USUAL_NAME = "Our rules"


class HouseRules:
    def __init__(self, folder: Path) -> None:
        self._directory = folder / DIRECTORY

    def names(self, ruleset: str) -> list[str]:
        """Those for one rule set, with the last to be saved first."""
        return list(self._paths(ruleset))

    def choices(self, ruleset: str) -> list[str]:
        """The club's own, and then the rule set's starters."""
        return list(dict.fromkeys([*self.names(ruleset), *rulesets.load(ruleset).starters]))

    def text(self, ruleset: str, name: str) -> str:
        """The club's own rules of that name, or else the starter's."""
        if path := self._paths(ruleset).get(name):
            return read(path)
        if name not in (starters := rulesets.load(ruleset).starters):
            raise BadFile(f"There are no house rules called {name}.")
        return starters[name]

    def save(self, ruleset: str, name: str, text: str) -> str:
        """Check some house rules, and keep them in place of any with that name. Gives the name."""
        api.rules(ruleset, house=text)
        paths = self._paths(ruleset)
        name = names.checked(name, (), what="house rules")
        name = next((each for each in paths if names.is_among(name, [each])), name)
        write(paths.get(name, self._directory / ruleset / f"{name}.toml"), text)
        return name

    def delete(self, ruleset: str, name: str) -> None:
        if path := self._paths(ruleset).get(name):
            path.unlink()

    def _paths(self, ruleset: str) -> dict[str, Path]:
        paths = self._directory.glob("*/[!.]*.toml")
        own = sorted(
            (e for e in paths if e.parent.name == ruleset), key=lambda e: -e.stat().st_mtime
        )
        return {names.name_of(path): path for path in own}
