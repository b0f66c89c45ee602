"""Turning rates on for one test, on a clock that moves only when it is told to."""

import pytest

from campaigns.limits import rates
from campaigns.limits.rates import Allowance
from tests.support.reading import words

RATES = {name: each for name, each in vars(rates).items() if isinstance(each, rates.Rate)}


class Rationing:
    def __init__(self, monkeypatch):
        self.monkeypatch, self.now = monkeypatch, 0
        monkeypatch.setattr(rates, "monotonic", lambda: self.now)
        for rate in RATES.values():
            self.allow(rate, rate.browser.most, address=rate.address.most)

    def allow(self, rate, browser, *, address=1000):
        self.monkeypatch.setattr(rate, "browser", Allowance(browser, rate.seconds))
        self.monkeypatch.setattr(rate, "address", Allowance(address, rate.seconds))


@pytest.fixture
def rationing(db, monkeypatch, settings):
    settings.WAINSCOT_RATE_LIMITS = True
    return Rationing(monkeypatch)


def too_fast(response):
    assert response.status_code == 429
    assert int(response["Retry-After"]) > 0
    return words(response)
