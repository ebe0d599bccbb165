"""The text layout of PokerStars, which GGPoker and others write too."""

import re

from service.histories.formats.shared.forms import expand
from service.histories.formats.shared.hand import Hand, acts, board_index, posts, shows
from service.histories.formats.shared.prose import Layout, prose_format
from service.histories.formats.shared.splitting import MAX_LINE
from service.histories.money import BadValueError
from service.histories.passage import NoVerdictError, Passage
from service.histories.record import CashOut, Collect, Seat, Show

# "Full Tilt Poker Game #" is that site's older layout, which is another.
_SITES = (r"Poker(?<!Tilt Poker)(?<!TiltPoker)(?:Stars|Master|Bros)?", "Full Tilt")
_KIND = r"(?: Zoom| Home Game| Rush)? (?:[Hh]and|Game) #"
_DATE = r"\d{4}[/-]\d\d?[/-]\d"
_SEAT = r"Seat (\d{1,6}): (.+) \({X} in chips(?:, [^()]*)?\)(,? is sitting out| out of hand.*)?"
_SUFFIX = r"(?:,? and is all[- ]in| and has reached the \S+ cap)?"
_FEES = {"rake", "jackpot", "bingo", "fortune", "tax"}
_PART = re.compile(
    expand(r"[ |.]{0,4}(Main pot|Side pot(?:-\d+| \d+(?= [^|]))?|[a-z]{1,12}):? {X}\.?"),
    re.IGNORECASE,
)
_A_LOW = re.compile(r"\bLO: ")
_DATED = re.compile(f" - {_DATE}")
_MAX_SEAT_LINES = 15


def _is_header(line: str, signature: str, current: Passage | None) -> bool:
    """Chat, names and table names can all look like one."""
    line = line[:MAX_LINE].strip()
    if (line.startswith("Seat ") and " in chips" in line[-60:]) or line.endswith("is the button"):
        return False
    if current is None or _DATED.search(line):
        return True
    name, opening = signature.removesuffix(":"), current.lines[:_MAX_SEAT_LINES]
    return not any(text.startswith("Seat ") and name in text[:100] for _, text in opening)


def _street(hand: Hand, before: str | None, street: str, after: str | None) -> None:
    """Real street lines can be garbled, so the cards are taken from the summary."""
    hand.deal(street)
    boards = hand.record.boards
    boards += [()] * (board_index(before or after) + 1 - len(boards))


def _board(hand: Hand, before: str | None, after: str | None, cards: str) -> None:
    boards, index = hand.record.boards, board_index(before or after)
    laid = [board for board in boards if board]
    waiting = [()] * (max(len(boards), index + 1) - len(laid) - 1)
    boards[:] = laid
    hand.board(cards)
    boards += waiting


def _show(hand: Hand, seat: Seat, cards: str, note: str | None) -> None:
    if hand.record.game == "omaha" and _A_LOW.search(note or ""):
        raise BadValueError("It tells of a low, and the header names a game that has none.")
    hand.add(Show(hand.line, seat, hand.cards(cards), "shown"))


def _dealt(hand: Hand, name: str, cards: str | None) -> None:
    if f"{name} [{cards}]" not in hand.seats:  # GGPoker names everyone, without their cards
        hand.dealt(name, cards)


def _cash_out(hand: Hand, seat: Seat, amount: str) -> None:
    hand.add(CashOut(hand.line, hand.amount(amount), seat, forgone=None))


def _settle_cash_out(hand: Hand, seat: Seat, verb: str, amount: str) -> None:
    """GGPoker pays the pot as usual, and then makes up the difference."""
    sign = -1 if verb.lower().startswith("pays") else 1
    hand.add(CashOut(hand.line, sign * hand.amount(amount), seat))


def _total(hand: Hand, rest: str) -> None:
    stated, total = hand.record.stated, re.match(expand(r":? {X}"), rest)
    if stated.total is not None:
        return
    if not total or _PART.sub("", rest[total.end() :]).strip(" |"):
        raise BadValueError("It is not of the form 'Total pot X | Rake X'.")
    fees = []
    for label, amount in _PART.findall(rest, total.end()):
        if label.lower() in _FEES:
            fees.append(amount)
        elif " pot" in label.lower():
            stated.pots.append(hand.amount(amount))
        elif label != "STP" and hand.amount(amount):
            raise BadValueError(f"{label} is no known fee.")
    hand.state(total[1], *fees)


def _finish(hand: Hand) -> None:
    record = hand.record
    collects = [event for event in record.events if isinstance(event, Collect)]
    cash_outs = [e for e in record.events if isinstance(e, CashOut) and e.forgone is None]
    lacks_a_board = len(record.boards) > 1 and not all(record.boards)
    if record.stated.total is None or lacks_a_board:
        raise hand.passage.cut_off()
    for cash_out in cash_outs:  # only the summary says what such a player's hand won
        won = [each.amount for each in hand.summed_up if each.seat is cash_out.seat]
        if not won:
            raise hand.passage.cut_off()
        collected = sum(each.amount for each in collects if each.seat is cash_out.seat)
        cash_out.forgone = max(0, sum(won) - collected)
        hand.summed_up = [each for each in hand.summed_up if each.seat is not cash_out.seat]
    if not (collects or cash_outs or hand.summed_up) and record.stated.total:
        raise NoVerdictError("no_result", "The record does not say who was paid.")
    record.may_be_cut_off |= not collects and not hand.has_summed_up_all()

    site = hand.passage.lines[0][1]
    if "MPLPoker" in site and sum(each.amount for each in collects) == record.stated.total:
        record.stated.rake = 0  # that site takes it from the winnings afterwards
    if "Run It Once Poker" in site:
        record.customs = record.customs._replace(raise_is_in_doubt=True)


_LAYOUT = Layout(
    header=rf"^(?:.*?{_KIND}(?P<number>\w{{1,40}}):|[^:]*:(?=.* - {_DATE}))\s*(?:\{{.*\}})?"
    rf"(?P<title>.*?)(?: - (?P<time>{_DATE}[^\[]*?)(?: \[.*)?)?$",
    by_player={
        r": folds(?: {C})?(?: \(\w+\))?": Hand.fold,
        r": checks(?: \(\w+\))?": acts("check"),
        r' said, ".*': Hand.ignore,
        rf":? calls {{X}}{_SUFFIX}": acts("call"),
        rf":? bets {{X}}{_SUFFIX}": acts("bet"),
        rf":? raises(?: {{x}})? to {{X}}{_SUFFIX}": acts("raise", "total"),
        rf":? posts (?:the |a )?small blind {{X}}{_SUFFIX}": posts("small_blind"),
        rf":? posts (?:the |a )?big blind {{X}}{_SUFFIX}": posts("big_blind"),
        rf":? posts (?:the |an )?ante {{X}}{_SUFFIX}": posts("ante"),
        rf":? posts (?:missed|dead) blind {{X}}{_SUFFIX}": posts("dead"),
        rf":? posts small (?:&|and) big blinds {{X}}{_SUFFIX}": posts("both_blinds"),
        rf":? (?:posts )?(?:a |the )?straddles? {{X}}{_SUFFIX}": posts("straddle", "total"),
        r":? shows {C}( \(.*\)| for .*)?": _show,
        r": mucks(?: hand)?(?: {C})?": shows("mucked"),
        r":? collected {X} from (?:the )?(?:main |side )?pot(?:[- ]\d+)?": Hand.collect,
        r" cashed out the hand for {X}(?: \|.*)?": _cash_out,
        r": (Pays Cashout Risk|Receives Cashout) \({X}\)": _settle_cash_out,
        r":? (?:sits out|is sitting out|leaves the table|will be allowed to play.*)": Hand.sit_out,
    },
    by_dealer={
        _SEAT: Hand.seat,
        r"\*\*\* (?:(FIRST|SECOND|THIRD) )?(FLOP|TURN|RIVER)(?: (\d))? \*\*\*.*": _street,
        r"\*\*\* SUMMARY \*\*\*": Hand.start_summary,
        r"\*\*\* [A-Z0-9 -]+ \*\*\*.*": Hand.ignore,
        r"Dealt to (.+?)(?: \[([^\[\]]*)\])?": _dealt,
        r"Uncalled bet \({X}\) returned to (.+)": Hand.refund,
        r"Table (?:ID )?'(.*)'[^']*Seat #(\d{1,5}) is the button.*": Hand.table,
        r"Table (?:ID )?'(.*)'.*": Hand.table,
        r"(?:Cash Drop to Pot ?: total|STP added:) {X}": Hand.house_money,
        r"Hand cancell?ed": Hand.cancel,
    },
    summary_by_dealer={
        r"Seat (\d{1,6}): (.*)": Hand.sum_up,
        r"Total pot(.*)": _total,
        r"(?:(FIRST|SECOND|THIRD) )?Board:? (?:(\d) )?{C}": _board,
    },
    noise=r"^# \{|^Table | will be allowed to play| was removed from the table| wins the tournament"
    r"| wins an entry| re-buys and| takes the add-on| for (?:eliminating|splitting the elimination)"
    r"| doesn't show hand| all-in insurance",
    is_always_money=False,
    finish=_finish,
)

FORMAT = prose_format(
    "pokerstars",
    "the PokerStars layout (GGPoker's too)",
    _LAYOUT.read,
    # What follows tells it from a player who has taken such a name.
    *(rf"{site}{_KIND}\w{{1,40}}:(?! [a-z\[])" for site in _SITES),
    is_header=_is_header,
)
