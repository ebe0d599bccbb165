"""This package has a parser for each format. Each module's `FORMAT` is found automatically."""

from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from service.histories.formats.shared.unsupported import MISENCODED, UNSUPPORTED
from service.histories.hand_text import Format, HandText, NoVerdictError, restore_names
from service.histories.record import Record

FORMATS: list[Format] = sorted(
    (
        import_module(f"{__name__}.{module.name}").FORMAT
        for module in iter_modules(__path__)
        if module.name != "shared"
    ),
    key=lambda each: each.name,
)
_BY_NAME = {each.name: each for each in (*FORMATS, UNSUPPORTED, MISENCODED)}


class ParsedHand(NamedTuple):
    """`ParsedHand` is the result of parsing one hand, whether or not the parser reached its end."""

    hand_text: HandText
    record: Record  # as much of the hand as could be read
    error: NoVerdictError | None  # what stopped the parser, if anything did


def parse_hand(hand_text: HandText) -> ParsedHand:
    """Parse one hand with its format's parser. A `NoVerdictError` is returned, not raised."""
    record, error = Record(hand_text.format, hand_text.line), None
    try:
        hand_text.check_size()
        _BY_NAME[hand_text.format].read(hand_text, record)
    except NoVerdictError as raised:
        error = raised.with_traceback(None)
    if hand_text.original_lines:
        restore_names(record, hand_text.original_lines)
    return ParsedHand(hand_text, record, error)
