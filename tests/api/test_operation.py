"""A route is a decorated view, and its schemas may use all of marshmallow."""

from decimal import Decimal
from itertools import count

import marshmallow
import pytest
from flask import Blueprint
from marshmallow import Schema, ValidationError, fields, validate
from openapi_spec_validator import validate as validate_document

from service.api.app import create_api
from service.api.fields.lists import BoundedList
from service.api.fields.values import Amount
from service.api.operation import operation
from service.api.schemas.base import QuerySchema, RequestSchema
from service.api.schemas.replay import ActionSchema
from service.api.schemas.showdown import ShowdownPlayerSchema
from service.poker.limits import Bounds
from tests.support.contract import errors

PATH = "/v1/tip"


class TipRequestSchema(RequestSchema):
    """A tip for the dealer."""

    chips = fields.Int(required=True, validate=validate.Range(1, 50))
    note = fields.Str(data_key="memo", validate=validate.Length(max=5))
    seats = fields.List(fields.Int())
    extra = Amount("More chips.", validate=validate.Range(max=9))

    @marshmallow.validates("chips")
    def be_lucky(self, chips, **_):
        if chips == 13:
            raise ValidationError("Send a lucky number.")


class TimesQuerySchema(QuerySchema):
    times = fields.Int(
        validate=validate.Range(1, 3), load_default=1, metadata={"description": "How often."}
    )


class TipQuerySchema(TimesQuerySchema, TipRequestSchema):
    pass


class PooledTipSchema(RequestSchema):
    """A tip from several players."""

    shares = fields.Dict(keys=fields.Str(), values=fields.Int())
    tips = fields.Nested(TipRequestSchema, many=True)
    coin = fields.Int(validate=validate.OneOf([1, 5]), allow_none=True)


class EchoSchema(Schema):
    """What was loaded."""


blueprint = Blueprint("tips", __name__)


@blueprint.post(PATH)
@operation("tipDealer", body=TipRequestSchema, query=TimesQuerySchema, response=EchoSchema)
def tip_dealer(tip, *, times):
    """Tip the dealer.

    The tip is paid
    several times.
    """
    return tip | {"times": times}


@blueprint.get(PATH)
@operation("getTip", query=TipQuerySchema, response=EchoSchema)
def get_tip(**tip):
    """Tip the dealer, by GET."""
    return tip


@blueprint.post("/v1/pool")
@operation("poolTips", body=PooledTipSchema, response=EchoSchema)
def pool_tips(pool):
    """Pool the tips."""
    return pool


app = create_api()
app.register_blueprint(blueprint)
client = app.test_client()


def by_post(times=None, **tip):
    return client.post(PATH, json=tip, query_string={"times": times})


def by_get(**tip):
    return client.get(PATH, query_string=tip)


@pytest.mark.parametrize("send", [by_post, by_get])
def test_stock_fields_load_good_values(send):
    response = send(chips=4, memo="gg", seats=[1, 2], extra=9, times=3)
    assert response.status_code == 200
    assert response.json == {"chips": 4, "note": "gg", "seats": [1, 2], "extra": 9, "times": 3}
    assert send(chips=4, memo=None).json == {"chips": 4, "times": 1}


@pytest.mark.parametrize("send", [by_post, by_get])
@pytest.mark.parametrize(
    ("change", "pointer", "code"),
    [
        ({"chips": 51}, "/chips", "out_of_range"),
        ({"chips": "x"}, "/chips", "wrong_type"),
        ({"chips": 13}, "/chips", "wrong_type"),
        ({"chips": None}, "/chips", "missing"),
        ({"times": 0}, "/times", "out_of_range"),
        ({"memo": "too long"}, "/memo", "out_of_range"),
        ({"seats": [1, "x"]}, "/seats/1", "wrong_type"),
        ({"extra": 10}, "/extra", "out_of_range"),
    ],
)
def test_stock_fields_give_problems_for_bad_values(send, change, pointer, code):
    response = send(**{"chips": 4} | change)
    assert (response.status_code, response.mimetype) == (422, "application/problem+json")
    assert errors(response) == [(pointer, code)]


def test_a_stock_message_follows_the_value():
    assert by_post(chips=13).json["detail"] == "/chips is 13. Send a lucky number."
    assert by_get(chips=13).json["detail"] == "/chips is the string '13'. Send a lucky number."


def test_a_stock_integer_is_not_converted_from_a_huge_exponent():
    assert errors(client.post(PATH, data='{"chips": 1e999999999}')) == [("/chips", "out_of_range")]


def test_stock_containers_work():
    good = {"shares": {"A": 1}, "tips": [{"chips": 2, "memo": None}]}
    assert client.post("/v1/pool", json=good).json == good | {"tips": [{"chips": 2}]}
    bad = {"shares": {"A": "x"}, "tips": [{"chips": 2}, {"chips": 2, "x": 1}, 7], "coin": 2}
    assert errors(client.post("/v1/pool", json=bad)) == [
        ("/coin", "invalid_choice"),
        ("/shares/A/value", "wrong_type"),
        ("/tips/1/x", "unknown_field"),
        ("/tips/2", "wrong_type"),
    ]


def test_the_document_describes_the_view_and_its_stock_fields():
    document = client.get("/openapi.json").json
    validate_document(document)
    post, get = (document["paths"][PATH][method] for method in ("post", "get"))
    assert (post["operationId"], post["summary"]) == ("tipDealer", "Tip the dealer")
    assert post["description"] == "The tip is paid several times."
    assert post["parameters"][0] == {
        "name": "times",
        "in": "query",
        "description": "How often.",
        "schema": {"type": "integer", "default": 1, "minimum": 1, "maximum": 3},
    }
    chips = {"type": "integer", "minimum": 1, "maximum": 50}
    assert {"name": "chips", "in": "query", "required": True, "schema": chips} in get["parameters"]
    properties = document["components"]["schemas"]["TipRequest"]["properties"]
    assert properties["chips"] == chips
    assert properties["memo"] == {"type": ["string", "null"], "maxLength": 5}
    assert (properties["extra"]["minimum"], properties["extra"]["maximum"]) == (0, 9)


def failing_hook():
    def hook(*_, **__):
        raise ValidationError("No.")

    return hook


ADDITIONS = {
    "a stock field": {"tip": fields.Int(validate=validate.Range(1, 5))},
    "a required field": {"tip": fields.Decimal(required=True)},
    "a default": {"tip": fields.Int(load_default=lambda: 2)},
    "a null default": {"tip": Amount("A tip.", load_default=None)},
    "a validator": {"tip": Amount("A tip.", validate=validate.NoneOf([9]))},
    "a field's steps": {"tip": Amount("A tip.", pre_load=int, post_load=str)},
    "a data key": {"gift": fields.Int(data_key="tip")},
    "an attribute": {"tip": fields.Int(attribute="gift")},
    "dump only": {"tip": fields.Int(dump_only=True)},
    "validates": {
        "tip": fields.Int(),
        "hook": marshmallow.validates("tip")(failing_hook()),
    },
    "validates_schema": {"hook": marshmallow.validates_schema(failing_hook())},
    "pre_load": {
        "tip": fields.Int(),
        "hook": marshmallow.pre_load(lambda _, d, **__: d | {"tip": 1}),
    },
    "post_load": {"hook": marshmallow.post_load(lambda _, data, **__: data | {"seen": True})},
    "a failing post_load": {"hook": marshmallow.post_load(failing_hook())},
    "pass_original": {
        "hook": marshmallow.post_load(lambda _, data, sent, **__: dict(sent), pass_original=True)
    },
}


def outcome(load, sent):
    try:
        return load(sent)
    except ValidationError as error:
        return error.messages


@pytest.mark.parametrize("addition", ADDITIONS.values(), ids=ADDITIONS)
@pytest.mark.parametrize(
    ("base", "item"),
    [(ShowdownPlayerSchema, {"id": 7}), (ActionSchema, {"player": 7, "action": "call"})],
)
def test_players_and_actions_are_loaded_as_plain_marshmallow_loads_them(base, item, addition):
    # Without `make_object`, the result keeps the added field.
    schema = type("ExtendedSchema", (base,), addition | {"make_object": None})()
    items = BoundedList(schema, "items", Bounds(0, 1), "The items.")
    for change in ({}, {"to": 5}, *({"tip": tip} for tip in (3, "3", Decimal(9), None))):
        expected = outcome(lambda sent: Schema.load(schema, sent), item | change)
        assert outcome(items.read, [item | change])[0] == expected


def test_a_default_that_is_computed_is_computed_for_each_empty_query():
    class CountingQuerySchema(QuerySchema):
        number = fields.Int(load_default=count(1).__next__)

    app = create_api()
    app.get("/v1/count")(operation("count", query=CountingQuerySchema, response=EchoSchema)(dict))
    assert [app.test_client().get("/v1/count").json["number"] for _ in range(2)] == [1, 2]
