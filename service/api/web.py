"""Serve the page's files. Every link in them is relative, so they work under any path prefix."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, abort, send_from_directory

web = Blueprint("web", __name__)

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src 'self'"
)

_WEB = Path(__file__).parents[1] / "web"
_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"
_SWAGGER_FILES = {"swagger-ui-bundle.js", "swagger-ui.css"}


def web_file(name: str, policy: str = POLICY) -> Response:
    folder = _SWAGGER_UI if name in _SWAGGER_FILES else _WEB
    return restricted(send_from_directory(folder, name), policy)


def policy_with_inline_script(name: str) -> str:
    """The policy, with leave for the one script that a page has within it."""
    [script] = re.findall("<script>(.*?)</script>", (_WEB / name).read_text("utf-8"), re.DOTALL)
    digest = b64encode(sha256(script.encode()).digest()).decode()
    return POLICY.replace("script-src 'self'", f"script-src 'self' 'sha256-{digest}'")


def restricted(response: Response, policy: str = POLICY) -> Response:
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


@web.get("/static/<name>")
def asset(name: str) -> Response:
    if name.endswith(".html"):
        abort(404)
    return web_file(name)


@web.get("/docs/")
def docs_with_slash() -> Response:
    return Response(status=308, headers={"Location": "../docs"})
