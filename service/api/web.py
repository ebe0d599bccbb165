"""Serve the page's files. Every link in them is relative, so they work under any path prefix."""

import re
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

import flask_swagger_ui
from flask import Response, request, send_from_directory

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src 'self'"
)

_WEB = Path(__file__).parents[1] / "web"
_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"
_SWAGGER_FILES = {"swagger-ui-bundle.js", "swagger-ui.css"}

# Left to guess, Flask asks the system, and Windows may say that a script is plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_MAX_PREFIX_LENGTH = 500


def path_prefix() -> str:
    """Return the prefix that a gateway took off the path, escaped for use in a link."""
    # Keep only one leading slash, because a link that starts with //host leads to another server.
    prefix = request.script_root.lstrip("/")[:_MAX_PREFIX_LENGTH]
    return prefix and "/" + quote(prefix, safe="/%")


def web_file(name: str, policy: str = POLICY) -> Response:
    """Send one of the page's files, or one of Swagger UI's."""
    folder = _SWAGGER_UI if name in _SWAGGER_FILES else _WEB
    media_type = _MEDIA_TYPES.get(Path(name).suffix)
    return add_security_headers(send_from_directory(folder, name, mimetype=media_type), policy)


def page_view(name: str, **values: str) -> Callable[[], Response]:
    """Make a view that fills in a page's `$name`s, and allows only the page's own inline script."""
    text = (_WEB / name).read_text("utf-8")
    text = Template(text).safe_substitute({key: escape(value) for key, value in values.items()})
    [script] = re.findall("<script>(.*?)</script>", text, re.DOTALL)
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = POLICY.replace("script-src 'self'", f"script-src 'self' 'sha256-{digest}'")

    def view() -> Response:
        response = add_security_headers(
            Response(text, headers={"Cache-Control": "no-cache"}), policy
        )
        response.add_etag()
        response.make_conditional(request)
        return response

    return view


def add_security_headers(response: Response, policy: str = POLICY) -> Response:
    """Add the headers that limit what a browser may do with a response."""
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
