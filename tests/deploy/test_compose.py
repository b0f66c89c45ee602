import re
from ipaddress import ip_address, ip_network

import pytest

from tests.support.deploy.files import DOCKERFILE, compose
from tests.support.server import CHECKOUT


def published(config):
    return {
        (port.get("host_ip", "*"), port["published"])
        for service in config["services"].values()
        if service.get("deploy", {}).get("replicas", 1)
        for port in service.get("ports", [])
    }


def test_with_no_settings_it_holds_one_port_on_loopback_and_no_secret():
    config = compose()
    environments = [service.get("environment", {}) for service in config["services"].values()]

    assert published(config) == {("127.0.0.1", "8000")}
    assert config["services"]["app"]["environment"]["WAINSCOT_URL"] == ""
    for name, value in (pair for each in environments for pair in each.items()):
        assert not (name.endswith(("PASSWORD", "KEY")) and value)


def test_the_domain_alone_adds_https():
    config = compose(WAINSCOT_DOMAIN="mice.example.org")
    app, caddy = config["services"]["app"], config["services"]["caddy"]

    assert published(config) == {("127.0.0.1", "8000"), ("*", "80"), ("*", "443")}
    assert app["environment"]["WAINSCOT_URL"] == "https://mice.example.org"
    assert caddy["environment"]["WAINSCOT_DOMAIN"] == "mice.example.org"


@pytest.mark.parametrize("settings", [{}, {"WAINSCOT_SUBNET": "10.9.8"}])
def test_the_app_trusts_an_address_that_only_caddy_can_have(settings):
    config = compose(**settings)
    trusted = config["services"]["app"]["environment"]["WAINSCOT_PROXIES"]
    (network,) = config["networks"]["default"]["ipam"]["config"]

    assert trusted == config["services"]["caddy"]["networks"]["default"]["ipv4_address"]
    assert ip_address(trusted) in ip_network(network["subnet"])
    assert ip_address(trusted) not in ip_network(network["ip_range"])


def test_every_setting_that_suits_a_container_reaches_the_app():
    source = "".join(
        (CHECKOUT / "wainscot" / name).read_text() for name in ("settings.py", "environment.py")
    )
    names = set(re.findall(r'"(WAINSCOT_\w+)"', source)) - {"WAINSCOT_DATA_DIR", "WAINSCOT_DEBUG"}
    settings = {name: name.lower() for name in names}

    assert "WAINSCOT_HOST_PASSWORD" in names
    assert settings.items() <= compose(**settings)["services"]["app"]["environment"].items()


def test_the_app_is_not_root_and_owns_the_folders_of_its_volumes():
    app = compose()["services"]["app"]
    owned = re.search(r"install --directory --owner wainscot .*", DOCKERFILE)[0].split()

    assert "user" not in app
    assert re.findall(r"^USER (.+)", DOCKERFILE, re.MULTILINE) == ["1000"]
    assert {volume["target"] for volume in app["volumes"]} <= set(owned)
