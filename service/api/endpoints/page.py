"""GET /"""

from service.api.endpoint import SERVICE, Resource
from service.api.web import web_file

ROUTE = Resource(
    path="/",
    operation_id="getPage",
    tag=SERVICE,
    summary="Open the page",
    description="Settle a hand and see why, audit hand histories, and practise.",
    view=lambda: web_file("index.html"),
    media_type="text/html",
    example="<!doctype html>",
)
