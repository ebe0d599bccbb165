"""Read one hand, line by line."""

import re
from decimal import Decimal
from typing import NamedTuple

from service.histories.ledger import Account, Ledger, read_cards
from service.histories.money import BadValueError, hundredths
from service.histories.readers.pokerstars import lines as forms
from service.histories.readers.pokerstars.headers import game_of
from service.histories.record import NoVerdictError, Passage, Record
from service.poker.cards import BOARD_SIZE

_FEES = {"Rake", "Jackpot", "Bingo", "Fortune", "Tax"}
_NOT_A_DIGIT = re.compile(r"[^\d.]")


class _Dialect(NamedTuple):
    """What writers of the layout disagree on."""

    second_small_blind_is_live: bool = False
    raise_gives_chips_added: bool = False


def read(passage: Passage) -> Record:
    """Of the ways that a hand can be meant, the first that gives the total that it states."""
    usual = _Hand(passage, _Dialect())
    record = usual.read()
    for dialect in [] if _adds_up(record) else usual.other_dialects:
        if _adds_up(other := _Hand(passage, dialect).read()):
            return other
    return record


def _adds_up(record: Record) -> bool:
    put_in = sum(e.contribution + e.dead - e.returned for e in record.entries) + record.added
    return put_in == record.total


class _Hand:
    def __init__(self, passage: Passage, dialect: _Dialect) -> None:
        self._passage, self._dialect = passage, dialect
        self._ledger = Ledger(game_of(passage))
        self._by_name: dict[str, Account] = {}
        self._names: list[str] = []  # longest first, since one may start another
        self._big_blind = self._small_blinds = 0
        self._runs = 1
        self._is_money = self._in_summary = False
        self._cashed_out: set[Account] = set()
        self.other_dialects: list[_Dialect] = []
        if "Run It Once Poker" in passage.lines[0]:
            self.other_dialects.append(_Dialect(raise_gives_chips_added=True))

    def read(self) -> Record:
        passage, ledger = self._passage, self._ledger
        for index, line in enumerate(passage.lines[1:], 1):
            if text := line[: forms.MAX_LINE].strip():
                try:
                    (self._summary if self._in_summary else self._play)(text)
                except BadValueError as error:
                    is_last = not "".join(passage.lines[index + 1 :]).strip()
                    raise (
                        passage.cut_off() if is_last else passage.unreadable(index, str(error))
                    ) from None
        stops_in_total = passage.lines[-1].startswith("Total pot") and passage.lines[-1][-1] != "\n"
        lacks_a_board = 0 < len(ledger.boards) < self._runs
        if ledger.total is None or stops_in_total or lacks_a_board or self._cashed_out:
            raise passage.cut_off()
        is_gross = sum(account.collected for account in ledger.accounts) == ledger.total
        if "MPLPoker" in passage.lines[0] and is_gross:
            ledger.rake = 0  # that site takes it from the winnings afterwards
        return ledger.close(is_money=self._is_money)

    def _play(self, line: str) -> None:
        if seat := line.startswith("Seat ") and forms.SEAT.fullmatch(line):
            self._seat(seat)
            return
        for name in self._names:
            if line.startswith(name) and self._act(self._by_name[name], line[len(name) :]):
                return
        if not self._announce(line):
            rest = line.removeprefix(next(filter(line.startswith, self._names), ""))
            if forms.NUMBER.search(rest) and not forms.NOISE.search(rest):
                raise BadValueError("It may move chips, and is of no known form.")

    def _seat(self, seat: re.Match[str]) -> None:
        if seat[2] in self._by_name:
            raise BadValueError("Two players have that name.")
        self._amount(seat[3])  # it tells money from chips
        self._by_name[seat[2]] = self._ledger.seat(seat[2], int(seat[1]))
        self._names = sorted(self._by_name, key=len, reverse=True)

    def _act(self, account: Account, rest: str) -> bool:
        if chips := forms.CHIPS.fullmatch(rest):
            if (chips[1] == "raises") != bool(chips[2]):
                return False
            self._put_in(account, chips[1], self._amount(chips[3]))
        elif fold := forms.FOLD.fullmatch(rest):
            account.fold()
            account.show(read_cards(fold[1] or ""))
        elif show := forms.SHOW.fullmatch(rest):
            account.show(read_cards(show[1]))
        elif collect := forms.COLLECT.fullmatch(rest):
            account.collected += self._amount(collect[1])
        elif forms.MUCK.fullmatch(rest):
            account.muck()
        elif forms.CASH_OUT.fullmatch(rest):
            self._cashed_out.add(account)
        elif not forms.CHECK.fullmatch(rest):
            return False
        account.acted = True
        return True

    def _put_in(self, account: Account, verb: str, amount: int) -> None:
        match verb:
            case "posts the ante":
                account.ante += amount
            case "posts missed blind":
                account.dead += amount
            case "posts small blind":
                self._small_blind(account, amount)
            case "posts big blind":
                self._big_blind = max(self._big_blind, amount)
                account.add(amount)
            case "posts small & big blinds":
                account.add(live := min(amount, self._big_blind))
                account.dead += amount - live
            case "bets" | "calls":
                account.add(amount)
            case "raises" if self._dialect.raise_gives_chips_added:
                account.add(amount)
            case _:  # a raise or a straddle, which gives the total for the street
                account.bet_to(amount)

    def _small_blind(self, account: Account, amount: int) -> None:
        self._small_blinds += 1
        if self._small_blinds == 2:
            self.other_dialects.append(_Dialect(second_small_blind_is_live=True))
        if self._small_blinds == 1 or self._dialect.second_small_blind_is_live:
            account.add(amount)
        else:
            account.dead += amount

    def _announce(self, line: str) -> bool:
        """Read what the dealer says, if it is that."""
        ledger = self._ledger
        if marker := forms.MARKER.fullmatch(line):
            self._mark(marker[1])
        elif dealt := forms.DEALT.fullmatch(line):
            if (
                dealt[2]
                and dealt[1] in self._by_name
                and line[len("Dealt to ") :] not in self._by_name
            ):
                self._by_name[dealt[1]].dealt = read_cards(dealt[2])
        elif (refund := forms.RETURN.fullmatch(line)) and refund[2] in self._by_name:
            self._by_name[refund[2]].returned += self._amount(refund[1])
        elif table := forms.TABLE.fullmatch(line):
            ledger.button = int(table[1])
        elif house := forms.HOUSE_MONEY.fullmatch(line):
            ledger.added += self._amount(house[1])
        elif forms.CANCELLED.fullmatch(line):
            raise NoVerdictError("cancelled", "The hand was cancelled.")
        else:
            return False
        return True

    def _mark(self, marker: str) -> None:
        self._in_summary = marker == "SUMMARY"
        if forms.NEW_STREET.fullmatch(marker):
            self._ledger.next_street()
        if later := forms.LATER_BOARD.search(marker):
            self._runs = max(self._runs, 3 if later[0].strip() in ("THIRD", "3") else 2)

    def _summary(self, line: str) -> None:
        boards = self._ledger.boards
        if line.startswith("Total pot") and self._ledger.total is None:
            self._total(line)
        elif board := forms.BOARD.fullmatch(line):
            cards = read_cards(board[1])
            # GGPoker writes only the new cards of a later board.
            shared = boards[0][: max(0, BOARD_SIZE - len(cards))] if boards else ()
            boards.append(shared + cards if boards and len(boards[0]) == BOARD_SIZE else cards)
        elif seat := forms.SUMMARY_SEAT.fullmatch(line):
            for account in self._ledger.accounts:
                if account.seat == int(seat[1]) and seat[2].startswith(account.name):
                    self._sum_up(account, seat[2][len(account.name) :])

    def _total(self, line: str) -> None:
        ledger, total = self._ledger, forms.TOTAL.fullmatch(line)
        if not total or forms.PART.sub("", total[2]).strip(" |"):
            raise BadValueError("It is not of the form 'Total pot X | Rake X'.")
        ledger.total, fees = self._amount(total[1]), 0
        for label, text in forms.PART.findall(total[2]):
            if label in _FEES:
                fees += self._amount(text)
            elif " pot" in label:
                ledger.pots.append(self._amount(text))
            elif label != "STP" and self._amount(text):
                raise BadValueError(f"{label} is no known fee.")
        ledger.rake = fees

    def _sum_up(self, account: Account, rest: str) -> None:
        if cards := forms.SUMMARY_CARDS.match(rest):
            if cards[1] == "mucked":
                account.dealt = read_cards(cards[2])
            elif len(hole := read_cards(cards[2])) > len(account.shown):
                account.show(hole)
        # A player who cashed out collects nothing, and only this line says what their hand won.
        if account in self._cashed_out and (" won (" in rest or " lost" in rest):
            self._cashed_out.remove(account)
            if won := forms.SUMMARY_WON.findall(rest):
                account.collected = sum(map(self._amount, won))

    def _amount(self, text: str) -> int:
        if text.isdecimal():
            return hundredths(int(text))
        digits = _NOT_A_DIGIT.sub("", text)
        self._is_money |= not text.replace(",", "").isdecimal()
        return hundredths(Decimal(digits))
