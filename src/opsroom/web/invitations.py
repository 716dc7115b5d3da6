"""The link to each seat, at an address that phones in the room can reach."""

from dataclasses import dataclass
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import segno
from fastapi import Request

from opsroom.web.shelf import Shelf


@dataclass(frozen=True)
class Invitation:
    seat: str
    name: str
    link: str | None
    """None while it is revoked."""

    @property
    def code(self) -> segno.QRCode:
        assert self.link
        return segno.make_qr(self.link)


def invitations(shelf: Shelf, path: Path, origin: str) -> list[Invitation]:
    return [
        Invitation(key.seat, name, origin + key.path if key.secret else None)
        for key, name in shelf.keys_to(path).items()
    ]


def origins(request: Request) -> list[str]:
    """Without `--lan`, the only one is that which the host himself came by."""
    own_address, port = request.scope["server"]
    return [
        f"http://{address}:{port}" for address in request.app.state.addresses() or [own_address]
    ]


def lan_addresses() -> list[str]:
    """Read from the machine's own adapters. Home and hotspot networks come first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [IPv4Address(each) for each in found if isinstance(each, str)]
    usable = (each for each in addresses if not each.is_loopback)
    return [str(each) for each in sorted(usable, key=_unlikeliness)]


def _unlikeliness(address: IPv4Address) -> tuple[bool, bool, bool]:
    return address.is_link_local, not address.is_private, not str(address).startswith("192.168.")
