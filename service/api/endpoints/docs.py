"""GET /docs"""

from service.api.endpoint import SERVICE, Resource
from service.api.web import POLICY, web_file

_WITH_ICONS = f"{POLICY} data:"  # Swagger UI draws them from data URLs

ROUTE = Resource(
    path="/docs",
    operation_id="getDocs",
    tag=SERVICE,
    summary="Browse the API",
    description="Swagger UI, with nothing loaded from other hosts.",
    view=lambda: web_file("docs.html", _WITH_ICONS),
    media_type="text/html",
    example="<!doctype html>",
)
