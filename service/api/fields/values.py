"""Fields for single values. Unlike stock fields, they never convert one type to another."""

import re
from decimal import Decimal
from typing import Any, Generic, TypeVar, get_args

from marshmallow import ValidationError, fields, missing

from service.api.body import JsonDecimal
from service.api.problems import ErrorCode
from service.api.spelling import suggest
from service.api.validation import FieldError, describe, field_error
from service.poker.limits import AMOUNT, MAX_ID_LENGTH, Bounds
from service.poker.text import join_words, quote

T = TypeVar("T")

NUMBERS = (int, JsonDecimal, Decimal, float)

_NUMERAL = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_MAX_DIGITS = 25
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


class StrictField(fields.Field[T], Generic[T]):
    """Base class for our fields. `expected` describes a valid value, for "Send …" in an error."""

    def __init__(self, description: str, expected: str, **options: Any) -> None:
        self.expected = expected
        super().__init__(
            error_messages={"required": f"Send {expected}."},
            metadata={"description": description} if description else None,
            **options,
        )

    def read(self, value: Any) -> T:
        """Validate a value that the client sent, and return it in the form that views use."""
        raise NotImplementedError

    def from_text(self, text: str) -> object:
        """Convert a query parameter to its JSON value, such as "1" to 1, where that is possible."""
        return text

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        """Call `read` directly, for speed, unless marshmallow has a validator or a hook to run."""
        has_steps = self.validators or self.pre_load or self.post_load or self.allow_none
        if has_steps or value is missing:
            return super().deserialize(value, attr, data, **kwargs)
        return self.read(value)

    def _deserialize(self, value: Any, attr: Any, data: Any, **_: Any) -> T:
        return self.read(value)

    def json_schema(self) -> dict[str, Any]:
        """Describe the field. A schema with a `title` becomes a component of that name."""
        raise NotImplementedError

    def query_schema(self) -> dict[str, Any]:
        """Describe the field as a query parameter."""
        return self.json_schema()

    def wrong_type(self, value: object, advice: str = "") -> ValidationError:
        """Make the error for a value of another type. `advice` ends its last sentence."""
        return field_error("wrong_type", f"is {describe(value)}. Send {self.expected}{advice}.")


class StrictInt(StrictField[int]):
    """This field takes a whole number, such as 120 or 120.0, but not 1.5, "120" or true."""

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
        # Check the range first, because converting 1e999999 to an int is very slow.
        if not self.bounds.least <= value <= self.bounds.most:
            is_fraction = 0 < value < self.bounds.least and value != int(value)
            raise self._number_error("out_of_range", value, is_fraction)
        if (whole := int(value)) != value:
            raise self._number_error("wrong_type", value, is_fraction=True)
        return whole

    def _number_error(self, code: ErrorCode, value: object, is_fraction: bool) -> ValidationError:
        advice = self.fraction_advice if is_fraction else ""
        predicate = f"is {describe(value)}. Send {self.expected}{advice}."
        return ValidationError([FieldError(code, predicate, is_decimal_amount=bool(advice))])

    def json_schema(self) -> dict[str, Any]:
        least, most = self.bounds.least, self.bounds.most
        return {"type": "integer", "format": "int64", "minimum": least, "maximum": most}


class Amount(StrictInt):
    """This field takes a number of chips, in the smallest unit that the client counts."""

    fraction_advice = ", counting in your smallest unit: 150 for 1.50"


class Unit(StrictInt):
    """This field takes 100 if a request's amounts are cents, or 1 if they are whole units."""

    choices = (1, 100)

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, **options)
        self.expected = join_words(self.choices, "or")

    def read(self, value: Any) -> int:
        if (unit := super().read(value)) not in self.choices:
            raise field_error("invalid_choice", f"is {unit}. Send {self.expected}.")
        return unit

    def json_schema(self) -> dict[str, Any]:
        return {"type": "integer", "enum": list(self.choices)}


class Number(StrictField[Decimal]):
    """This field takes a number from 0 to `most`, which may have decimals."""

    def __init__(self, description: str, most: int, **options: Any) -> None:
        super().__init__(description, f"a number from 0 to {most}, such as 4.5", **options)
        self.most = most

    def from_text(self, text: str) -> object:
        return _number_in(text)

    def read(self, value: Any) -> Decimal:
        if type(value) not in NUMBERS:
            raise self.wrong_type(value)
        if not 0 <= value <= self.most:
            raise field_error("out_of_range", f"is {describe(value)}. Send {self.expected}.")
        if len(str(value)) > _MAX_DIGITS:
            raise field_error("out_of_range", "has too many digits. Send fewer decimal places.")
        return Decimal(value)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "number", "minimum": 0, "maximum": self.most}


def _number_in(text: str) -> Decimal | str:
    return Decimal(text) if _NUMERAL.fullmatch(text) else text


class Text(StrictField[str]):
    """This field takes a string that is not empty, and no longer than any `max_length`."""

    def __init__(self, description: str, max_length: int | None = None, **options: Any) -> None:
        super().__init__(description, "some text", **options)
        self.max_length = max_length

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise self.wrong_type(value)
        if not value:
            raise field_error("missing", "is empty. Send a value, or leave it out.")
        if self.max_length and len(value) > self.max_length:
            predicate = f"has {len(value)} characters. Send at most {self.max_length}."
            raise field_error("out_of_range", predicate)
        return value

    def json_schema(self) -> dict[str, Any]:
        limit = {"maxLength": self.max_length} if self.max_length else {}
        return {"type": "string", "minLength": 1, **limit}


class Flag(StrictField[bool]):
    """This field takes true or false. A query may also spell them as 1 and 0."""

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


class Id(StrictField[str]):
    """This field takes the name of a player or a hand. An integer is read as its digits."""

    least, most = 1 - 10 ** (MAX_ID_LENGTH - 1), 10**MAX_ID_LENGTH - 1

    def __init__(self, description: str = "", **options: Any) -> None:
        expected = f"a string of 1 to {MAX_ID_LENGTH} characters, or an integer"
        super().__init__(description, expected, **options)

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            return self._decimal_string(value)
        if not 1 <= len(value) <= MAX_ID_LENGTH:
            raise field_error("out_of_range", f"has {len(value)} characters. Send {self.expected}.")
        try:
            value.encode()
        except UnicodeEncodeError:
            raise self.wrong_type(value, ", with no unpaired Unicode surrogate") from None
        return value

    def _decimal_string(self, value: Any) -> str:
        if type(value) not in NUMBERS:
            raise self.wrong_type(value)
        if not self.least <= value <= self.most:
            raise field_error("out_of_range", f"has too many digits. Send {self.expected}.")
        if int(value) != value:
            raise self.wrong_type(value)
        return str(int(value))

    def json_schema(self) -> dict[str, Any]:
        return {
            "title": "Id",
            "description": 'Any text, which is returned unchanged. The integer 7 becomes `"7"`.',
            "anyOf": [
                {"type": "string", "minLength": 1, "maxLength": MAX_ID_LENGTH},
                {"type": "integer"},
            ],
        }


class Choice(StrictField[str]):
    """This field takes one of the strings of a `Literal` type."""

    def __init__(self, literal: object, description: str, **options: Any) -> None:
        self.choices: tuple[str, ...] = get_args(literal)
        super().__init__(description, join_words(map(repr, self.choices), "or"), **options)

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise self.wrong_type(value)
        if value not in self.choices:
            near = suggest(value, self.choices)
            hint = f" Did you mean {near!r}?" if near else ""
            raise field_error("invalid_choice", f"is {quote(value)}. Send {self.expected}.{hint}")
        return value

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.choices)}
