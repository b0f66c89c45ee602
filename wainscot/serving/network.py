"""This computer's addresses on the local network."""

from ipaddress import IPv4Address

import ifaddr


def lan_addresses() -> list[str]:
    """Likeliest first: home routers hand out 192.168, and containers tend to use 172."""
    found = [
        IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: {192: 0, 10: 1}.get(ip.packed[0], 2))
    return [str(ip) for ip in usable]
