"""The real site with a few more pages, which a server shows under `SETTINGS`."""

from contextlib import closing

SETTINGS = {"DJANGO_SETTINGS_MODULE": "tests.support.probed.settings"}


def address_seen(line, headers):
    with closing(line):
        line.request("GET", "/address/", headers=headers)
        return line.getresponse().read().decode()
