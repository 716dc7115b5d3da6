"""The functions behind `import opsroom`."""

import secrets
from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from opsroom import rulesets
from opsroom.engine.campaign import Campaign
from opsroom.engine.codec import to_json
from opsroom.engine.description import Description, describe
from opsroom.engine.errors import BadOption, unknown
from opsroom.engine.game import Game
from opsroom.engine.odds import Odds, chances
from opsroom.engine.options import read_options
from opsroom.engine.records import Charter, DiceMode, Record
from opsroom.saves import CampaignFile


def list_rulesets() -> list[str]:
    """The ids of the rule sets that are installed."""
    return rulesets.installed()


def rules(ruleset: str) -> Description:
    """A rule set's options, tables and rulings."""
    return describe(played := rulesets.load(ruleset), played.rulebook)


def odds(ruleset: str, table: str, *, modifier: int = 0) -> Odds:
    """The exact chance of each outcome of a table or check."""
    rolled = rulesets.load(ruleset).rulebook.rolled(table)
    return Odds(table, rolled.title, str(rolled.thrown), rolled.origin, chances(rolled, modifier))


def new(
    ruleset: str,
    path: str | PathLike[str],
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    dice: str = "app",
) -> Campaign:
    """Start a campaign in a file that does not exist yet, and play up to its first question."""
    played = rulesets.load(ruleset)
    chosen = read_options(played.options, options or {})
    if dice not in list(DiceMode):
        raise BadOption(unknown("kind of dice", dice, map(str, DiceMode)))
    seed = secrets.randbits(128) if seed is None else seed
    charter = Charter(played.id, str(seed), to_json(chosen), DiceMode(dice), played.rulebook)
    with CampaignFile.creating(Path(path), charter) as file:
        game = Game(played, file, charter)
        file.append(Record("new"), game.position_of(played.begin(chosen), played.steps[0].__name__))
        game.advance()
    return Campaign(game)


def demo(ruleset: str, path: str | PathLike[str]) -> Campaign:
    """Start a campaign, and play it half through."""
    shown = rulesets.load(ruleset).demo
    with new(ruleset, path, seed=shown.seed, options=shown.options) as campaign:
        campaign.auto(missions=shown.missions)
    return open_campaign(path)


def open_campaign(path: str | PathLike[str]) -> Campaign:
    """Open a campaign as it was left. No rule is run."""
    with CampaignFile.opening(Path(path)) as file:
        charter = file.charter()
        return Campaign(Game(rulesets.load(charter.ruleset), file, charter))
