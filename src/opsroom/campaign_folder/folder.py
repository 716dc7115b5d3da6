"""Puts the parts of a campaign folder together."""

from pathlib import Path

from opsroom.campaign_folder.backups import Backups
from opsroom.campaign_folder.bin import Bin
from opsroom.campaign_folder.campaigns import Campaigns
from opsroom.campaign_folder.house_rules import HouseRules
from opsroom.campaign_folder.keys import Keys
from opsroom.campaign_folder.registry import Registry
from opsroom.campaign_folder.shelf import Shelf
from opsroom.engine.errors import BadFile


class Folder:
    def __init__(self, path: Path, days_backed_up: int = 10) -> None:
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadFile(f"Cannot keep campaigns in {path}: {error.strerror}.") from error
        registry = Registry(path)
        self.path = path
        self.campaigns = Campaigns(path, registry)
        self.keys = Keys(self.campaigns, registry)
        self.backups = Backups(self.campaigns, registry, days_backed_up)
        self.bin = Bin(self.campaigns, self.backups, registry)
        self.shelf, self.house_rules = Shelf(path), HouseRules(path)
        self.keys.take_over(path / ".seat-keys.json")
