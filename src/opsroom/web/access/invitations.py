"""The link to each seat, at an address that phones in the room can reach."""

from dataclasses import dataclass
from pathlib import Path

import segno
from fastapi import Request

from opsroom.campaign_folder import Folder
from opsroom.web.hosting import hosting, own


@dataclass(frozen=True)
class Invitation:
    seat: str
    name: str
    link: str | None
    """The link is None while the seat's key is revoked."""

    @property
    def code(self) -> segno.QRCode:
        assert self.link
        return segno.make_qr(self.link)


def invitations(folder: Folder, path: Path, origin: str) -> list[Invitation]:
    return [
        Invitation(key.seat, name, origin + key.path if key.secret else None)
        for key, name in folder.keys.to_seats(path).items()
    ]


def origins(request: Request) -> list[str]:
    """The beginnings that links can have. Until phones are let in, only the host's own is known."""
    if public := hosting().public_origin:
        return [public + own("")]
    own_address, port = request.scope["server"]
    addresses = request.app.state.phones.addresses() or [own_address]
    return [f"http://{address}:{port}" for address in addresses]
