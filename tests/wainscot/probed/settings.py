from wainscot.settings import *  # noqa: F403

ROOT_URLCONF = "tests.wainscot.probed.urls"
