"""The folder of campaigns, and the keys to their seats. A campaign's name is that of its file."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from opsroom import api
from opsroom.engine.errors import BadFile, NotAllowed, OpsroomError, unknown
from opsroom.engine.view import View
from opsroom.engine.viewer import SPECTATOR
from opsroom.saves import SUFFIX, expect_a_fair_size
from opsroom.web.keys import Keyring, SeatKey

_LONGEST_NAME = 60
# What Windows refuses is refused everywhere, so that a campaign can move between laptops.
_UNFIT = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)


@dataclass(frozen=True)
class Listed:
    name: str
    saved: datetime
    view: View | None = None
    trouble: str = ""
    """Why there is no view."""


class Shelf:
    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadFile(f"Cannot keep campaigns in {folder}: {error.strerror}.") from error
        self.folder = folder
        self._keyring = Keyring(folder)

    def paths(self) -> dict[str, Path]:
        return {path.stem: path for path in self.folder.glob(f"*{SUFFIX}") if path.is_file()}

    def listing(self) -> list[Listed]:
        """The last played comes first."""
        return sorted(map(_listed, self.paths().values()), key=lambda each: each.saved)[::-1]

    def path_for_new(self, name: str) -> Path:
        name = " ".join(name.split())
        if not 0 < len(name) <= _LONGEST_NAME:
            raise BadFile(f"Give the campaign a name of 1 to {_LONGEST_NAME} characters.")
        if unfit := _UNFIT.search(name):
            raise BadFile(f"The name is also the file's, which cannot have {unfit[0]!r} there.")
        if self._is_taken(name):
            raise BadFile(f"There is already a campaign called {name}. Choose another name.")
        return self.folder / f"{name}{SUFFIX}"

    def take_in(self, name: str, content: bytes) -> Path:
        """It gets its name only once it has been seen to open, and never replaces another."""
        name = _UNFIT.sub("", name).strip()[: _LONGEST_NAME - 5] or "Campaign"
        with TemporaryDirectory(dir=self.folder, prefix=".") as folder:
            (trial := Path(folder, f"{name}{SUFFIX}")).write_bytes(content)
            try:
                expect_a_fair_size(trial)
                with api.open_campaign(trial) as campaign:
                    campaign.show()
                    campaign.log()
            except BadFile as error:
                raise BadFile(str(error).replace(str(trial), trial.name)) from error
            return trial.rename(self.path_for_new(self.free_name(name)))

    def free_name(self, wanted: str) -> str:
        numbered = (f"{wanted} {number}" for number in range(2, len(self.paths()) + 3))
        return next(name for name in (wanted, *numbered) if not self._is_taken(name))

    def keys_to(self, path: Path) -> dict[SeatKey, str]:
        """The key to each seat of a campaign, and the seat's name."""
        with api.open_campaign(path) as campaign:
            names = campaign.show(seat=SPECTATOR, brief=True).seat_names | {SPECTATOR: "Spectators"}
            keys = self._keyring.for_seats(path.stem, campaign.fingerprint, names)
        return {key: names[key.seat] for key in keys}

    def change_key(self, path: Path, seat: str, secret: str | None) -> SeatKey:
        keys = {key.seat: key for key in self.keys_to(path)}
        if seat not in keys:
            raise NotAllowed(unknown("seat", seat, keys))
        return self._keyring.change(keys[seat], secret)

    def key_for(self, secret: str) -> SeatKey | None:
        key = self._keyring.find(secret)
        path = self.paths().get(key.campaign) if key else None
        return key if key and path and _fingerprint(path) == key.fingerprint else None

    def still_opens(self, key: SeatKey | None) -> bool:
        """None is the host's, which cannot be revoked."""
        return key is None or self._keyring.find(key.secret or "") is not None

    def has_given_out_keys(self, path: Path) -> bool:
        known = self._keyring.fingerprints(path.stem)
        return bool(known) and _fingerprint(path) in known

    def _is_taken(self, name: str) -> bool:
        return name.casefold() in (each.casefold() for each in self.paths())


def _fingerprint(path: Path) -> str:
    with api.open_campaign(path) as campaign:
        return campaign.fingerprint


def _listed(path: Path) -> Listed:
    saved = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        with api.open_campaign(path) as campaign:
            return Listed(path.stem, saved, campaign.show(seat=SPECTATOR, brief=True))
    except OpsroomError as error:
        return Listed(path.stem, saved, trouble=str(error))
