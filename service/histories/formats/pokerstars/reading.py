"""Parse a hand in PokerStars' text format."""

import re

from service.histories.formats.shared.hand_builder import (
    HandBuilder,
    acts,
    board_index,
    posts,
    shows,
)
from service.histories.formats.shared.patterns import expand_pattern
from service.histories.formats.shared.splitting import MAX_LINE
from service.histories.formats.shared.text_parser import TextParser, text_format
from service.histories.hand_text import NoVerdictError
from service.histories.money import BadValueError
from service.histories.record import CashOut, Collect, HouseMoney, RecordedSeat, Refund, Show

_KIND = r"(?:[Hh]and|Game) #"
_DATE = r"\d{4}[/-]\d\d?[/-]\d"
_SEAT = r"Seat (\d{1,6}): (.+) \({X} in chips(?:, [^()]*)?\)(,? is sitting out| out of hand.*)?"
_SUFFIX = r"(?:,? and is all[- ]in| and has reached the \S+ cap)?"
_OUT = "sits out|is sitting out|leaves the table|will be allowed to play.*"
_FEES = {"rake", "jackpot", "bingo", "fortune", "tax"}
_PART = re.compile(
    expand_pattern(r"[ |.]{0,4}(Main pot|Side pot(?:-\d+| \d+(?= [^|]))?|[a-z]{1,12}):? {X}\.?"),
    re.IGNORECASE,
)
_A_LOW = re.compile(r"\bLO: ")
_BRAND = re.compile(rf"\s*(.*?) *{_KIND}")
_GGPOKER = "Poker"
_PAYS_BEFORE_THE_RAKE = re.compile("MPLPoker|WePlay", re.IGNORECASE)
_KNOWN_BRANDS = re.compile(f"PokerStars|PokerMaster|Run It Once|^{_GGPOKER}$")


def _street(
    builder: HandBuilder, before: str | None, street: str, after: str | None, cards: str
) -> None:
    """Start a street. The board is taken from the summary, since street lines are often corrupt."""
    builder.deal(street, before or after)
    builder.note_street(street, cards, before or after)
    boards = builder.record.boards
    boards += [()] * (board_index(before or after) + 1 - len(boards))


def _board(builder: HandBuilder, before: str | None, after: str | None, cards: str) -> None:
    boards, index = builder.record.boards, board_index(before or after)
    dealt = [board for board in boards if board]
    waiting = [()] * (max(len(boards), index + 1) - len(dealt) - 1)
    boards[:] = dealt
    builder.board(cards)
    boards += waiting


def _show(builder: HandBuilder, seat: RecordedSeat, cards: str, note: str | None) -> None:
    if builder.record.game == "omaha" and _A_LOW.search(note or ""):
        raise BadValueError("It describes a low hand, but the header names a high-only game.")
    builder.add(Show(builder.line, seat, builder.cards(cards), "shown"))


def _dealt(builder: HandBuilder, name: str, cards: str | None) -> None:
    # GGPoker writes this line for every player, without cards, and a name may end in brackets.
    if f"{name} [{cards}]" not in builder.seats:
        builder.dealt(name, cards)


def _cash_out(builder: HandBuilder, seat: RecordedSeat, amount: str) -> None:
    builder.add(CashOut(builder.line, builder.amount(amount), seat, forgone=None))


def _settle_cash_out(builder: HandBuilder, seat: RecordedSeat, verb: str, amount: str) -> None:
    """Record a cash-out at GGPoker, which pays the pot as usual and makes up the difference."""
    sign = -1 if verb.lower().startswith("pays") else 1
    builder.add(CashOut(builder.line, sign * builder.amount(amount), seat))


def _pay_premium(builder: HandBuilder, seat: RecordedSeat, amount: str) -> None:
    builder.side_payment(seat, amount, is_paid_out=True)


def _total(builder: HandBuilder, rest: str) -> None:
    stated, total = builder.record.stated, re.match(expand_pattern(r":? {X}"), rest)
    if stated.total is not None:
        return
    if not total or _PART.sub("", rest[total.end() :]).strip(" |"):
        raise BadValueError("It is not of the form 'Total pot X | Rake X'.")
    fees = []
    for label, amount in _PART.findall(rest, total.end()):
        if label.lower() in _FEES:
            fees.append(amount)
            stated.tax += builder.amount(amount) if label.lower() == "tax" else 0
        elif " pot" in label.lower():
            stated.pots.append(builder.amount(amount))
        elif label != "STP" and builder.amount(amount):
            raise BadValueError(f"{label} is not a known fee.")
    builder.set_totals(total[1], *fees)


def _finish(builder: HandBuilder) -> None:
    record = builder.record
    collects = [event for event in record.events if isinstance(event, Collect)]
    cash_outs = [e for e in record.events if isinstance(e, CashOut) and e.forgone is None]
    lacks_a_board = len(record.boards) > 1 and not all(record.boards)
    if record.stated.total is None or lacks_a_board:
        raise builder.hand_text.cut_off()
    for cash_out in cash_outs:  # only the summary says what such a player's hand won
        won = [each.amount for each in builder.summary_payouts if each.seat is cash_out.seat]
        if not won:
            raise builder.hand_text.cut_off()
        collected = sum(each.amount for each in collects if each.seat is cash_out.seat)
        cash_out.forgone = max(0, sum(won) - collected)
        builder.summary_payouts = [
            each for each in builder.summary_payouts if each.seat is not cash_out.seat
        ]
    if not (collects or cash_outs or builder.summary_payouts) and record.stated.total:
        raise NoVerdictError("no_result", "The record does not say who was paid.")
    record.may_be_cut_off |= not collects and not builder.is_summary_complete()

    _apply_the_brand(builder, collects)


def _apply_the_brand(builder: HandBuilder, collects: list[Collect]) -> None:
    """Apply the quirks of the site named in the header, since many sites use this format."""
    record, named = builder.record, _BRAND.match(builder.hand_text.lines[0][1][:MAX_LINE])
    # PokerStars' old tournament headers had no "Hand #".
    brand = named[1] if named else "PokerStars"
    if _PAYS_BEFORE_THE_RAKE.search(brand):
        if sum(each.amount for each in collects) == record.stated.total:
            record.stated.rake = 0  # the site takes the rake from the winnings afterwards
    elif not _KNOWN_BRANDS.search(brand):
        record.quirks = record.quirks._replace(may_pay_before_the_rake=True)
    elif "Run It Once" in brand:
        record.quirks = record.quirks._replace(raise_is_ambiguous=True)
        if builder.has(HouseMoney) and builder.has(Refund):
            record.known_flaw = "The record may count the house's money in an uncalled bet."
    elif brand == _GGPOKER:
        record.quirks = record.quirks._replace(takes_fees_unevenly=True)


_PARSER = TextParser(
    header=rf"^(?:.*?{_KIND}(?P<number>\w{{1,40}}):|[^:]*:(?=.* - {_DATE}))\s*(?:\{{.*\}})?"
    rf"(?P<title>.*?)(?: [-\u2013] (?P<time>{_DATE}[^\[]*?)(?: \[.*)?)?$",
    player_lines={
        r": folds(?: {C})?(?: \(\w+\))?": HandBuilder.fold,
        r": checks(?: \(\w+\))?": acts("check"),
        rf":? calls {{X}}{_SUFFIX}": acts("call"),
        rf":? bets {{X}}{_SUFFIX}": acts("bet"),
        rf":? raises(?: {{x}})? to {{X}}{_SUFFIX}": acts("raise", "total"),
        rf":? posts (?:the |a )?small blind {{X}}{_SUFFIX}": posts("small_blind"),
        rf":? posts (?:the |a )?big blind {{X}}{_SUFFIX}": posts("big_blind"),
        rf":? posts (?:the |an )?ante {{X}}{_SUFFIX}": posts("ante"),
        rf":? posts (?:missed blind|dead blind|dead) {{X}}{_SUFFIX}": posts("dead"),
        rf":? posts small (?:&|and) big blinds {{X}}{_SUFFIX}": posts("both_blinds"),
        rf":? (?:posts )?(?:a |the )?straddles? {{X}}{_SUFFIX}": posts("straddle", "total"),
        rf": Bet & Muck {{X}}{_SUFFIX}": acts("bet"),
        r": Bet & Muck folds": shows("mucked"),
        r":? shows {C}( \(.*\)| for .*)?": _show,
        r": mucks(?: hand)?(?: {C})?": shows("mucked"),
        r":? collected {X} from (?:the )?(?:main |side )?pot(?:[- ]\d+)?": HandBuilder.collect,
        r" cashed out the hand for {X}(?: \|.*)?": _cash_out,
        r": (Pays Cashout Risk|Receives Cashout) \({X}\)": _settle_cash_out,
        r": pay premium of all-in insurance \({X}\)": _pay_premium,
        r": get (?:\w+ )?compensation of all-in insurance \({X}\)": HandBuilder.side_payment,
        rf":? (?:{_OUT})": HandBuilder.sit_out,
    },
    dealer_lines={
        _SEAT: HandBuilder.seat,
        r"\*\*\* (?:(FIRST|SECOND|THIRD) )?(FLOP|TURN|RIVER)(?: (\d))? \*\*\*{B}": _street,
        r"\*\*\* SUMMARY \*\*\*": HandBuilder.start_summary,
        r"\*\*\* [A-Z0-9 -]+ \*\*\*.*": HandBuilder.ignore,
        r"Dealt to (.+?)(?: \[([^\[\]]*)\])?": _dealt,
        r"Uncalled bet \({X}\) returned to (.+)": HandBuilder.refund,
        r"Table (?:ID )?'(.*)'[^']*Seat #(\d{1,5}) is the button.*": HandBuilder.table,
        r"Table (?:ID )?'(.*)'.*": HandBuilder.table,
        r"(?:Cash Drop to Pot ?: total|STP added:) {X}": HandBuilder.house_money,
        r"Hand cancell?ed": HandBuilder.cancel,
        r"No low hand qualified": HandBuilder.ignore,
    },
    summary_dealer_lines={
        r"Seat (\d{1,6}): (.*)": HandBuilder.read_seat_summary,
        r"Total pot(.*)": _total,
        r"(?:(FIRST|SECOND|THIRD) )?Board:? (?:(\d) )?{C}": _board,
    },
    ignored_lines=r"^# \{|^Table | will be allowed to play| was removed from the table"
    r"| wins the tournament"
    r"| wins an entry| re-buys and| takes the add-on| for (?:eliminating|splitting the elimination)"
    r"| doesn't show hand|^Hand was run | get an all-in insurance",
    is_always_money=False,
    finish=_finish,
)

FORMAT = text_format(
    "pokerstars",
    "the PokerStars layout (GGPoker's too)",
    _PARSER.read,
    # The text after the colon distinguishes a header from an action by a player with such a name.
    rf"Poker\w{{0,10}}(?: Zoom| Home Game| Rush)? {_KIND}\w{{1,40}}:"
    r"(?! [a-z\[]| Bet & Muck| Pays | Receives )",
    # For any other site, the header must have a date. Bovada's similar headers are excluded.
    rf"#(?<={_KIND})\w{{1,40}}:(?! [a-z\[])(?!.{{0,200}}(?:TBL|ID)#)(?=.{{0,300}} - {_DATE})",
)
