"""Fields for single values. Each reads strictly, says what to send, and knows its JSON Schema."""

import re
from decimal import Decimal
from typing import Any, Generic, TypeVar, get_args

from marshmallow import ValidationError, fields

from service.api.requests.complaints import describe, invalid
from service.api.requests.spelling import meant
from service.poker.limits import AMOUNT, MAX_ID_LENGTH, Bounds
from service.poker.text import quote, series

T = TypeVar("T")

NUMBERS = (int, Decimal, float)

_NUMERAL = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_MAX_DIGITS = 25
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


class Value(fields.Field[T], Generic[T]):
    """A field with error codes and advice. `expected` completes the sentence "Send …"."""

    def __init__(self, description: str, expected: str, **options: Any) -> None:
        self.expected = expected
        super().__init__(
            error_messages={"required": f"Send {expected}."},
            metadata={"description": description} if description else None,
            **options,
        )

    def read(self, value: Any) -> T:
        """Check a value that was sent, and return it as the game wants it."""
        raise NotImplementedError

    def from_text(self, text: str) -> object:
        """Turn a query's text into the JSON value that it spells, if it spells one."""
        return text

    def _deserialize(self, value: Any, attr: Any, data: Any, **_: Any) -> T:
        return self.read(value)

    def json_schema(self) -> dict[str, Any]:
        """Describe the field. A schema with a `title` becomes a component of that name."""
        raise NotImplementedError

    def query_schema(self) -> dict[str, Any]:
        return self.json_schema()

    def wrong_type(self, value: object, advice: str = "") -> ValidationError:
        return invalid("wrong_type", f"is {describe(value)}. Send {self.expected}{advice}.")


class Whole(Value[int]):
    """A whole number. 120.0 is one; 1.5, "120" and true are not."""

    fraction_advice = ""

    def __init__(self, description: str, bounds: Bounds = AMOUNT, **options: Any) -> None:
        super().__init__(description, f"a whole number from {bounds}", **options)
        self.bounds = bounds

    def from_text(self, text: str) -> object:
        return _number_in(text)

    def read(self, value: Any) -> int:
        if type(value) not in NUMBERS:
            is_quoted = isinstance(value, str) and _NUMERAL.fullmatch(value)
            raise self.wrong_type(value, ", without quotes" if is_quoted else "")
        # The range goes first, so that 1e999999 is never written out.
        if not self.bounds.least <= value <= self.bounds.most:
            is_fraction = 0 < value < self.bounds.least and value != int(value)
            advice = self.fraction_advice if is_fraction else ""
            raise invalid("out_of_range", f"is {describe(value)}. Send {self.expected}{advice}.")
        if (whole := int(value)) != value:
            raise self.wrong_type(value, self.fraction_advice)
        return whole

    def json_schema(self) -> dict[str, Any]:
        least, most = self.bounds.least, self.bounds.most
        return {"type": "integer", "format": "int64", "minimum": least, "maximum": most}


class Amount(Whole):
    fraction_advice = ", counting in your smallest unit: 150 for 1.50"


class Unit(Whole):
    """A unit: how many of a request's amounts make one of the money."""

    choices = (1, 100)

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, **options)
        self.expected = series(self.choices, "or")

    def read(self, value: Any) -> int:
        if (unit := super().read(value)) not in self.choices:
            raise invalid("invalid_choice", f"is {unit}. Send {self.expected}.")
        return unit

    def json_schema(self) -> dict[str, Any]:
        return {"type": "integer", "enum": list(self.choices)}


class Number(Value[Decimal]):
    """A number from 0 up, which may have decimals."""

    def __init__(self, description: str, most: int, **options: Any) -> None:
        super().__init__(description, f"a number from 0 to {most}, such as 4.5", **options)
        self.most = most

    def from_text(self, text: str) -> object:
        return _number_in(text)

    def read(self, value: Any) -> Decimal:
        if type(value) not in NUMBERS:
            raise self.wrong_type(value)
        if not 0 <= value <= self.most or len(str(value)) > _MAX_DIGITS:
            raise invalid("out_of_range", f"is {describe(value)}. Send {self.expected}.")
        return Decimal(value)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "number", "minimum": 0, "maximum": self.most}


def _number_in(text: str) -> Decimal | str:
    return Decimal(text) if _NUMERAL.fullmatch(text) else text


class Text(Value[str]):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, "some text", **options)

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise self.wrong_type(value)
        if not value:
            raise invalid("missing", "is empty. Send a value, or leave it out.")
        return value

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "minLength": 1}


class Flag(Value[bool]):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, "true or false", **options)

    def from_text(self, text: str) -> object:
        return _FLAGS.get(text.lower(), text)

    def read(self, value: Any) -> bool:
        if not isinstance(value, bool):
            raise self.wrong_type(value)
        return value

    def json_schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


class Id(Value[str]):
    least, most = 1 - 10 ** (MAX_ID_LENGTH - 1), 10**MAX_ID_LENGTH - 1

    def __init__(self, description: str = "", **options: Any) -> None:
        expected = f"a string of 1 to {MAX_ID_LENGTH} characters, or an integer"
        super().__init__(description, expected, **options)

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            return self._decimal_string(value)
        if not 1 <= len(value) <= MAX_ID_LENGTH:
            raise invalid("out_of_range", f"has {len(value)} characters. Send {self.expected}.")
        try:
            value.encode()
        except UnicodeEncodeError:
            raise self.wrong_type(value, ", without half of a surrogate pair") from None
        return value

    def _decimal_string(self, value: Any) -> str:
        if type(value) not in NUMBERS:
            raise self.wrong_type(value)
        if not self.least <= value <= self.most:
            raise invalid("out_of_range", f"has too many digits. Send {self.expected}.")
        if int(value) != value:
            raise self.wrong_type(value)
        return str(int(value))

    def json_schema(self) -> dict[str, Any]:
        return {
            "title": "Id",
            "description": "Text in any script, echoed unchanged. An integer is read as text.",
            "anyOf": [
                {"type": "string", "minLength": 1, "maxLength": MAX_ID_LENGTH},
                {"type": "integer"},
            ],
        }


class Choice(Value[str]):
    """One of the strings of a `Literal` type."""

    def __init__(self, literal: object, description: str, **options: Any) -> None:
        self.choices: tuple[str, ...] = get_args(literal)
        super().__init__(description, series(map(repr, self.choices), "or"), **options)

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise self.wrong_type(value)
        if value not in self.choices:
            near = meant(value, self.choices)
            hint = f" Did you mean {near!r}?" if near else ""
            raise invalid("invalid_choice", f"is {quote(value)}. Send {self.expected}.{hint}")
        return value

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.choices)}
