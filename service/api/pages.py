"""What people read: the page, the API reference and the OpenAPI document.

Every link in them is relative, so that they work under any path prefix.
"""

from pathlib import Path
from urllib.parse import quote

import flask_swagger_ui
from flask import Blueprint, Response, abort, request, send_from_directory

from service.api.openapi.document import as_json, as_yaml

pages = Blueprint("pages", __name__)

_WEB = Path(__file__).parents[1] / "web"
_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"
_SWAGGER_FILES = {"swagger-ui-bundle.js", "swagger-ui.css"}

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src 'self'"
)


@pages.get("/")
def page() -> Response:
    return send_from_directory(_WEB, "index.html")


@pages.get("/docs")
def docs() -> Response:
    response = send_from_directory(_WEB, "docs.html")
    response.headers["Content-Security-Policy"] = f"{_POLICY} data:"  # Swagger UI's icons
    return response


@pages.get("/docs/")
def docs_with_slash() -> Response:
    return Response(status=308, headers={"Location": "../docs"})


@pages.get("/static/<name>")
def asset(name: str) -> Response:
    if name.endswith(".html"):
        abort(404)
    return send_from_directory(_SWAGGER_UI if name in _SWAGGER_FILES else _WEB, name)


@pages.get("/openapi.yaml")
def openapi_yaml() -> Response:
    return Response(as_yaml(_server_url()), content_type="application/yaml")


@pages.get("/openapi.json")
def openapi_json() -> Response:
    return Response(as_json(_server_url()), content_type="application/json")


@pages.after_request
def _restrict(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _server_url() -> str:
    # One leading slash only: a prefix of //host must not name another server.
    return "/" + quote(request.script_root.lstrip("/"), safe="/%")
