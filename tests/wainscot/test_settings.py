import pytest


@pytest.mark.parametrize("path", ["/", "/nowhere/"])
def test_pages_carry_the_security_headers(client, db, path):
    response = client.get(path)

    assert set(response["Content-Security-Policy"].split("; ")) == {
        "default-src 'self'",
        "style-src-attr 'unsafe-inline'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    }
    assert response["Referrer-Policy"] == "same-origin"
    assert response["X-Content-Type-Options"] == "nosniff"


def test_plain_http_gets_nothing_that_needs_https(client, db):
    response = client.get("/")

    assert response.status_code == 200
    assert "Strict-Transport-Security" not in response
    assert "Cross-Origin-Opener-Policy" not in response
    assert not any(cookie["secure"] for cookie in response.cookies.values())


def test_the_seat_cookie_is_hidden_from_scripts_and_lasts_a_year(client, db, settings):
    cookie = client.get("/").cookies[settings.SESSION_COOKIE_NAME]

    assert cookie["httponly"]
    assert cookie["samesite"] == "Lax"
    assert cookie["max-age"] >= 365 * 24 * 60 * 60
