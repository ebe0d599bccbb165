"""Query strings. Their values are texts, which the fields of a body read once they are typed."""

from collections.abc import Iterator
from typing import Any, Literal, cast

from marshmallow import pre_load

from service.api.requests.complaints import Complaint, invalid
from service.api.requests.request_schema import RequestSchema
from service.api.requests.spelling import meant
from service.api.requests.values import Choice, Flag, Text, Unit, Value
from service.json_object import Json
from service.poker.settlement.results import Shown

_MAX_SIGN_LENGTH = 8


class QuerySchema(RequestSchema):
    """A query, given as each name with the list of its values."""

    @pre_load
    def _type_values(self, sent: dict[str, list[str]], **_: Any) -> dict[str, Any]:
        fields = cast(dict[str, Value[Any]], self.fields)
        return {name: fields[name].from_text(sent[name][0]) for name in sent if name in fields}

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        for name, values in sent.items():
            if name in self.fields and len(values) > 1:
                predicate = "is in the query more than once. Send it once."
                yield Complaint("conflict", predicate, (name,))

    def is_refused(self, name: str, value: Any) -> bool:
        """Refuse only a name that looks like one of ours, since gateways add their own."""
        field = self.fields.get(meant(name, self.fields) or "")
        # `hand=none` is a slip, and `hand=1234` is someone's own parameter.
        if isinstance(field, Choice | Unit):
            return value[0] in map(str, field.choices)
        return field is not None


class _MoneySign(Text):
    """Short, since an explanation repeats it many times."""

    def read(self, value: Any) -> str:
        if len(sign := super().read(value)) > _MAX_SIGN_LENGTH:
            predicate = f"has {len(sign)} characters. Send at most {_MAX_SIGN_LENGTH}."
            raise invalid("out_of_range", predicate)
        return sign

    def json_schema(self) -> Json:
        return super().json_schema() | {"maxLength": _MAX_SIGN_LENGTH}


_HANDS = (
    "The hands that the answer shows. `tabled` is those that had to be shown. `all` is every live "
    "hand, and is not for players."
)
_WINNERS = "`winners` is only those that won part of a contested pot."
_NONE = "`none` is faster, and cannot go with `explain`."


class _SentencesQuerySchema(QuerySchema):
    unit = Unit("With 100, an explanation writes amounts as money: 1350 as 13.50.", load_default=1)
    money_sign = _MoneySign("What an explanation puts before each amount, such as `$`.")


class ShowdownTextQuerySchema(_SentencesQuerySchema):
    hands = Choice(
        Literal["all", "tabled", "winners"], f"{_HANDS} {_WINNERS}", load_default="tabled"
    )


class HandQuerySchema(QuerySchema):
    explain = Flag("Add `explanation`: the hand in plain sentences.", load_default=False)


class ShowdownQuerySchema(_SentencesQuerySchema):
    explain = Flag("Add `explanation`: the settlement in plain sentences.", load_default=False)
    hands = Choice(Shown, f"{_HANDS} {_WINNERS} {_NONE}", load_default="tabled")

    def mismatches(self, sent: dict[str, Any]) -> Iterator[Complaint]:
        yield from super().mismatches(sent)
        if sent.get("hands") == ["none"] and self._type_values(sent).get("explain") is True:
            predicate = "cannot be 'none' with /explain, which names cards. Send 'tabled'."
            yield Complaint("conflict", predicate, ("hands",))


class ReplayQuerySchema(ShowdownQuerySchema):
    hands = Choice(Literal["all", "tabled", "none"], f"{_HANDS} {_NONE}", load_default="tabled")
