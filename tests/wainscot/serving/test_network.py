import ifaddr
import pytest

from wainscot.serving.network import lan_addresses


def found_among(monkeypatch, *adapters):
    made_up = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: made_up)
    return lan_addresses()


def test_home_networks_come_first_and_unreachable_addresses_are_left_out(monkeypatch):
    ips = ["127.0.0.1", "172.20.0.1", ("fe80::1", 0, 2), "169.254.3.4", "10.0.0.5", "192.168.1.9"]

    found = found_among(monkeypatch, *(("eth0", ip) for ip in ips))

    assert found == ["192.168.1.9", "10.0.0.5", "172.20.0.1"]


@pytest.mark.parametrize(
    "virtual",
    [
        ("vboxnet0", "192.168.56.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("VirtualBox Host-Only Ethernet Adapter #2", "192.168.57.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.208.1"),
        ("vmnet1", "192.168.14.1"),
        ("virbr0", "192.168.122.1"),
        ("bridge100", "192.168.64.1"),
        ("br-5f3a9c", "192.168.16.1"),
        ("docker0", "172.17.0.1"),
        ("utun4", "10.8.0.2"),
        ("wg0", "10.2.0.2"),
        ("tailscale0", "100.101.5.9"),
    ],
)
@pytest.mark.parametrize(
    "real", [("wlp3s0", "10.0.0.5"), ("Intel(R) Wi-Fi 6 AX201", "172.20.10.2"), ("br0", "10.1.1.4")]
)
def test_a_real_adapter_comes_before_a_virtual_one(monkeypatch, virtual, real):
    assert found_among(monkeypatch, virtual, real) == [real[1], virtual[1]]
