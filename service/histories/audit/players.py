"""Know a player from one hand to the next."""

from service.histories.record import Record, RecordedSeat
from service.histories.spaces import with_plain_spaces

HERO = "[ME]"
_BEFORE_AN_ID = " @ "


def known_as(record: Record, seat: RecordedSeat) -> str | None:
    """Find the name that a player's totals go under. A position is no such name."""
    if record.customs.names_are_positions:
        return HERO if seat is record.hero else None
    return seat.latest_name or seat.name or None  # players with no name are not one player


def key_of(record: Record, name: str) -> str:
    """Find what stays the same when a player changes their name: their id, if they have one."""
    name = with_plain_spaces(name)
    if record.customs.names_have_ids and _BEFORE_AN_ID in name:
        return name[name.rindex(_BEFORE_AN_ID) :].strip()
    return name


def names_of(record: Record, seat: RecordedSeat) -> list[str]:
    """List all that a player may be asked for by."""
    names = [seat.name, known_as(record, seat) or seat.name]
    if record.customs.names_have_ids:
        names += [part for name in names for part in name.rsplit(_BEFORE_AN_ID, 1)]
    return names
