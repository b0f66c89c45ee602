"""The cookie that names a browser.

Browsers send a cookie to every port of a host, so the settings name it after the secret key.
One that this server cannot read is then never written to, and works again where it belongs.
"""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends import signed_cookies
from django.contrib.sessions.middleware import SessionMiddleware
from django.core import signing
from django.http import HttpRequest

# Version 1 gave every server's cookie this name. It is read, and never written.
_SHARED_NAME = "wainscot_session"


class Session(signed_cookies.SessionStore):
    def load(self) -> dict[str, Any]:
        """Django's would replace a cookie that it cannot read, or that a wrong clock makes old."""
        try:
            contents: dict[str, Any] = signing.loads(
                self.session_key or "", salt=signed_cookies.__name__
            )
        except signing.BadSignature:
            return {}
        return contents


def session_in(cookies: Mapping[str, str]) -> Session:
    session = Session(cookies.get(settings.SESSION_COOKIE_NAME))
    if "browser" not in session and (earlier := Session(cookies.get(_SHARED_NAME)).load()):
        session.update(earlier)
    return session


class Sessions(SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = session_in(request.COOKIES)
