"""The password that a host may ask of whoever wants a new campaign."""

from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext_lazy as _

from campaigns.limits import rates


class HostPasswordForm(forms.Form):
    password = forms.CharField(
        label=_("Host’s password"),
        help_text=_("For a new campaign or a demo on this server. Players need only an invite."),
        required=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self._session = request.session

    @property
    def is_asked(self) -> bool:
        return bool(settings.WAINSCOT_HOST_PASSWORD) and not _is_right(
            self._session.get("host", "")
        )

    def admits(self) -> bool:
        """Remembers a browser that gives the right password. Many wrong ones raise `NotNow`."""
        if not self.is_valid():
            return False
        if not self.is_asked:
            return True
        if not (given := self.cleaned_data["password"]):
            self.add_error("password", _("Ask whoever runs this server for its password."))
            return False
        # Counted before it is checked, so that guesses sent all at once are each counted.
        rates.PASSWORDS.spend()
        if not _is_right(_keyed_hash(given)):
            self.add_error("password", _("That is not this server’s password."))
            return False
        rates.PASSWORDS.refund()
        self._session["host"] = _keyed_hash(given)
        return True


def _keyed_hash(password: str) -> str:
    """For the cookie, which can be read. Without the secret key it is no help in guessing."""
    return salted_hmac("host's password", password.strip(), algorithm="sha256").hexdigest()


def _is_right(hashed: str) -> bool:
    return constant_time_compare(hashed, _keyed_hash(settings.WAINSCOT_HOST_PASSWORD))
