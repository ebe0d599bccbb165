"""Fields for cards."""

from collections.abc import Sequence
from typing import Any

from marshmallow import ValidationError

from service.api.fields.values import NUMBERS, StrictField
from service.api.limits import MAX_CARD_TEXT_LENGTH
from service.api.problems import ErrorCode
from service.api.validation import describe, field_error
from service.poker.cards import (
    HOLE_SIZES,
    UNSEEN,
    Cards,
    InvalidCardError,
    is_known,
    parse_cards,
    parse_plain_cards,
)
from service.poker.text import capitalize_first, join_words, pluralize, quote

_FORM = (
    "Write each card as text: a rank (2-9, T or 10, J, Q, K, A) and a suit (c, d, h, s), "
    'as in "As Td" or ["As", "Td"].'
)


class CardList(StrictField[Cards]):
    """This field takes cards in one string or in a list. `sizes` are the counts it allows."""

    def __init__(self, sizes: Sequence[int], description: str = "", **options: Any) -> None:
        is_any_size = len(sizes) > sizes[-1]  # Every count from 0 to the largest is allowed.
        count = f"at most {sizes[-1]}" if is_any_size else join_words(sizes, "or")
        super().__init__(description, f"{count} cards", **options)
        self.sizes = sizes

    def read(self, value: Any) -> Cards:
        if isinstance(value, str):
            if len(value) > MAX_CARD_TEXT_LENGTH:
                raise self._wrong_count(f"{len(value)} characters")
        elif isinstance(value, list):
            if len(value) > self.sizes[-1]:
                raise self._wrong_count(f"{len(value)} items")
        else:
            code: ErrorCode = "invalid_card" if type(value) in NUMBERS else "wrong_type"
            raise field_error(code, f"is {describe(value)}, not cards. {_FORM}")
        cards = parse_plain_cards(value) or _parse(value)
        if not self.fits(cards):
            raise self._wrong_count(pluralize(len(cards), "card"))
        return cards

    def fits(self, cards: Cards) -> bool:
        """Return whether the number of cards is allowed. Raise an error for an unseen card."""
        if UNSEEN in cards:
            reason = "only a hole may have an unseen card."
            raise field_error("invalid_card", f"has '??', but {reason}", capitalize_first(reason))
        return len(cards) in self.sizes

    def _wrong_count(self, found: str) -> ValidationError:
        message = f"This has {found}, and needs {self.expected}."
        return field_error("card_count", f"has {found}. Send {self.expected}.", message)

    def query_schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": MAX_CARD_TEXT_LENGTH}

    def json_schema(self) -> dict[str, Any]:
        text = self.query_schema()
        return {
            "title": "Cards",
            "description": 'Cards in one string or a list: `"As Td"`, `"AsTd"`, `"A♠ 10♦"`, '
            '`"SA D10"` or `["As", "Td"]`. Write an unknown hole card as `??`.',
            "anyOf": [text, {"type": "array", "items": text}],
        }


class Hole(CardList):
    """This field takes hole cards, which may be `??`. The game rejects `??` where it matters."""

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(HOLE_SIZES, description, **options)

    def fits(self, cards: Cards) -> bool:
        return len(cards) in HOLE_SIZES or (not is_known(cards) and len(cards) < HOLE_SIZES[0])


def _parse(written: str | list[Any]) -> Cards:
    for item in written if isinstance(written, list) else ():
        if not isinstance(item, str) or len(item) > MAX_CARD_TEXT_LENGTH:
            raise _not_a_card(describe(item))
    try:
        return parse_cards(written)
    except InvalidCardError as error:
        raise _not_a_card(quote(error.text)) from None


def _not_a_card(found: str) -> ValidationError:
    message = f"{capitalize_first(found)} is not a card."
    return field_error("invalid_card", f"has {found}, which is not one card. {_FORM}", message)
