"""The keys to seats. They are kept beside the campaigns, so links outlast a restart."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Lock

from pydantic import TypeAdapter, ValidationError

from opsroom.engine.errors import BadFile

_FILE = ".seat-keys.json"
_KEY_BYTES = 16


@dataclass(frozen=True)
class SeatKey:
    campaign: str
    fingerprint: str
    """So that a new campaign under an old name does not open to the old links."""
    seat: str
    secret: str | None
    """None once it is revoked."""

    @property
    def path(self) -> str:
        return f"/seat/{self.secret}"


_KEYS = TypeAdapter(list[SeatKey])


def new_secret() -> str:
    return secrets.token_urlsafe(_KEY_BYTES)


def fits(given: str, secret: str | None) -> bool:
    return secret is not None and secrets.compare_digest(given.encode(), secret.encode())


class Keyring:
    def __init__(self, folder: Path) -> None:
        self._path = folder / _FILE
        self._lock = Lock()

    def find(self, secret: str) -> SeatKey | None:
        return next((key for key in self._read() if fits(secret, key.secret)), None)

    def fingerprints(self, campaign: str) -> set[str]:
        """Of the campaigns of that name to which keys have been made."""
        return {key.fingerprint for key in self._read() if key.campaign == campaign}

    def for_seats(self, campaign: str, fingerprint: str, seats: Iterable[str]) -> list[SeatKey]:
        """Makes any that have never been made. One that was revoked stays revoked."""
        with self._lock:
            keys = self._read()
            own = {
                k.seat: k for k in keys if (k.campaign, k.fingerprint) == (campaign, fingerprint)
            }
            wanted = [own.get(s) or SeatKey(campaign, fingerprint, s, new_secret()) for s in seats]
            if new := [key for key in wanted if key not in keys]:
                self._write(keys + new)
        return wanted

    def change(self, key: SeatKey, secret: str | None) -> SeatKey:
        changed = replace(key, secret=secret)
        with self._lock:
            others = [each for each in self._read() if replace(each, secret=secret) != changed]
            self._write([*others, changed])
        return changed

    def _read(self) -> list[SeatKey]:
        try:
            return _KEYS.validate_json(self._path.read_bytes())
        except FileNotFoundError:
            return []
        except ValidationError as error:
            raise BadFile(
                f"The seats' keys are damaged. Delete {_FILE}, and give out new links."
            ) from error

    def _write(self, keys: list[SeatKey]) -> None:
        draft = self._path.with_suffix(".new")
        draft.touch(mode=0o600)
        draft.write_bytes(_KEYS.dump_json(keys))
        draft.replace(self._path)
