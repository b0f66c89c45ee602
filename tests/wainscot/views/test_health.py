from unittest.mock import patch

from django.db import OperationalError

from campaigns.models import Campaign


def test_a_healthy_server_says_so_and_sets_no_cookie(client, db):
    response = client.get("/healthz")

    assert (response.status_code, response.text) == (200, "ok\n")
    assert "no-store" in response["Cache-Control"]
    assert not response.cookies


def test_a_server_without_its_database_is_unhealthy(client):
    with patch.object(Campaign.objects, "exists", side_effect=OperationalError):
        assert client.get("/healthz").status_code == 503
