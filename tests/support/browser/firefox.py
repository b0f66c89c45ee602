"""A stock Firefox, driven over WebDriver BiDi. Playwright wants a patched build of its own."""

import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count

from django.conf import settings
from websockets.sync.client import connect

from tests.support.browser.chromium import HOST
from tests.support.waiting import PATIENCE, until

PREFERENCES = {
    "network.dns.localDomains": HOST,
    "network.proxy.type": 0,
    "dom.security.https_first": False,
    "ui.prefersReducedMotion": 1,
    # It has nobody to talk to but the test's server.
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.native_https_query": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def find():
    return shutil.which("firefox-esr") or shutil.which("firefox")


@contextmanager
def launch(path, profile):
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    output = profile / "output.txt"
    command = [path, "--headless", "--no-remote", "--profile", profile]
    # The second lets the preferences take away its server of remote settings.
    environment = {"HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with ExitStack() as stack:
        sink = stack.enter_context(output.open("w"))
        process = subprocess.Popen(
            [*command, "--remote-debugging-port", "0", "about:blank"],
            env=os.environ | environment,
            stdout=sink,
            stderr=sink,
        )
        stack.callback(process.wait)
        stack.callback(process.terminate)
        address = until(lambda: re.search(r"listening on (ws://\S+)\n", output.read_text()))[1]
        line = connect(f"{address}/session", proxy=None, max_size=None, open_timeout=PATIENCE)
        yield Firefox(stack.enter_context(line))


class Firefox:
    def __init__(self, socket):
        self.socket, self.numbers, self.complaints = socket, count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE)))["type"] == "event":
            if message["params"]["level"] in ("error", "warn"):
                self.complaints.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, person, url, width=1366, height=900):
        cookie = person.client.cookies[settings.SESSION_COOKIE_NAME]
        value = {"type": "string", "value": cookie.value}
        self.send("storage.setCookie", cookie={"name": cookie.key, "value": value, "domain": HOST})
        tab = Tab(self, self.send("browsingContext.create", type="window")["context"])
        tab.send("browsingContext.setViewport", viewport={"width": width, "height": height})
        tab.send("browsingContext.navigate", url=url, wait="complete")
        tab.expect("#signal[data-state=live]")
        return tab


class Tab:
    def __init__(self, firefox, context):
        self.firefox, self.context = firefox, context

    def send(self, method, **params):
        return self.firefox.send(method, context=self.context, **params)

    def evaluate(self, expression):
        reply = self.firefox.send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self.context},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def expect(self, selector):
        """Wait for it, and return its centre."""
        element = f"document.querySelector({json.dumps(selector)})"
        box = until(lambda: self.evaluate(f"{element}?.getBoundingClientRect()"))
        return {"x": round(box["x"] + box["width"] / 2), "y": round(box["y"] + box["height"] / 2)}

    def point(self, pointer, *actions):
        source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
        self.send("input.performActions", actions=[{**source, "actions": actions}])

    def drag(self, start, end, pointer="mouse"):
        self.point(
            pointer,
            {"type": "pointerMove", **self.expect(start)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerMove", "duration": 100, **self.expect(end)},
            {"type": "pointerUp", "button": 0},
        )
