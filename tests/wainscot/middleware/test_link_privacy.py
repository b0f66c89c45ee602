from campaigns.links import issue_link


def test_whatever_a_link_answers_is_kept_from_caches_indexes_and_other_sites(client, table, gm):
    invite, private = f"/join/{table.campaign.invite_token}", f"/seat/{issue_link(gm.seat)}"
    paths = [f"{invite}/", f"{invite}/again/", f"{private}/", private, f"{private}/x", "/join/x/"]

    responses = [client.get(path) for path in paths]

    assert [response.status_code for response in responses] == [200, 200, 200, 301, 404, 404]
    for response in responses:
        assert "no-store" in response["Cache-Control"]
        assert "noindex" in response["X-Robots-Tag"]
        assert response["Referrer-Policy"] == "same-origin"
    assert "X-Robots-Tag" not in client.get("/")
