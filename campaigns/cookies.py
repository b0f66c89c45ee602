"""The session cookie, which identifies a browser.

Browsers send a cookie to every port of a host, so the settings name it after the secret key. A
cookie that this server cannot read is never overwritten, and still works on its own server.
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
        """Unlike Django's, it never replaces a cookie that is unreadable or seems too old."""
        try:
            contents: dict[str, Any] = signing.loads(
                self.session_key or "", salt=signed_cookies.__name__
            )
        except signing.BadSignature:
            return {}
        return contents


def session_in(cookies: Mapping[str, str]) -> Session:
    """Falls back on version 1's cookie, so that browsers keep their seats after an upgrade."""
    session = Session(cookies.get(settings.SESSION_COOKIE_NAME))
    if "browser" not in session and (earlier := Session(cookies.get(_SHARED_NAME)).load()):
        session.update(earlier)
    return session


class Sessions(SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = session_in(request.COOKIES)
