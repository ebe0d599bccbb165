import json
import re
from datetime import datetime

import pytest
import yaml
from flask import url_for
from werkzeug.test import Client

import service
from service.server.app import build_app
from service.server.metrics import Metrics
from service.server.settings import AppSettings
from service.version import VERSION
from tests.support.contract import CheckedClient
from tests.support.hands import QUARTERED
from tests.support.servers import send

PREFLIGHT = {
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "content-type",
}


def client_with(trust_proxy=False, cors_origins=()):
    app = build_app(AppSettings(trust_proxy, cors_origins), Metrics())
    return CheckedClient(app, app.response_class)


@pytest.mark.parametrize(
    ("trusted", "prefix", "url"),
    [
        (False, "/poker", "/"),
        (True, "/poker", "/poker"),
        (True, "/poker/", "/poker"),
        (True, "//elsewhere.example", "/elsewhere.example"),
        (True, "/<b>\\", "/%3Cb%3E%5C"),
    ],
)
def test_a_forwarded_prefix_is_honoured_only_when_trusted(trusted, prefix, url):
    client, headers = client_with(trusted), {"X-Forwarded-Prefix": prefix}
    assert client.get("/openapi.json", headers=headers).json["servers"] == [{"url": url}]
    document = yaml.safe_load(client.get("/openapi.yaml", headers=headers).text)
    assert document["servers"] == [{"url": url}]


@pytest.mark.parametrize(
    ("listed", "origin", "allowed"),
    [
        ((), "https://a.example", False),
        (("https://a.example",), "https://a.example", True),
        (("https://a.example",), "https://a.example.net", False),
        (("https://a.example",), "https://a-example", False),
        (("http://[::1]:3000",), "http://[::1]:3000", True),
        (("*",), "https://b.example", True),
    ],
)
def test_cors_is_for_listed_origins_only(listed, origin, allowed):
    client, headers = client_with(cors_origins=listed), {"Origin": origin}
    for response in (
        client.options("/v1/showdown", headers=headers | PREFLIGHT),
        client.post("/v1/showdown", json=QUARTERED, headers=headers),
        client.post("/v1/showdown", json={}, headers=headers),
    ):
        assert response.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)
    assert "Access-Control-Allow-Origin" not in client.get("/metrics", headers=headers).headers


def test_a_request_is_one_json_line_without_its_cards(client, capfd):
    client.post("/v1/showdown?explain=true", json=QUARTERED, headers={"X-Request-ID": "hand-7"})
    line = json.loads(capfd.readouterr().out)
    assert datetime.fromisoformat(line.pop("time")).tzinfo
    assert line.pop("duration_ms") > 0
    assert line == {
        "level": "info",
        "request_id": "hand-7",
        "method": "POST",
        "route": "/v1/showdown",
        "status": 200,
    }


@pytest.mark.parametrize("sent", ["", "two words", '"}', "é", "x" * 129])
def test_a_request_id_is_made_unless_a_well_formed_one_is_sent(client, sent):
    made = {client.get("/x", headers={"X-Request-ID": sent}).headers["X-Request-ID"] for _ in "12"}
    assert len(made) == 2
    assert all(re.fullmatch("[0-9a-f]{32}", each) for each in made)


def test_labels_stay_bounded_whatever_is_requested():
    client = client_with()
    for n in range(20):
        client.get(f"/nothing/{n}")
        client.get(f"/static/{n}.js")
        client.open("/healthz", method=f"VERB{n}")
    client.get("/statics")
    metrics = client.get("/metrics").text
    assert sorted(re.findall("^http_requests_total(.*)", metrics, re.MULTILINE)) == [
        '{method="GET",route="/static/<name>",status="404"} 20.0',
        '{method="GET",route="unmatched",status="404"} 21.0',
        '{method="OTHER",route="/healthz",status="405"} 20.0',
    ]
    assert 'http_request_duration_seconds_bucket{le="0.00025"' in metrics


def test_head_has_the_headers_of_get_and_no_body(app):
    plain = Client(app)
    head, get = plain.head("/healthz"), plain.get("/healthz")
    assert (head.data, head.content_length) == (b"", len(get.data))


def test_trusted_hosts_are_honoured_when_they_are_set():
    app = build_app(AppSettings(trust_proxy=False, cors_origins=()), Metrics())
    app.config["TRUSTED_HOSTS"] = ["poker.example"]
    statuses = [
        Client(app).get("/healthz", f"http://{h}").status_code for h in ("poker.example", "x")
    ]
    assert statuses == [200, 400]


TRACE = "4bf92f3577b34da6a3ce929d0e0e4736"


@pytest.mark.parametrize(
    ("header", "logged"),
    [
        (f"00-{TRACE}-00f067aa0ba902b7-01", TRACE),
        (f"01-{TRACE}-00f067aa0ba902b7-01-more", TRACE),
        (f"00-{TRACE}-00f067aa0ba902b7-01-more", None),
        (f"ff-{TRACE}-00f067aa0ba902b7-01", None),
        (f"00-{'0' * 32}-00f067aa0ba902b7-01", None),
        (f"00-{TRACE}-{'0' * 16}-01", None),
        ('x","status":1', None),
    ],
)
def test_a_valid_trace_id_and_an_error_code_are_logged(client, capfd, header, logged):
    client.post("/v1/board", json={"board": "2c"}, headers={"traceparent": header})
    line = json.loads(capfd.readouterr().out)
    assert (line.get("trace_id"), line["error_code"]) == (logged, "card_count")


@pytest.mark.parametrize(
    "path", ["/docs/", "/static/lost.js", "/static/index.html", "/static/a/b", "/static/lib"]
)
def test_what_a_browser_may_be_sent_has_its_security_headers(client, path):
    headers = client.get(path).headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_flask_behaves_as_documented():
    app, closed = service.create_app(), []

    @app.after_request
    def watch(response):
        response.call_on_close(lambda: closed.append(True))
        response.headers["Link"] = url_for("system.check_health", _external=True)
        return response

    with app.test_client().get("/healthz", base_url="http://poker.example") as response:
        assert response.headers["Link"] == "http://poker.example/healthz"
    assert closed


@pytest.mark.parametrize("size", [3, 300], ids=["light", "heavy"])
def test_a_batchs_errors_are_in_the_log_and_the_metrics(server, size):
    def counts():
        metrics = send(server.port, "/metrics").body.decode()
        return dict(re.findall(r'^batch_showdowns_total{outcome="(\w+)"} (\d+)', metrics, re.M))

    before = counts()
    showdowns = [QUARTERED, {**QUARTERED, "board": "2c"}, *[0] * (size - 2)]
    assert send(server.port, "/v1/showdown/batch", {"showdowns": showdowns}).status == 200
    line = server.lines("stdout")[-1]
    assert (line["level"], line["refused"], line["error_code"]) == (
        "warning",
        size - 1,
        "card_count",
    )
    added = {outcome: int(count) - int(before[outcome]) for outcome, count in counts().items()}
    assert added == {"settled": 1, "refused": size - 1}


def test_the_metrics_name_the_release(client, server):
    for metrics in (client.get("/metrics").text, send(server.port, "/metrics").body.decode()):
        assert f'omaha_hilo_build_info{{version="{VERSION}"}} 1.0' in metrics
        assert "heavy_requests_running 0.0" in metrics


@pytest.mark.parametrize(
    ("path", "advice"),
    [
        ("/v1/showdowns", "Did you mean /poker/v1/showdown?"),
        ("/showdown/", "Did you mean /poker/v1/showdown?"),
        ("/v2/equity", "Did you mean /poker/v1/equity?"),
        ("/health", "Did you mean /poker/healthz?"),
        ("/v1/hand", "See /poker/docs for the routes."),
    ],
)
def test_under_a_prefix_a_404_suggests_a_path_that_works(path, advice):
    response = client_with(trust_proxy=True).get(path, headers={"X-Forwarded-Prefix": "/poker"})
    assert response.json["detail"] == f"There is nothing at '/poker{path}'. {advice}"


def test_an_unknown_variable_gets_a_warning_without_its_value(monkeypatch, capfd):
    monkeypatch.setenv("OMAHA_HILO_WORKER", "secret")
    monkeypatch.setenv("OMAHA_HILO_TRUST_PROXY", "true")
    service.create_app()
    assert json.loads(capfd.readouterr().err)["message"] == (
        "OMAHA_HILO_WORKER is not a setting, and is ignored. Did you mean OMAHA_HILO_WORKERS?"
    )
