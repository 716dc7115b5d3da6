"""The campaign files in the folder, and which entry of the registry is whose."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock

from opsroom import api
from opsroom.campaign_folder import names
from opsroom.campaign_folder.registry import Entry, Registry
from opsroom.engine.errors import BadFile, OpsroomError
from opsroom.engine.play.view import View
from opsroom.engine.play.viewer import SPECTATOR
from opsroom.saves import SUFFIX, expect_a_fair_size
from opsroom.saves.copying import copy_whole, give_a_new_fingerprint


@dataclass(frozen=True)
class Listed:
    name: str
    saved: datetime
    view: View | None = None
    trouble: str = ""
    """Why there is no view."""


class Campaigns:
    def __init__(self, folder: Path, registry: Registry) -> None:
        self._folder = folder
        self._registry = registry
        self.lock = RLock()
        """Held while a file and its entry are changed together."""

    def paths(self) -> dict[str, Path]:
        """Each campaign's file by name, without the hidden ones that macOS puts beside them."""
        files = (path for path in self._folder.glob(f"[!.]*{SUFFIX}") if path.is_file())
        return {names.name_of(path): path for path in files}

    def listing(self) -> list[Listed]:
        """The campaigns, with the last played first."""
        return sorted(map(listed, self.paths().values()), key=lambda each: each.saved)[::-1]

    def path_for_new(self, name: str) -> Path:
        return self._folder / f"{names.checked(name, self.paths())}{SUFFIX}"

    def free_name(self, wanted: str) -> str:
        return names.nearest_free(wanted, self.paths())

    def entry(self, path: Path) -> Entry:
        """The entry of a campaign's file. It finds the file again if that was renamed by hand."""
        name, fingerprint = names.name_of(path), _fingerprint(path)
        with self.lock:
            entries = [each for each in self._registry.entries() if not each.binned]
            alike = [each for each in entries if fingerprint in (None, each.fingerprint)]
            if own := next((each for each in alike if each.name == name), None):
                return own
            if fingerprint and (astray := next(filterfalse(self._is_in_its_place, alike), None)):
                return self._registry.save(replace(astray, name=name))
            # A copy made by hand has the same secrets in it as the original.
            is_shared = any(each.is_shared for each in alike)
            return self._registry.add(name, fingerprint or "", is_shared=is_shared)

    def places_of(self, entry: Entry) -> Iterator[Path]:
        """The files that may be that campaign: the one of its name, then any renamed by hand."""
        paths = {} if entry.binned else self.paths()
        if entry.name in paths:
            yield paths[entry.name]
        yield from (path for path in paths.values() if self.entry(path).id == entry.id)

    def set_shared(self, path: Path, is_shared: bool = True) -> None:
        with self.lock:
            if (entry := self.entry(path)).is_shared != is_shared:
                self._registry.save(replace(entry, is_shared=is_shared))

    def rename(self, path: Path, name: str) -> Path:
        with self.lock:
            entry = self.entry(path)
            name = names.checked(name, self.paths().keys() - {entry.name})
            renamed = move(path, self._folder / f"{name}{SUFFIX}")
            self._registry.save(replace(entry, name=name))
        return renamed

    def copy(self, path: Path, name: str | None = None) -> Path:
        """The copy is a campaign of its own, with no links out."""
        with self.lock, self.scratch(path.stem) as draft:
            entry = self.entry(path)
            target = self.path_for_new(name or self.free_name(f"{entry.name} copy"))
            copy_whole(path, draft)
            give_a_new_fingerprint(draft)
            self.set_shared(move(draft, target), entry.is_shared)
        return target

    def take_in(self, name: str, content: bytes) -> Path:
        """Add an uploaded file, once it has been seen to open. It never replaces another."""
        with self.scratch(self.free_name(name)) as draft:
            draft.write_bytes(content)
            try:
                expect_a_fair_size(draft)
                with api.open_campaign(draft) as campaign:
                    campaign.show()
                    campaign.log()
            except BadFile as error:
                raise BadFile(str(error).replace(str(draft), draft.name)) from error
            give_a_new_fingerprint(draft)
            with self.lock:
                path = move(draft, self.path_for_new(self.free_name(name)))
                # Whoever opens it may be flying in it.
                self.set_shared(path)
        return path

    @contextmanager
    def scratch(self, name: str) -> Iterator[Path]:
        """A place on the same disk to make a file, so that it appears whole or not at all."""
        with TemporaryDirectory(dir=self._folder, prefix=".") as directory:
            yield Path(directory, f"{name}{SUFFIX}")

    def _is_in_its_place(self, entry: Entry) -> bool:
        path = self.paths().get(entry.name)
        return path is not None and _fingerprint(path) in (None, entry.fingerprint)


def move(source: Path, target: Path) -> Path:
    """Move a campaign's file, but never on to another."""
    try:
        with ExitStack() as on_failure:
            # The two are one file where the disk ignores case, and only the case is changing.
            if not (target.exists() and target.samefile(source)):
                target.touch(exist_ok=False)
                on_failure.callback(target.unlink)
            source.replace(target)
            on_failure.pop_all()
        # After a crash, the journal holds what SQLite needs to make the file whole again.
        with suppress(FileNotFoundError):
            Path(f"{source}-journal").replace(f"{target}-journal")
    except OSError as error:
        raise BadFile(f"Cannot move {source.name} to {target.name}: {error.strerror}.") from error
    return target


def listed(path: Path) -> Listed:
    name, saved = names.name_of(path), datetime.fromtimestamp(path.stat().st_mtime)
    try:
        with api.open_campaign(path) as campaign:
            return Listed(name, saved, campaign.show(seat=SPECTATOR, brief=True))
    except OpsroomError as error:
        return Listed(name, saved, trouble=str(error))


def _fingerprint(path: Path) -> str | None:
    """A campaign's fingerprint, or None if its file cannot be opened."""
    with suppress(OpsroomError), api.open_campaign(path) as campaign:
        return campaign.fingerprint
    return None
