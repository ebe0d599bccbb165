"""The document as text, for a server at some path prefix."""

import json
from collections.abc import Callable
from functools import lru_cache

import yaml
from flask import Response, current_app

from service.api.endpoint import Route
from service.api.openapi.document import describe_api
from service.api.web import path_prefix, restricted
from service.json_object import Json


@lru_cache(maxsize=4)
def as_yaml(routes: tuple[Route, ...], url: str) -> str:
    return yaml.safe_dump(_at(routes, url), sort_keys=False, allow_unicode=True, width=100)


@lru_cache(maxsize=4)
def as_json(routes: tuple[Route, ...], url: str) -> str:
    return json.dumps(_at(routes, url))


def serve_document(write: Callable[..., str], media_type: str) -> Response:
    text = write(current_app.extensions["routes"], path_prefix() or "/")
    return restricted(Response(text, content_type=media_type))


def _at(routes: tuple[Route, ...], url: str) -> Json:
    return {**describe_api(routes), "servers": [{"url": url}]}
