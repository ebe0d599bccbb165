"""Fields for single values. Each reads a value strictly and states the same rule as JSON Schema."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, Generic, TypeVar, get_args

from marshmallow import fields, missing

from service.api.limits import MAX_CARD_TEXT_LENGTH, MAX_ID_LENGTH
from service.api.schemas.complaints import Complaint, describe, invalid, nearest
from service.poker.cards import Cards
from service.poker.notation import (
    CARD_PATTERN,
    GAP_PATTERN,
    InvalidCardError,
    parse_cards,
    plain_cards,
)
from service.poker.table import MAX_AMOUNT
from service.poker.text import counted, quote, series

T = TypeVar("T")

_NUMBERS = (int, Decimal, float)


class Value(fields.Field[T], Generic[T]):
    """A field whose errors have codes, and say what to send."""

    expected: str  # completes "Send …"

    def __init__(
        self, description: str = "", *, required: bool = False, default: Any = missing
    ) -> None:
        super().__init__(
            required=required,
            allow_none=not required,
            load_default=default,
            metadata={"description": description} if description else None,
        )

    def read(self, value: Any) -> T:
        """Check a value that was sent, and return it as the game wants it."""
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: Any, data: Any, **_: Any) -> T:
        return self.read(value)

    def absent(self) -> Complaint:
        return Complaint("missing", f"is missing. Send {self.expected}.")

    def json_schema(self) -> dict[str, Any]:
        raise NotImplementedError

    def wrong_type(self, value: object, advice: str = "") -> Exception:
        return invalid("wrong_type", f"is {describe(value)}. Send {self.expected}{advice}.")


class Whole(Value[int]):
    """A whole number. 120.0 is one; 1.5, "120" and true are not."""

    fraction_advice = ""

    def __init__(
        self, description: str, *, least: int = 0, most: int = MAX_AMOUNT, **options: Any
    ) -> None:
        super().__init__(description, **options)
        self.least, self.most = least, most
        self.expected = f"a whole number from {least} to {most}"

    def read(self, value: Any) -> int:
        if type(value) not in _NUMBERS:
            raise self.wrong_type(value, ", without quotes" if isinstance(value, str) else "")
        # The range goes first, so that 1e999999 is never written out.
        if not self.least <= value <= self.most:
            raise invalid("out_of_range", f"is {describe(value)}. Send {self.expected}.")
        if (whole := int(value)) != value:
            raise self.wrong_type(value, self.fraction_advice)
        return whole

    def json_schema(self) -> dict[str, Any]:
        return {"type": "integer", "format": "int64", "minimum": self.least, "maximum": self.most}


class Amount(Whole):
    fraction_advice = ", counting in your smallest unit: 150 for 1.50"


class Id(Value[str]):
    expected = f"a string of 1 to {MAX_ID_LENGTH} characters, or an integer"
    least, most = 1 - 10 ** (MAX_ID_LENGTH - 1), 10**MAX_ID_LENGTH - 1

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
        if type(value) not in _NUMBERS:
            raise self.wrong_type(value)
        if not self.least <= value <= self.most:
            raise invalid("out_of_range", f"has too many digits. Send {self.expected}.")
        if int(value) != value:
            raise self.wrong_type(value)
        return str(int(value))

    def json_schema(self) -> dict[str, Any]:
        return {
            "anyOf": [
                {"type": "string", "minLength": 1, "maxLength": MAX_ID_LENGTH},
                {"type": "integer", "minimum": self.least, "maximum": self.most},
            ]
        }


class Choice(Value[str]):
    """One of the strings of a `Literal` type."""

    def __init__(self, literal: object, description: str, **options: Any) -> None:
        super().__init__(description, **options)
        self.choices: tuple[str, ...] = get_args(literal)
        self.expected = series(map(repr, self.choices), "or")

    def read(self, value: object) -> str:
        if not isinstance(value, str):
            raise self.wrong_type(value)
        if value not in self.choices:
            near = nearest(value, self.choices)
            hint = f" Did you mean {near!r}?" if near else ""
            raise invalid("invalid_choice", f"is {quote(value)}. Send {self.expected}.{hint}")
        return value

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.choices)}


class CardList(Value[Cards]):
    """Cards in one string or a list. Their sizes run without a gap, except after a 0."""

    _FORM = (
        "Write a card as a rank (2-9, T or 10, J, Q, K, A) and a suit (c, d, h, s), "
        'as in "As Td" or ["As", "Td"].'
    )

    def __init__(self, sizes: Sequence[int], description: str = "", **options: Any) -> None:
        super().__init__(description, **options)
        self.sizes = sizes
        count = f"at most {sizes[-1]}" if len(sizes) > sizes[-1] else series(sizes, "or")
        self.expected = f"{count} cards"

    def read(self, value: object) -> Cards:
        if isinstance(value, str):
            if len(value) > MAX_CARD_TEXT_LENGTH:
                raise self._wrong_count(f"{len(value)} characters")
        elif isinstance(value, list):
            if len(value) > self.sizes[-1]:
                raise self._wrong_count(f"{len(value)} items")
        elif type(value) in _NUMBERS:
            raise invalid("invalid_card", f"is {describe(value)}, not cards. {self._FORM}")
        else:
            raise self.wrong_type(value, ", in a string or a list of strings")
        cards = plain_cards(value) or self._parse(value)
        if len(cards) not in self.sizes:
            raise self._wrong_count(counted(len(cards), "card"))
        return cards

    def _parse(self, written: str | list[Any]) -> Cards:
        for item in written if isinstance(written, list) else ():
            if not isinstance(item, str) or len(item) > MAX_CARD_TEXT_LENGTH:
                raise self._not_a_card(describe(item))
        try:
            return parse_cards(written)
        except InvalidCardError as error:
            raise self._not_a_card(quote(error.text)) from None

    def _wrong_count(self, found: str) -> Exception:
        return invalid("card_count", f"has {found}. Send {self.expected}.")

    def _not_a_card(self, found: str) -> Exception:
        return invalid("invalid_card", f"has {found}, which is not one card. {self._FORM}")

    def json_schema(self) -> dict[str, Any]:
        least, most = min(filter(None, self.sizes)), self.sizes[-1]
        text = {"type": "string", "maxLength": MAX_CARD_TEXT_LENGTH}
        card = {**text, "pattern": f"^{GAP_PATTERN}*{CARD_PATTERN}{GAP_PATTERN}*$"}
        cards = f"(?:{CARD_PATTERN}{GAP_PATTERN}*){{{least},{most}}}"
        listed = [{"type": "array", "items": card, "minItems": least, "maxItems": most}]
        if 0 in self.sizes:
            cards = f"(?:{cards})?"
            listed.append({"type": "array", "maxItems": 0})
        return {"anyOf": [{**text, "pattern": f"^{GAP_PATTERN}*{cards}$"}, *listed]}
