"""This computer's addresses, from its list of interfaces. Nothing is sent to find them."""

import re
from ipaddress import IPv4Address
from typing import Final

import ifaddr

LOOPBACK: Final = "127.0.0.1"
# Containers, virtual machines and tunnels, none of which a phone is on.
_VIRTUAL: Final = re.compile(
    r"^(docker|br-|bridge|veth|vir|vm|vbox|lx|cni|tun|tap|utun|wg|zt)|virtual|vpn|tailscale|tunnel",
    re.IGNORECASE,
)


def local_addresses() -> list[str]:
    """The likeliest to be a home network's first. None that the internet can reach."""
    found = {
        IPv4Address(ip.ip): bool(_VIRTUAL.search(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    usable = [it for it in found if not (it.is_global or it.is_loopback or it.is_unspecified)]
    usable.sort(key=lambda it: (it.is_link_local, found[it], it.packed[:2] != bytes([192, 168])))
    return [*map(str, usable), LOOPBACK]
