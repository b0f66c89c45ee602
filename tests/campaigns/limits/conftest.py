from tests.campaigns.limits.rationing import rationing  # noqa: F401
