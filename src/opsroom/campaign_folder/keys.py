"""The keys that open the web app: the host's, and one to each seat of each campaign."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from opsroom import api
from opsroom.campaign_folder.campaigns import Campaigns
from opsroom.campaign_folder.names import name_of
from opsroom.campaign_folder.registry import Entry, Registry
from opsroom.engine.errors import NotAllowed, OpsroomError, unknown
from opsroom.engine.play.viewer import SPECTATOR

_KEY_BYTES = 16


@dataclass(frozen=True)
class SeatKey:
    file: Path
    seat: str
    secret: str | None
    """The seat's secret, or None once it is revoked."""

    @property
    def campaign(self) -> str:
        return name_of(self.file)

    @property
    def path(self) -> str:
        return f"/seat/{self.secret}"


@dataclass(frozen=True)
class _KeyInJson:
    campaign: str
    fingerprint: str
    seat: str
    secret: str | None


def new_secret() -> str:
    return secrets.token_urlsafe(_KEY_BYTES)


def fits(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


class Keys:
    def __init__(self, campaigns: Campaigns, registry: Registry) -> None:
        self._campaigns = campaigns
        self._registry = registry

    def host(self) -> str:
        """The host's key, which is made when it is first needed and then kept."""
        while not (rows := self._registry.run("SELECT secret FROM host_key")):
            self._registry.run("INSERT OR IGNORE INTO host_key VALUES (1, ?)", new_secret())
        return str(rows[0][0])

    def change_host(self, secret: str) -> str:
        self._registry.run("INSERT OR REPLACE INTO host_key VALUES (1, ?)", secret)
        return secret

    def to_seats(self, path: Path) -> dict[SeatKey, str]:
        """The key to each seat, with the seat's name. One that was revoked stays revoked."""
        with api.open_campaign(path) as campaign:
            names = campaign.show(seat=SPECTATOR, brief=True).seat_names | {SPECTATOR: "Spectators"}
            holders = campaign.seat_fingerprints()
        self._campaigns.set_shared(path)
        entry, keys = self._campaigns.entry(path), {}
        for seat, name in names.items():
            whose = entry.id, seat, holders[seat]
            self._add(whose, new_secret())
            query = "SELECT secret FROM seat_keys WHERE (campaign, seat, holder) = (?, ?, ?)"
            keys[SeatKey(path, seat, self._registry.run(query, *whose)[0][0])] = name
        return keys

    def change(self, path: Path, seat: str, secret: str | None) -> SeatKey:
        keys = {key.seat: key for key in self.to_seats(path)}
        if seat not in keys:
            raise NotAllowed(unknown("seat", seat, keys))
        whose = self._campaigns.entry(path).id, seat, _holders(path)[seat]
        self._registry.run("INSERT OR REPLACE INTO seat_keys VALUES (?, ?, ?, ?)", *whose, secret)
        return replace(keys[seat], secret=secret)

    def call_in(self, path: Path) -> None:
        """Shut every link to a campaign, which is played on one screen from now on."""
        entry = self._campaigns.entry(path)
        self._registry.run("DELETE FROM seat_keys WHERE campaign = ?", entry.id)
        self._campaigns.set_shared(path, False)

    def are_out(self, campaign: int) -> bool:
        return bool(self._registry.run("SELECT 1 FROM seat_keys WHERE campaign = ?", campaign))

    def find(self, secret: str) -> SeatKey | None:
        """The seat that a secret opens, so long as the player it was given to still has it."""
        for entry, seat, holder, known in self._registry.seat_keys():
            if fits(secret, known) and (path := self._file_with(entry, seat, holder)):
                return SeatKey(path, seat, secret)
        return None

    def _file_with(self, entry: Entry, seat: str, holder: str) -> Path | None:
        """That campaign's file, if it is in the folder and the seat still has that holder."""
        for path in self._campaigns.places_of(entry):
            with api.open_campaign(path) as campaign:
                if campaign.fingerprint == entry.fingerprint:
                    return path if campaign.seat_fingerprints().get(seat) == holder else None
        return None

    def is_current(self, secret: str) -> bool:
        """Whether a key that has opened something is still neither revoked nor replaced."""
        query = (
            "SELECT 1 FROM seat_keys WHERE secret = ? UNION SELECT 1 FROM host_key WHERE secret = ?"
        )
        return bool(self._registry.run(query, secret, secret))

    def take_over(self, json_file: Path) -> None:
        """Move in the links from the file that held them beside campaigns of format 1."""
        try:
            keys = TypeAdapter(list[_KeyInJson]).validate_json(json_file.read_bytes())
        except (FileNotFoundError, ValidationError):
            return
        paths = self._campaigns.paths()
        for key in keys:
            # A file that was renamed by hand is found by its fingerprint.
            named = [paths[key.campaign]] if key.campaign in paths else list(paths.values())
            for path in named:
                if (entry := self._campaigns.entry(path)).fingerprint == key.fingerprint:
                    with suppress(OpsroomError, KeyError):
                        self._add((entry.id, key.seat, _holders(path)[key.seat]), key.secret)
                    self._campaigns.set_shared(path)
                    break
        json_file.unlink(missing_ok=True)

    def _add(self, whose: tuple[int, str, str], secret: str | None) -> None:
        self._registry.run("INSERT OR IGNORE INTO seat_keys VALUES (?, ?, ?, ?)", *whose, secret)


def _holders(path: Path) -> dict[str, str]:
    with api.open_campaign(path) as campaign:
        return campaign.seat_fingerprints()
