"""This machine's addresses on the room's network."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(vboxnet|virbr|vmnet|docker|br-|veth|lx[cd]br|u?tun|tap|wg|zt)"
    r"|virtual|vmware|hyper-v|vpn|tailscale",
    re.IGNORECASE,
)
_GUEST_NETWORKS = IPv4Network("192.168.56.0/24"), IPv4Network("192.168.122.0/24")
"""Those that VirtualBox and libvirt make, whatever their adapters are called."""
_HOME_NETWORKS = IPv4Network("192.168.0.0/16")


def lan_addresses() -> list[str]:
    """This machine's addresses, read from its adapters, with the likeliest for the wifi first."""
    found = {
        IPv4Address(each.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    usable = (address for address in found if not address.is_loopback)
    return [str(each) for each in sorted(usable, key=lambda each: _unlikeliness(each, found[each]))]


def _unlikeliness(address: IPv4Address, adapter: str) -> tuple[bool, ...]:
    is_virtual = bool(_VIRTUAL.search(adapter)) or any(address in each for each in _GUEST_NETWORKS)
    return (
        address.is_link_local,
        is_virtual and not _WIRELESS.search(adapter),
        not address.is_private,
        not _WIRELESS.search(adapter),
        address not in _HOME_NETWORKS,
    )
