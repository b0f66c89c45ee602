"""The real settings, kept away from the developer's own data folder."""

import atexit
import os
import shutil
import tempfile

for name in ("DEBUG", "HOST_PASSWORD", "POOL_SIZE", "PROXIES", "SECRET_KEY", "URL", "WORKERS"):
    os.environ.pop(f"WAINSCOT_{name}", None)
os.environ["WAINSCOT_DATA_DIR"] = tempfile.mkdtemp(prefix="wainscot-tests-")
atexit.register(shutil.rmtree, os.environ["WAINSCOT_DATA_DIR"], ignore_errors=True)
# In the environment, so that the servers which tests start inherit it.
os.environ["WAINSCOT_RATE_LIMITS"] = "off"

from wainscot.settings import *  # noqa: E402, F403
from wainscot.settings import DATABASES, STATIC_ROOT, WAINSCOT_DATA_DIR  # noqa: E402

# A file, not memory: threads and real server processes share it.
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["TEST"] = {"NAME": str(WAINSCOT_DATA_DIR / "test.sqlite3")}

STATIC_ROOT.mkdir()
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
