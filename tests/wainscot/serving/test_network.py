from types import SimpleNamespace

import ifaddr

from wainscot.serving.network import lan_addresses


def test_home_networks_come_first_and_unreachable_addresses_are_left_out(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "10.0.0.5", "192.168.1.9"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in found])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])

    assert lan_addresses() == ["192.168.1.9", "10.0.0.5", "172.17.0.1"]
