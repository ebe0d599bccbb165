"""PHH: one hand as TOML, or several under `[1]`, `[2]`…"""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

import tomli  # as tomllib, but compiled, and with a bound on the parts of a key

from service.histories.ledger import Account, Ledger, read_cards
from service.histories.money import BadValueError, hundredths
from service.histories.record import Format, NoVerdictError, Passage, Record, not_omaha
from service.poker.cards import BOARD_SIZE, Cards

_VARIANT = re.compile(r"""^[ \t]*["']?variant["']?[ \t]*=[ \t]*["']""", re.MULTILINE)
_KEY = re.compile(r"""[ \t]*["']?\w+["']?[ \t]*=""")
_TABLE = re.compile(r"""[ \t]*\[(?:[ \t]*["']?\d+["']?[ \t]*\][ \t]*(?:#|$)|\d*\Z)""")  # or cut off
_NUMBER = re.compile(r"""[ \t]*hand[ \t]*=[ \t]*(?:"([^"\\]{1,64})"|'([^']{1,64})'|(\d{1,64})\b)""")
_OMAHA = re.compile("[FPN]O(/8)?")
_AMOUNT = re.compile(r"[0-9]{1,20}(\.[0-9]{0,30})?")


def _split(lines: Iterable[str]) -> Iterator[Passage]:
    passage, has_variant = None, False
    for count, line in enumerate(lines, 1):
        is_table, is_variant = _TABLE.match(line), _VARIANT.match(line)
        # Single hands that were joined have no table between them, but each has a variant.
        if is_table or (is_variant and has_variant) or (not passage and _KEY.match(line)):
            if passage:
                yield passage
            passage, has_variant = Passage(count, []), False
        if passage:
            passage.lines.append("\n" if is_table else line)
            has_variant = has_variant or bool(is_variant)
    if passage:
        yield passage


def _number(passage: Passage) -> str | None:
    found = next(filter(None, map(_NUMBER.match, passage.lines)), None)
    return (found[1] or found[2] or found[3]) if found else None


def _read(passage: Passage) -> Record:
    text = "".join(passage.lines)
    try:
        fields = tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        if "\n" not in text[error.pos :].strip() and not text[error.pos :].rstrip().endswith("]"):
            raise passage.cut_off() from None
        raise passage.unreadable(error.lineno - 1, "It is not TOML.") from None
    except (ValueError, ArithmeticError, RecursionError):
        raise passage.unreadable(0, "A number is too long, or the nesting too deep.") from None
    if not isinstance(variant := fields.get("variant"), str):
        raise NoVerdictError("incomplete", "The hand has no variant.")
    if not _OMAHA.fullmatch(variant):
        raise not_omaha()
    hand = _Hand(fields, Ledger("omaha-hi-lo" if variant.endswith("/8") else "omaha"))
    try:
        return hand.read()
    except BadValueError as error:
        raise passage.unreadable(passage.index_of(hand.reading), str(error)) from None


class _Hand:
    def __init__(self, fields: dict[str, Any], ledger: Ledger) -> None:
        self._fields, self._ledger = fields, ledger
        self._players: dict[str, Account] = {}
        self._stacks: dict[Account, int | None] = {}  # None where it is not known
        self._board: Cards = ()
        self._shared = 0  # the board's cards when the betting ended
        self.reading = ""  # the key or the action, by which to find a bad line

    def read(self) -> Record:
        self._seat_players()
        self._post()
        for action in self._list("actions"):
            if not isinstance(action, str):
                raise BadValueError("An action is text.")
            self.reading = action
            self._act(action.partition("#")[0].split())
        self._lay_boards()
        self._pay()
        return self._ledger.close(is_money=False)

    def _seat_players(self) -> None:
        stacks = list(map(_stack, self._list("starting_stacks")))
        ids = [f"p{n}" for n in range(1, len(stacks) + 1)]
        names = self._each("players", len(ids), ids)
        seats = self._each("seats", len(ids), list(range(1, len(ids) + 1)))
        for player, name, seat, stack in zip(ids, names, seats, stacks, strict=True):
            account = self._ledger.seat(name if isinstance(name, str) else player, seat)
            self._players[player], self._stacks[account] = account, stack
            self._ledger.button, account.acted = account.seat, True

    def _post(self) -> None:
        accounts = self._ledger.accounts
        order = accounts[::-1] if len(accounts) == 2 else accounts  # heads-up, the button is first
        for account, ante in zip(order, self._each("antes", len(order)), strict=True):
            # Untrimmed, a short ante plays for all the others, as dead money does.
            if self._fields.get("ante_trimming_status"):
                account.ante = self._affordable(account, hundredths(ante))
            else:
                account.dead = self._affordable(account, hundredths(ante))
        for account, blind in zip(
            order, self._each("blinds_or_straddles", len(order)), strict=True
        ):
            account.add(self._affordable(account, _blind(blind)))

    def _act(self, words: list[str]) -> None:
        match words:
            case []:
                pass
            case ["d", "db", cards]:
                self._board += read_cards(cards)
                self._ledger.next_street()
                if len(self._board) > BOARD_SIZE * 9:
                    raise BadValueError("There are too many board cards.")
            case ["d", "dh", player, cards]:
                account = self._player(player)
                account.dealt = (account.dealt + read_cards(cards))[:9]
            case [player, "sm", *cards] if len(cards) <= 1:
                self._show(self._player(player), *cards)
            case [player, *move]:
                self._bet(self._player(player), move)
                self._shared = len(self._board)

    def _bet(self, account: Account, move: list[str]) -> None:
        match move:
            case ["f"]:
                account.fold()
            case ["cc"]:
                price = max([other.bet for other in self._ledger.accounts])
                account.add(self._affordable(account, price - account.bet))
            case ["cbr", total] if _AMOUNT.fullmatch(total):
                account.bet_to(hundredths(int(total) if total.isdecimal() else Decimal(total)))
            case _:
                raise BadValueError("It has an action that Omaha does not.")

    def _show(self, account: Account, cards: str | None = None) -> None:
        if cards is None:
            account.muck()
        else:
            account.show(account.dealt if cards == "-" else read_cards(cards))

    def _lay_boards(self) -> None:
        """Cards beyond five are further runouts from where the betting ended."""
        board, shared = self._board, self._shared
        if len(board) <= BOARD_SIZE or shared >= BOARD_SIZE:
            self._ledger.boards = [board]
        else:
            starts = range(shared, len(board), size := BOARD_SIZE - shared)
            self._ledger.boards = [board[:shared] + board[n : n + size] for n in starts]

    def _pay(self) -> None:
        ledger, unknown = self._ledger, [Decimal("inf")] * len(self._stacks)
        ledger.rake = None
        finishing = list(map(_stack, self._each("finishing_stacks", len(unknown), unknown)))
        ledger.collects_refund = None not in (*finishing, *self._stacks.values())
        if ledger.collects_refund:
            for account, after in zip(ledger.accounts, finishing, strict=True):
                account.collected = (after or 0) - (self._left(account) or 0)
        else:
            winnings = self._each("winnings", len(unknown), [0] * len(unknown))
            for account, won in zip(ledger.accounts, winnings, strict=True):
                account.collected = hundredths(won)
        if not any(account.collected for account in ledger.accounts):
            raise NoVerdictError("no_result", "The record has no finishing stacks or winnings.")

    def _left(self, account: Account) -> int | None:
        stack = self._stacks[account]
        return None if stack is None else stack - account.ante - account.dead - account.bets

    def _affordable(self, account: Account, amount: int) -> int:
        left = self._left(account)
        return amount if left is None else max(0, min(amount, left))

    def _player(self, word: str) -> Account:
        if word not in self._players:
            raise BadValueError("It has an action by no player.")
        return self._players[word]

    def _list(self, key: str, default: list[Any] | None = None) -> list[Any]:
        self.reading, values = key, self._fields.get(key, default)
        if values is None:
            raise NoVerdictError("incomplete", f"The hand has no {key}.")
        if not isinstance(values, list):
            raise BadValueError("It should be a list.")
        return values

    def _each(self, key: str, players: int, default: list[Any] | None = None) -> list[Any]:
        if len(values := self._list(key, default)) != players:
            raise BadValueError("It should have one value for each player.")
        return values


def _blind(value: object) -> int:
    """A newcomer's post is written as a negative."""
    if isinstance(value, Decimal):
        return hundredths(value.copy_abs())  # abs() rounds, and so can overflow
    return hundredths(abs(value) if isinstance(value, int) else value)


def _stack(value: object) -> int | None:
    return None if isinstance(value, Decimal) and value.is_infinite() else hundredths(value)


FORMAT = Format("phh", "PHH", _VARIANT, _split, _number, _read)
