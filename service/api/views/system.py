"""The routes about the service itself: health, metrics, the API reference and the page."""

import json
import sys
from pathlib import Path

from flask import Blueprint, Response, abort, current_app
from marshmallow import Schema

from service.api.openapi.document import as_json, as_yaml
from service.api.operation import DocumentResponse, declared_routes, operation
from service.api.schemas import documented
from service.api.web import POLICY, add_security_headers, page_view, path_prefix, web_file
from service.histories.formats import FORMATS
from service.histories.money import CURRENCY_SYMBOLS, WITHOUT_CENTS
from service.json_object import Json
from service.poker.text import join_words
from service.version import VERSION

blueprint = Blueprint("system", __name__, cli_group=None)

_METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_METRICS_EXAMPLE = 'http_requests_total{method="POST",route="/v1/showdown",status="200"} 1.0\n'
_OPENAPI = {"openapi": "3.1.0"}
_HTML = DocumentResponse("text/html", "<!doctype html>")
_TITLES = {each.name: each.title for each in FORMATS}
_index_page = page_view(
    "index.html",
    formats=join_words(_TITLES.values()),
    titles=json.dumps(_TITLES),
    currencies=json.dumps({"signs": CURRENCY_SYMBOLS, "without_cents": sorted(WITHOUT_CENTS)}),
)


class HealthSchema(Schema):
    """The service is running."""

    status = documented.text("Always `ok`.")
    version = documented.text("The version of the service.")


@blueprint.get("/healthz")
@operation("checkHealth", response=HealthSchema)
def check_health() -> Json:
    """Check the service's health.

    Returns 200 as soon as the service can settle hands.
    """
    return {"status": "ok", "version": VERSION}


@blueprint.get("/metrics")
@operation("getMetrics", response=DocumentResponse("text/plain", _METRICS_EXAMPLE))
def get_metrics() -> Response:
    """Get Prometheus metrics.

    Returns counts of requests and showdowns, latencies, and the state of the queue of heavy
    requests, summed over all worker processes. Do not expose this route to the public.
    """
    return Response(current_app.extensions["read_metrics"](), content_type=_METRICS_TYPE)


@blueprint.get("/openapi.yaml")
@operation("getOpenApiYaml", response=DocumentResponse("application/yaml", _OPENAPI))
def get_openapi_yaml() -> Response:
    """Get this document as YAML.

    The document's `servers` entry includes any path prefix that the gateway reports.
    """
    text = as_yaml(declared_routes(current_app), path_prefix() or "/")
    return add_security_headers(Response(text, content_type="application/yaml"))


@blueprint.get("/openapi.json")
@operation("getOpenApiJson", response=DocumentResponse("application/json", _OPENAPI))
def get_openapi_json() -> Response:
    """Get this document as JSON.

    The document's `servers` entry includes any path prefix that the gateway reports.
    """
    text = as_json(declared_routes(current_app), path_prefix() or "/")
    return add_security_headers(Response(text, content_type="application/json"))


@blueprint.cli.command("openapi")
def print_openapi() -> None:
    """Print the OpenAPI document as YAML."""
    sys.stdout.buffer.write(as_yaml(declared_routes(current_app), "/").encode())


@blueprint.get("/docs")
@operation("getDocs", response=_HTML)
def get_docs() -> Response:
    """Browse the API reference.

    Shows this document in Swagger UI, which loads nothing from other hosts.
    """
    return web_file("docs.html", f"{POLICY} data:")  # Swagger UI draws its icons from data URLs.


@blueprint.get("/docs/")
def redirect_to_docs() -> Response:
    """Redirect by a relative link, which works under any path prefix."""
    return add_security_headers(Response(status=308, headers={"Location": "../docs"}))


@blueprint.get("/")
@operation("getPage", response=_HTML)
def get_page() -> Response:
    """Open the web page.

    The page settles and explains hands, audits hand histories, and deals practice hands.
    """
    return _index_page()


@blueprint.get("/static/<path:name>")
def get_static_file(name: str) -> Response:
    """Send a script, a style sheet or an image. Pages are served only at their own routes."""
    if Path(name).suffix.lower() == ".html":
        abort(404)
    return web_file(name)
