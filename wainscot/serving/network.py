"""This computer's addresses on the local network."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Adapters that lead to virtual machines, containers or a VPN. Linux and macOS give them short
# names, and Windows describes them.
_VIRTUAL_NAME = re.compile(
    r"^(br-|bridge1\d\d|cni|docker|flannel|incusbr|ipsec|lx[cd]br|mpqemubr|podman|ppp|tap|u?tun"
    r"|vboxnet|veth|virbr|vmnet|vnic|wg|zt)"
    r"|hamachi|hyper-v|loopback|nordlynx|parallels|tailscale|virtual|vmware|vpn|wintun|wireguard"
    r"|zerotier",
    re.IGNORECASE,
)
# What VirtualBox, libvirt, Docker and Parallels take unless told otherwise.
_VIRTUAL_NETWORKS = [
    IPv4Network(network)
    for network in ("192.168.56.0/24", "192.168.122.0/24", "172.17.0.0/16", "10.211.55.0/24")
]


def lan_addresses() -> list[str]:
    """Likeliest first: real adapters, and then the ranges that home routers hand out."""
    found = [
        (IPv4Address(ip.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda each: _unlikeliness(*each))
    return [str(ip) for ip, _ in found if not (ip.is_loopback or ip.is_link_local)]


def _unlikeliness(ip: IPv4Address, adapter: str) -> tuple[bool, bool, bool, int]:
    """A sort key that puts last the addresses that phones are least likely to reach."""
    return (
        bool(_VIRTUAL_NAME.search(adapter)),
        any(ip in network for network in _VIRTUAL_NETWORKS),
        not ip.is_private,
        {192: 0, 10: 1}.get(ip.packed[0], 2),
    )
