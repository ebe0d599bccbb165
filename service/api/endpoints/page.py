"""GET /"""

from service.api.endpoint import SERVICE, Resource
from service.api.web import policy_with_inline_script, web_file

_POLICY = policy_with_inline_script("index.html")

ROUTE = Resource(
    path="/",
    operation_id="getPage",
    tag=SERVICE,
    summary="Open the page",
    description="Settle a hand and see why, audit hand histories, and practise.",
    view=lambda: web_file("index.html", _POLICY),
    media_type="text/html",
    example="<!doctype html>",
)
