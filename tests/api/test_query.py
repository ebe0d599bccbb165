"""A query parameter that a route does not know is an error, unless a gateway adds it."""

import pytest

from tests.support.contract import DOCUMENT, errors
from tests.support.hands import QUARTERED

V1_OPERATIONS = [
    (method, path)
    for path, methods in DOCUMENT["paths"].items()
    for method in methods
    if path.startswith("/v1/")
]


@pytest.mark.parametrize(("method", "path"), V1_OPERATIONS)
def test_every_v1_route_rejects_an_unknown_parameter(client, method, path):
    response = client.open(f"{path}?zone=5", method=method)
    assert errors(response)[0] == ("/zone", "unknown_field")
    assert "--ignore-parameters" in response.json["detail"]


@pytest.mark.parametrize("path", ["/healthz", "/openapi.json", "/metrics", "/docs", "/"])
def test_other_routes_ignore_the_query(client, path):
    assert client.get(f"{path}?zone=5").status_code == 200


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("/v1/audit?max_rake_pct=4", "Did you mean 'max_rake_percent'?"),
        ("/v1/showdown?hand=1234", "Did you mean 'hands'?"),
        ("/v1/showdown?Explain=true", "Did you mean 'explain'?"),
        ("/v1/showdown?id=7", "Send it in the body, at /id."),
        ("/v1/showdown?baord=2c3d8s", "Send it in the body, at /board."),
        ("/v1/showdown?players[0][hole]=As", "Send it in the body, at /players/N/hole."),
        ("/v1/high?turn=5h", "This route takes explain."),
        ("/v1/blinds?explain=true", "This route takes no parameters."),
        ("/v1/blinds?=1", "This route takes no parameters."),
        ("/v1/blinds?a%0Ab=1", "/a\\nb is not a query parameter."),
    ],
)
def test_the_nearest_parameter_or_field_is_suggested(client, url, advice):
    assert advice in client.post(url, json={}).json["detail"]


def test_unknown_and_invalid_parameters_are_reported_together(client):
    response = client.get("/v1/high?board=2c3d&hoel=As4sKc9h&key=1")
    assert errors(response) == [
        ("/hoel", "unknown_field"),
        ("/board", "card_count"),
        ("/hole", "missing"),
    ]


def test_very_many_unknown_parameters_get_a_short_error(client):
    response = client.get("/v1/deal?" + "&".join(f"p{n}" for n in range(1000)))
    assert "Only the first 20 errors" in response.json["detail"]


@pytest.mark.parametrize(
    "name", ["key", "API_KEY", "apiKey", "api-key", "Subscription-Key", "access_token", "_"]
)
def test_a_gateways_parameters_are_ignored_in_any_case(client, name):
    assert (
        client.get(f"/v1/deal?seed=7&{name}=1&{name}=2").json == client.get("/v1/deal?seed=7").json
    )


def test_the_setting_replaces_the_ignored_names_but_hides_no_real_parameter(client, monkeypatch):
    monkeypatch.setitem(client.application.config, "IGNORED_PARAMETERS", {"id", "explain"})
    assert "explanation" in client.post("/v1/showdown?ID=7&explain=true", json=QUARTERED).json
    assert errors(client.post("/v1/showdown?key=1", json=QUARTERED)) == [("/key", "unknown_field")]
