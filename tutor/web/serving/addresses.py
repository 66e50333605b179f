"""Which of this computer's addresses the tablets are likeliest to reach."""

import re
import socket
from contextlib import suppress

import ifaddr

_TUNNEL = re.compile(
    r"vpn|tunnel|wireguard|wintun|tailscale|zerotier|anyconnect|pangp|fortinet|nordlynx|^(u?tun|tap|wg|ppp|ipsec|zt)",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"vmware|vmnet|virtualbox|vbox|hyper-v|vethernet|wsl|docker|parallels|^(br-|virbr|veth|lx[cd]br|vnic)",
    re.IGNORECASE,
)
#: Reserved for documentation, so that only the default route leads there.
_FAR_AWAY = ("192.0.2.1", 9)


def default_route_address() -> str | None:
    """Connecting a datagram socket sends nothing: the system only picks the address that it would send from."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None


def network_addresses() -> list[str]:
    """The best first. A VPN often takes the default route, but no tablet in the room is on it."""
    usual, ranks = default_route_address(), {}
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254.")):
                names = (adapter.nice_name, ip.nice_name)
                ranks[ip.ip] = (any(map(_TUNNEL.search, names)), ip.ip != usual, any(map(_VIRTUAL.search, names)))
    return sorted(ranks, key=ranks.__getitem__) or ["127.0.0.1"]
