"""One module for each format. A module that declares a `FORMAT` is found without being listed."""

from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from service.histories.formats.shared.garbled import GARBLED
from service.histories.formats.shared.unread import UNREAD
from service.histories.passage import Format, NoVerdictError, Passage
from service.histories.record import Record
from service.histories.spaces import restore_names

FORMATS: list[Format] = sorted(
    (
        import_module(f"{__name__}.{module.name}").FORMAT
        for module in iter_modules(__path__)
        if module.name != "shared"
    ),
    key=lambda each: each.name,
)
_BY_NAME = {each.name: each for each in (*FORMATS, UNREAD, GARBLED)}


class Reading(NamedTuple):
    passage: Passage
    record: Record  # as much of the hand as could be read
    doubt: NoVerdictError | None  # what stopped the reader, if anything did


def read_passage(passage: Passage) -> Reading:
    record, doubt = Record(passage.format, passage.line), None
    try:
        passage.check_size()
        _BY_NAME[passage.format].read(passage, record)
    except NoVerdictError as error:
        doubt = error.with_traceback(None)
    if passage.written:
        restore_names(record, passage.written)
    return Reading(passage, record, doubt)
