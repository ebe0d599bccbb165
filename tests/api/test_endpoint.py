"""A route is one declaration, and its schema may use all of marshmallow."""

import pytest
from marshmallow import Schema, ValidationError, fields, post_load, validate, validates

from service.api.answers import documented
from service.api.app import create_api
from service.api.endpoint import CARDS, Endpoint
from service.api.endpoints import ROUTES
from service.api.requests.body import JsonBody
from service.api.requests.containers import PlainObjects
from service.api.requests.request_schema import RequestSchema
from service.api.requests.values import Amount
from service.poker.limits import Bounds
from tests.support.contract import errors


class TipRequestSchema(RequestSchema):
    """A tip for the dealer."""

    chips = Amount("The tip.", required=True, validate=validate.NoneOf([13]))
    note = fields.String(validate=validate.Length(max=5))

    @validates("chips")
    def _be_even(self, chips, **_):
        if chips % 2:
            raise ValidationError("Send an even number.")


class TipSchema(Schema):
    """Thanks."""

    thanks = documented.text("For what.")


TIP = Endpoint(
    path="/v1/tip",
    operation_id="tipDealer",
    tag=CARDS,
    summary="Tip",
    description="Tips the dealer.",
    body=JsonBody(TipRequestSchema()),
    view=lambda tip: {"thanks": f"{tip['chips']} {tip.get('note', '')}".strip()},
    answer=TipSchema,
    examples={"two": {"chips": 2}},
)
client = create_api((*ROUTES, TIP)).test_client()


def test_a_declared_route_is_served_and_documented():
    assert client.post(TIP.path, json={"chips": 4, "note": "gg"}).json == {"thanks": "4 gg"}
    document = client.get("/openapi.json").json
    content = document["paths"][TIP.path]["post"]["responses"]["200"]["content"]
    assert content["application/json"]["examples"] == {"two": {"value": {"thanks": "2"}}}
    assert set(document["components"]["schemas"]["TipRequest"]["properties"]) == {"chips", "note"}


def test_stock_fields_and_validators_give_problems():
    response = client.post(TIP.path, json={"note": "too long", "chips": 3})
    assert errors(response) == [("/chips", "wrong_type"), ("/note", "wrong_type")]
    assert response.json["errors"][0]["detail"] == "/chips is 3. Send an even number."
    assert errors(client.post(TIP.path, json={"chips": 13})) == [("/chips", "wrong_type")]


@pytest.mark.parametrize(
    "member",
    [
        Amount("A tip.", validate=validate.NoneOf([13])),
        Amount("A tip.", load_default=1),
        Amount("A tip.", required=True),
        Amount("A tip.", data_key="tip"),
        fields.Integer(),
        post_load(lambda self, data, **_: data),
    ],
)
def test_plain_objects_refuse_a_schema_that_they_would_misread(member):
    schema = type("TipsSchema", (RequestSchema,), {"chips": member})
    with pytest.raises(TypeError, match="would misread chips"):
        PlainObjects(schema(), "tips", Bounds(0, 9), "Tips.")
