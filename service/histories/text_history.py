"""Write a replayed hand as PokerStars text, and reject a hand that the text would misstate."""

import re
from collections.abc import Iterator

from service.histories.audit.auditor import audit_batch
from service.histories.audit.finding import DEFAULT_OPTIONS, Finding
from service.histories.formats.pokerstars.writing import CURRENCY_SYMBOLS, distinct_boards, write
from service.histories.formats.shared.text_parser import MAX_LINES_OF_PLAY
from service.histories.hand_text import HandText, with_plain_spaces
from service.histories.record import Deal, Record
from service.poker.betting.dealer import Dealer, HandState, PlayedHand
from service.poker.betting.streets import CARDS_DEALT
from service.poker.checks import shared_size
from service.poker.errors import FieldPath, HandError, raise_if_any
from service.poker.settlement.showdown import added_money
from service.poker.text import join_words, printable, quote

DIGITS = re.compile("[0-9]+")

_MAX_NUMBER = 2**63 - 1  # the largest number that a tracker's database can hold
_MAX_BOARDS = 2
_YEARS = range(1900, 9999)
# A parser would mistake these parts of a player's or table's name for the format's own syntax.
_IN_ANY_NAME = r"^\s|\s$|\*\*\*|\]|\[|Hand #| in chips| is the button"
_IN_A_PLAYERS = re.compile(rf"{_IN_ANY_NAME}|:(?: |$)| (?:collected|showed|mucked|folded|said,)\b")
_IN_A_TABLES = re.compile(rf"{_IN_ANY_NAME}|' ")


def write_text_history(record: Record, play: PlayedHand, dealer: Dealer, end: HandState) -> str:
    """Return a finished hand as PokerStars text.

    Raises `InvalidHandError` if the hand has something that the format cannot express.
    """
    raise_if_any(
        [*_names(record, play), *_labels(record), *_money(play, dealer), *_boards(record, dealer)]
    )
    text = write(record)
    raise_if_any(_round_trip_errors(text, record, play, end))
    return text


def _cannot_write(path: FieldPath, what: str) -> HandError:
    return HandError(path, "conflict", f"PokerStars' layout cannot state {what}.")


def _names(record: Record, play: PlayedHand) -> Iterator[HandError]:
    names: list[tuple[FieldPath, str, re.Pattern[str]]] = [
        *((("players", n, "id"), p.id, _IN_A_PLAYERS) for n, p in enumerate(play.table.players)),
        (("record", "table"), record.table or "", _IN_A_TABLES),
    ]
    for path, name, reserved in names:
        if printable(name) != name or reserved.search(with_plain_spaces(name)):
            yield _cannot_write(path, f"the name {quote(name)}, which would be misread")


def _labels(record: Record) -> Iterator[HandError]:
    tournament = record.tournament
    numbers = {
        ("id",): record.number,
        ("record", "tournament"): tournament.number if tournament else None,
    }
    for path, number in numbers.items():
        if number and not (DIGITS.fullmatch(number) and int(number) <= _MAX_NUMBER):
            yield _cannot_write(path, f"{quote(number)}, which is not a number up to {_MAX_NUMBER}")
    has_money = not tournament or tournament.buy_in or tournament.fee
    if record.currency and record.currency not in CURRENCY_SYMBOLS and has_money:
        yield _cannot_write(
            ("record", "currency"), f"a currency other than {join_words(CURRENCY_SYMBOLS, 'or')}"
        )
    if int((record.time or "")[:4]) not in _YEARS:
        yield _cannot_write(("record", "started"), "that year")


def _money(play: PlayedHand, dealer: Dealer) -> Iterator[HandError]:
    if added_money(play.table):
        yield _cannot_write(("added",), "money that the house adds")
    live = [post for post in dealer.paid_posts if post.kind not in ("ante", "dead") and post.chips]
    for n, post in enumerate(play.stakes.posts):
        has_two_bets = sum(each.player == post.player for each in live) > 1
        if post.kind == "kill":
            yield _cannot_write(("posts", n), "a kill")
        elif post.kind in ("straddle", "entry") and has_two_bets:
            yield _cannot_write(("posts", n), "two live posts by one player")


def _boards(record: Record, dealer: Dealer) -> Iterator[HandError]:
    first, *others = boards = distinct_boards(record)
    dealt = max([event.street for event in record.events if isinstance(event, Deal)], default=0)
    played = max([move.street for move in dealer.moves], default=0)
    if min(map(len, boards)) < CARDS_DEALT[dealt]:
        yield _cannot_write(("boards",), "a street without its cards")
    elif len(boards) > _MAX_BOARDS:
        yield _cannot_write(("boards",), "more than two boards")
    elif any(shared_size(board, first) < CARDS_DEALT[played] for board in others):
        yield _cannot_write(("boards",), "betting on a double board")


def _round_trip_errors(
    text: str, record: Record, play: PlayedHand, end: HandState
) -> Iterator[HandError]:
    """Audit the written text, and yield an error if it reads back as a different hand.

    The format omits some facts, such as the smallest chip. Reading the text back is the only way to
    learn whether an omission matters to this hand.
    """
    assert end.settlement
    hand_text = HandText("pokerstars", 1)
    for number, line in enumerate(with_plain_spaces(text).rstrip().split("\n"), 1):
        hand_text.add((number, f"{line}\n"))
    [found] = audit_batch([hand_text], DEFAULT_OPTIONS)
    nets = {each.player: each.net * record.unit for each in found.players}
    unit = found.unit or 1
    is_paid_alike = nets == {
        with_plain_spaces(outcome.player.id): (outcome.net or 0) * unit
        for outcome in end.settlement.outcomes
    }
    if found.verdict == "unknown" and len(hand_text.lines) > MAX_LINES_OF_PLAY:
        yield _cannot_write(("actions",), f"a hand of over {MAX_LINES_OF_PLAY:,} lines")
    elif found.verdict == "unknown":
        yield _cannot_write(("players",), f"this hand so that it can be read: {found.detail[:-1]}")
    elif found.betting == "irregular" and any(seat.post_due for seat in record.seats):
        yield _cannot_write(("posts",), "a straddle that was paid short")
    elif found.verdict != "agrees" or found.betting == "irregular" or not is_paid_alike:
        yield _explain_mismatch(found, record, play)


def _explain_mismatch(found: Finding, record: Record, play: PlayedHand) -> HandError:
    """Return an error that names the omitted fact which made the text read back differently."""
    if play.stakes.ante and play.stakes.big_blind_ante and found.verdict != "rounding":
        return _cannot_write(("big_blind_ante",), "a big-blind ante beside an `ante`")
    if found.betting == "irregular":
        return _cannot_write(("posts",), "how these posts affect the betting")
    if len(distinct_boards(record)) > 1 and play.table.rules.boards == "best_of":
        return _cannot_write(
            ("rules", "boards"), "that the best hands of both boards split the pot"
        )
    if play.table.rules.chip > 1:
        return _cannot_write(("rules", "chip"), "the smallest chip, by which this pot was split")
    if record.currency and record.unit == 1:
        return _cannot_write(("record", "unit"), "that the money is split in whole units")
    return _cannot_write(("posts",), "which of these forced bets are dead")
