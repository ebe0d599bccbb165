"""Put the times that sites write into one form, so that hands can be sorted by them."""

import re
from datetime import datetime

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?"
_FORMS = [
    re.compile(rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)(?:[ T]{_CLOCK})?"),
    re.compile(rf"(?P<day>\d\d) (?P<month>\d\d) (?P<year>\d{{4}}) {_CLOCK}"),  # 888poker
    re.compile(  # partypoker
        rf"\w+[, ]+(?P<month>{'|'.join(_MONTHS)})\w* (?P<day>\d\d?),? "
        rf"{_CLOCK} \S+ (?P<year>\d{{4}})"
    ),
]
_PARTS = ("year", "month", "day", "hour", "minute", "second")


def sortable_time(written: str | None) -> str | None:
    """Rewrite a time by the same clock, or give None where the day and month are in doubt.

    >>> sortable_time("2026/1/2 3:04:05 ET"), sortable_time("Fri Jan 02 03:04:05 EST 2026")
    ('2026-01-02T03:04:05', '2026-01-02T03:04:05')
    >>> sortable_time("02 01 2026 03:04:05"), sortable_time("1/2/2026 3:04")
    ('2026-01-02T03:04:05', None)
    """
    for form in _FORMS:
        if found := form.match(written or ""):
            parts = found.groupdict("0")
            if parts["month"] in _MONTHS:
                parts["month"] = str(_MONTHS.index(parts["month"]) + 1)
            year, month, day, hour, minute, second = (int(parts[name]) for name in _PARTS)
            try:
                return datetime(year, month, day, hour, minute, second).isoformat()
            except ValueError:
                return None
    return None
