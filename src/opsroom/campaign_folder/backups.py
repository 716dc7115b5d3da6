"""A copy of each campaign as it stood at the end of each of its last few days of play."""

import os
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

from opsroom.campaign_folder.campaigns import Campaigns
from opsroom.campaign_folder.registry import Entry, Registry
from opsroom.engine.errors import OpsroomError
from opsroom.saves import SUFFIX
from opsroom.saves.copying import copy_whole


class Backups:
    def __init__(self, campaigns: Campaigns, registry: Registry, days_kept: int) -> None:
        self._campaigns, self._days_kept = campaigns, days_kept
        self.directory = registry.directory / "backups"

    def of(self, entry: Entry) -> dict[date, Path]:
        """A campaign's backups by the day of play, the latest first."""
        files = sorted(self._directory_of(entry).glob(f"????-??-??{SUFFIX}"), reverse=True)
        return {date.fromisoformat(path.stem): path for path in files}

    def refresh_all(self) -> None:
        for path in self._campaigns.paths().values():
            self.refresh(path)

    def refresh(self, path: Path) -> None:
        """Copy a campaign that has changed. A file that is damaged leaves its backups alone."""
        with self._campaigns.lock, suppress(OpsroomError, OSError):
            entry, played = self._campaigns.entry(path), path.stat()
            backup = self._directory_of(entry) / f"{date.fromtimestamp(played.st_mtime)}{SUFFIX}"
            if backup.exists() and backup.stat().st_mtime_ns == played.st_mtime_ns:
                return
            with self._campaigns.scratch("backup") as draft:
                copy_whole(path, draft)
                os.utime(draft, ns=(played.st_atime_ns, played.st_mtime_ns))
                backup.parent.mkdir(parents=True, exist_ok=True)
                draft.replace(backup)
            for old in list(self.of(entry).values())[self._days_kept :]:
                old.unlink()

    def delete(self, entry: Entry) -> None:
        shutil.rmtree(self._directory_of(entry), ignore_errors=True)

    def _directory_of(self, entry: Entry) -> Path:
        return self.directory / str(entry.id)
