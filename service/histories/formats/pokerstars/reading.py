"""From the lines of one hand to its record."""

import re

from service.histories.formats.shared.forms import expand
from service.histories.formats.shared.prose import Layout, prose_format
from service.histories.formats.shared.reader import HandReader, acts, board_index, posts, shows
from service.histories.formats.shared.splitting import MAX_LINE
from service.histories.money import BadValueError
from service.histories.passage import NoVerdictError
from service.histories.record import Added, CashOut, Collect, RecordedSeat, Return, Show

_KIND = r"(?:[Hh]and|Game) #"
_DATE = r"\d{4}[/-]\d\d?[/-]\d"
_SEAT = r"Seat (\d{1,6}): (.+) \({X} in chips(?:, [^()]*)?\)(,? is sitting out| out of hand.*)?"
_SUFFIX = r"(?:,? and is all[- ]in| and has reached the \S+ cap)?"
_OUT = "sits out|is sitting out|leaves the table|will be allowed to play.*"
_FEES = {"rake", "jackpot", "bingo", "fortune", "tax"}
_PART = re.compile(
    expand(r"[ |.]{0,4}(Main pot|Side pot(?:-\d+| \d+(?= [^|]))?|[a-z]{1,12}):? {X}\.?"),
    re.IGNORECASE,
)
_A_LOW = re.compile(r"\bLO: ")
_BRAND = re.compile(rf"\s*(.*?) *{_KIND}")
_GGPOKER = "Poker"
_PAYS_BEFORE_THE_RAKE = re.compile("MPLPoker|WePlay", re.IGNORECASE)
_SAMPLED_BRANDS = re.compile(f"PokerStars|PokerMaster|Run It Once|^{_GGPOKER}$")


def _street(
    reader: HandReader, before: str | None, street: str, after: str | None, cards: str
) -> None:
    """Start a street. Its cards are taken from the summary, since real street lines get garbled."""
    reader.deal(street, before or after)
    reader.tell_street(street, cards, before or after)
    boards = reader.record.boards
    boards += [()] * (board_index(before or after) + 1 - len(boards))


def _board(reader: HandReader, before: str | None, after: str | None, cards: str) -> None:
    boards, index = reader.record.boards, board_index(before or after)
    laid = [board for board in boards if board]
    waiting = [()] * (max(len(boards), index + 1) - len(laid) - 1)
    boards[:] = laid
    reader.board(cards)
    boards += waiting


def _show(reader: HandReader, seat: RecordedSeat, cards: str, note: str | None) -> None:
    if reader.record.game == "omaha" and _A_LOW.search(note or ""):
        raise BadValueError("It tells of a low, and the header names a game that has none.")
    reader.add(Show(reader.line, seat, reader.cards(cards), "shown"))


def _dealt(reader: HandReader, name: str, cards: str | None) -> None:
    if f"{name} [{cards}]" not in reader.seats:  # GGPoker names everyone, without their cards
        reader.dealt(name, cards)


def _cash_out(reader: HandReader, seat: RecordedSeat, amount: str) -> None:
    reader.add(CashOut(reader.line, reader.amount(amount), seat, forgone=None))


def _settle_cash_out(reader: HandReader, seat: RecordedSeat, verb: str, amount: str) -> None:
    """Record a cash-out at GGPoker, which pays the pot as usual and makes up the difference."""
    sign = -1 if verb.lower().startswith("pays") else 1
    reader.add(CashOut(reader.line, sign * reader.amount(amount), seat))


def _pay_premium(reader: HandReader, seat: RecordedSeat, amount: str) -> None:
    reader.side_payment(seat, amount, is_paid_out=True)


def _total(reader: HandReader, rest: str) -> None:
    stated, total = reader.record.stated, re.match(expand(r":? {X}"), rest)
    if stated.total is not None:
        return
    if not total or _PART.sub("", rest[total.end() :]).strip(" |"):
        raise BadValueError("It is not of the form 'Total pot X | Rake X'.")
    fees = []
    for label, amount in _PART.findall(rest, total.end()):
        if label.lower() in _FEES:
            fees.append(amount)
            stated.tax += reader.amount(amount) if label.lower() == "tax" else 0
        elif " pot" in label.lower():
            stated.pots.append(reader.amount(amount))
        elif label != "STP" and reader.amount(amount):
            raise BadValueError(f"{label} is no known fee.")
    reader.state(total[1], *fees)


def _finish(reader: HandReader) -> None:
    record = reader.record
    collects = [event for event in record.events if isinstance(event, Collect)]
    cash_outs = [e for e in record.events if isinstance(e, CashOut) and e.forgone is None]
    lacks_a_board = len(record.boards) > 1 and not all(record.boards)
    if record.stated.total is None or lacks_a_board:
        raise reader.passage.cut_off()
    for cash_out in cash_outs:  # only the summary says what such a player's hand won
        won = [each.amount for each in reader.summed_up if each.seat is cash_out.seat]
        if not won:
            raise reader.passage.cut_off()
        collected = sum(each.amount for each in collects if each.seat is cash_out.seat)
        cash_out.forgone = max(0, sum(won) - collected)
        reader.summed_up = [each for each in reader.summed_up if each.seat is not cash_out.seat]
    if not (collects or cash_outs or reader.summed_up) and record.stated.total:
        raise NoVerdictError("no_result", "The record does not say who was paid.")
    record.may_be_cut_off |= not collects and not reader.has_summed_up_all()

    _apply_the_brand(reader, collects)


def _apply_the_brand(reader: HandReader, collects: list[Collect]) -> None:
    """Allow for what is particular to each room that writes this layout."""
    record, named = reader.record, _BRAND.match(reader.passage.lines[0][1][:MAX_LINE])
    brand = named[1] if named else "PokerStars"  # its tournaments once had no "Hand #"
    if _PAYS_BEFORE_THE_RAKE.search(brand):
        if sum(each.amount for each in collects) == record.stated.total:
            record.stated.rake = 0  # it is taken from the winnings afterwards
    elif not _SAMPLED_BRANDS.search(brand):
        record.customs = record.customs._replace(may_pay_before_the_rake=True)
    elif "Run It Once" in brand:
        record.customs = record.customs._replace(raise_is_in_doubt=True)
        if reader.has(Added) and reader.has(Return):
            record.may_not_add_up = "The record may count the house's money in an uncalled bet."
    elif brand == _GGPOKER:
        record.customs = record.customs._replace(takes_fees_unevenly=True)


_LAYOUT = Layout(
    header=rf"^(?:.*?{_KIND}(?P<number>\w{{1,40}}):|[^:]*:(?=.* - {_DATE}))\s*(?:\{{.*\}})?"
    rf"(?P<title>.*?)(?: [-\u2013] (?P<time>{_DATE}[^\[]*?)(?: \[.*)?)?$",
    by_player={
        r": folds(?: {C})?(?: \(\w+\))?": HandReader.fold,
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
        r":? collected {X} from (?:the )?(?:main |side )?pot(?:[- ]\d+)?": HandReader.collect,
        r" cashed out the hand for {X}(?: \|.*)?": _cash_out,
        r": (Pays Cashout Risk|Receives Cashout) \({X}\)": _settle_cash_out,
        r": pay premium of all-in insurance \({X}\)": _pay_premium,
        r": get (?:\w+ )?compensation of all-in insurance \({X}\)": HandReader.side_payment,
        rf":? (?:{_OUT})": HandReader.sit_out,
    },
    by_dealer={
        _SEAT: HandReader.seat,
        r"\*\*\* (?:(FIRST|SECOND|THIRD) )?(FLOP|TURN|RIVER)(?: (\d))? \*\*\*{B}": _street,
        r"\*\*\* SUMMARY \*\*\*": HandReader.start_summary,
        r"\*\*\* [A-Z0-9 -]+ \*\*\*.*": HandReader.ignore,
        r"Dealt to (.+?)(?: \[([^\[\]]*)\])?": _dealt,
        r"Uncalled bet \({X}\) returned to (.+)": HandReader.refund,
        r"Table (?:ID )?'(.*)'[^']*Seat #(\d{1,5}) is the button.*": HandReader.table,
        r"Table (?:ID )?'(.*)'.*": HandReader.table,
        r"(?:Cash Drop to Pot ?: total|STP added:) {X}": HandReader.house_money,
        r"Hand cancell?ed": HandReader.cancel,
        r"No low hand qualified": HandReader.ignore,
    },
    summary_by_dealer={
        r"Seat (\d{1,6}): (.*)": HandReader.sum_up,
        r"Total pot(.*)": _total,
        r"(?:(FIRST|SECOND|THIRD) )?Board:? (?:(\d) )?{C}": _board,
    },
    noise=r"^# \{|^Table | will be allowed to play| was removed from the table| wins the tournament"
    r"| wins an entry| re-buys and| takes the add-on| for (?:eliminating|splitting the elimination)"
    r"| doesn't show hand|^Hand was run | get an all-in insurance",
    is_always_money=False,
    finish=_finish,
)

FORMAT = prose_format(
    "pokerstars",
    "the PokerStars layout (GGPoker's too)",
    _LAYOUT.read,
    # What follows the colon tells a header from a player who has taken such a name.
    rf"Poker\w{{0,10}}(?: Zoom| Home Game| Rush)? {_KIND}\w{{1,40}}:"
    r"(?! [a-z\[]| Bet & Muck| Pays | Receives )",
    # Under any other brand, it takes the date to be sure. Bovada's tournaments look much the same.
    rf"#(?<={_KIND})\w{{1,40}}:(?! [a-z\[])(?!.{{0,200}}(?:TBL|ID)#)(?=.{{0,300}} - {_DATE})",
)
