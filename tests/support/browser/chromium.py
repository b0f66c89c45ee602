"""Finding a browser to test in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# Not localhost, where a browser offers APIs that plain http on a home network lacks.
HOST = "table.test"

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Each new window would start hidden pages of its own, which cost more than ours do.
UNWANTED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"]
# Our list replaces Playwright's, so it repeats those that our tests or a closed network need.
UNWANTED += [
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]
FLAGS = [
    f"--disable-features={','.join(UNWANTED)}",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
]


def find(playwright):
    """The one named by WAINSCOT_BROWSER, else one on PATH, else Playwright's own, else None."""
    if named := os.environ.get("WAINSCOT_BROWSER"):
        return shutil.which(named)
    if on_path := next(filter(None, map(shutil.which, NAMES)), None):
        return on_path
    own = Path(playwright.chromium.executable_path)
    if not own.exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    return str(own) if own.exists() else None
