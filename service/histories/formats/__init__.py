"""One module for each format. A module that declares a `FORMAT` is found without being listed."""

from importlib import import_module
from pkgutil import iter_modules

from service.histories.formats.shared.unread import UNREAD
from service.histories.passage import Format, NoVerdictError, Passage
from service.histories.record import Record

FORMATS: list[Format] = sorted(
    (
        import_module(f"{__name__}.{module.name}").FORMAT
        for module in iter_modules(__path__)
        if module.name != "shared"
    ),
    key=lambda each: each.name,
)
_BY_NAME = {each.name: each for each in (*FORMATS, UNREAD)}


def read_record(passage: Passage) -> tuple[Record, NoVerdictError | None]:
    """As much of a hand as can be read, and what stopped the reader, if anything did."""
    record = Record(passage.format, passage.line)
    try:
        passage.check_size()
        _BY_NAME[passage.format].read(passage, record)
    except NoVerdictError as doubt:
        return record, doubt.with_traceback(None)
    return record, None
