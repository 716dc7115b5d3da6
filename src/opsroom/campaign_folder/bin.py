"""The bin. Whatever is removed from the folder, or replaced by a backup, waits here."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from pathlib import Path

from opsroom.campaign_folder.backups import Backups
from opsroom.campaign_folder.campaigns import Campaigns, move
from opsroom.campaign_folder.registry import Entry, Registry
from opsroom.engine.errors import NotAllowed, unknown
from opsroom.saves import SUFFIX
from opsroom.saves.copying import copy_whole


@dataclass(frozen=True)
class Binned:
    id: int
    name: str
    removed: datetime | None
    """None if its file left the folder by other means, and only its backups are here."""


class Bin:
    def __init__(self, campaigns: Campaigns, backups: Backups, registry: Registry) -> None:
        self._campaigns = campaigns
        self._backups = backups
        self._registry = registry

    def contents(self) -> list[Binned]:
        """The campaigns in the bin, with the last to be removed first."""
        entries = sorted(self._entries().values(), key=lambda each: each.binned or "", reverse=True)
        return [
            Binned(each.id, each.name, datetime.fromisoformat(each.binned) if each.binned else None)
            for each in entries
        ]

    def put(self, path: Path) -> None:
        """Put a campaign in the bin. Its links are shut until it is restored."""
        with self._campaigns.lock:
            self._file_away(path, self._campaigns.entry(path))

    def restore(self, number: int) -> Path:
        """Bring a campaign back, with a number after its name if another has taken that."""
        with self._campaigns.lock:
            entry = self._entry(number)
            name = self._campaigns.free_name(entry.name)
            target = self._campaigns.path_for_new(name)
            with self._campaigns.scratch("restored") as draft:
                if not entry.binned:
                    copy_whole(next(iter(self._backups.of(entry).values())), draft)
                move(self._file_of(entry) if entry.binned else draft, target)
            self._registry.save(replace(entry, name=name, binned=None))
        return target

    def delete(self, number: int) -> None:
        """Delete a campaign in the bin for good, with its backups."""
        with self._campaigns.lock:
            entry = self._entry(number)
            self._file_of(entry).unlink(missing_ok=True)
            self._backups.delete(entry)
            self._registry.forget(entry)

    def replace_with_backup(self, path: Path, day: date) -> None:
        """The backup takes the campaign's name and links, and the campaign as it was comes here."""
        with self._campaigns.lock, self._campaigns.scratch("restored") as draft:
            entry = self._campaigns.entry(path)
            if day not in (backups := self._backups.of(entry)):
                raise NotAllowed(unknown("backup", str(day), map(str, backups)))
            copy_whole(backups[day], draft)
            replaced = self._registry.add(entry.name, entry.fingerprint, is_shared=entry.is_shared)
            self._file_away(path, replaced)
            move(draft, path)

    def _file_away(self, path: Path, entry: Entry) -> None:
        self._file_of(entry).parent.mkdir(exist_ok=True)
        move(path, self._file_of(entry))
        self._registry.save(replace(entry, binned=datetime.now().astimezone().isoformat()))

    def _entries(self) -> dict[int, Entry]:
        present = {self._campaigns.entry(path).id for path in self._campaigns.paths().values()}
        gone = (each for each in self._registry.entries() if each.id not in present)
        return {each.id: each for each in gone if each.binned or self._backups.of(each)}

    def _entry(self, number: int) -> Entry:
        if not (entry := self._entries().get(number)):
            raise NotAllowed("That campaign is no longer in the bin.")
        return entry

    def _file_of(self, entry: Entry) -> Path:
        return self._registry.directory / "bin" / f"{entry.id}{SUFFIX}"
