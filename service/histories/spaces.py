"""No-break spaces, which web pages and some languages write where the layout has plain ones.

A history is read with plain spaces throughout. Its names are then given back their own.
"""

from service.histories.record import Record


def with_plain_spaces(text: str) -> str:
    """Replace each no-break space with a plain one, which keeps the text's length."""
    return text.replace("\u00a0", " ").replace("\u202f", " ")


def restore_names(record: Record, written: str) -> None:
    """Spell a record's names as they are in `written`, its lines that had no-break spaces."""
    plain = with_plain_spaces(written)

    def restored(name: str) -> str:
        start = plain.find(name)
        return written[start : start + len(name)] if start >= 0 else name

    record.table = record.table and restored(record.table)
    for seat in record.seats:
        seat.name = restored(seat.name)
