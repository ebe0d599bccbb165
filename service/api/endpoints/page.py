"""GET /"""

import json

from service.api.endpoint import SERVICE, Resource
from service.api.web import page
from service.histories.formats import FORMATS
from service.poker.text import series

_TITLES = {each.name: each.title for each in FORMATS}

ROUTE = Resource(
    path="/",
    operation_id="getPage",
    tag=SERVICE,
    summary="Open the page",
    description="Settle a hand and see why, audit hand histories, and practise.",
    view=page("index.html", formats=series(_TITLES.values()), titles=json.dumps(_TITLES)),
    media_type="text/html",
    example="<!doctype html>",
)
