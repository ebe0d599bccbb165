"""GET /"""

import json

from service.api.endpoint import SERVICE, Resource
from service.api.web import page
from service.histories.formats import FORMATS
from service.histories.money import SIGNS, WITHOUT_CENTS
from service.poker.text import series

_TITLES = {each.name: each.title for each in FORMATS}
_CURRENCIES = {"signs": SIGNS, "without_cents": sorted(WITHOUT_CENTS)}

ROUTE = Resource(
    path="/",
    operation_id="getPage",
    tag=SERVICE,
    summary="Open the page",
    description="Settle a hand and see why, audit hand histories, and practise.",
    view=page(
        "index.html",
        formats=series(_TITLES.values()),
        titles=json.dumps(_TITLES),
        currencies=json.dumps(_CURRENCIES),
    ),
    media_type="text/html",
    example="<!doctype html>",
)
