from wainscot.settings import *  # noqa: F403

ROOT_URLCONF = "tests.support.probed.urls"
