"""Open Hand History: a series of JSON objects, each `{"ohh": {…}}`."""

import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from service.histories.ledger import SEATS, Account, Ledger, read_cards
from service.histories.money import BadValueError, hundredths
from service.histories.record import Format, NoVerdictError, Passage, Record, not_omaha
from service.poker.cards import Cards
from service.poker.table import Game

# Splitting at the key, which no string can hold, keeps a broken hand from hiding the next.
_KEY = re.compile(r'"ohh"\s*:')
_SIGNATURE = re.compile(r'\{\s*"ohh"\s*:\s*\{\s*"')
_NUMBER = re.compile(r'"game_number"\s*:\s*"?([^\s",}\\]{1,64})[\s",}]')
_DECODER = json.JSONDecoder(parse_float=Decimal)

_GAMES: dict[str, Game] = {"omaha": "omaha", "omahahilo": "omaha-hi-lo"}
_CARDS_BEFORE = {"flop": 0, "turn": 3, "river": 4}
_LIVE = {"post sb", "post bb", "straddle", "post extra blind", "bet", "raise", "call"}
_NO_CHIPS = {"added chips", "sits down", "stands up"}


def _split(lines: Iterable[str]) -> Iterator[Passage]:
    passage, opening = None, 1  # the line of the last brace, which may open the next hand
    for count, line in enumerate(lines, 1):
        before, *starts = _KEY.split(line) if '"ohh"' in line else (line,)
        if passage:
            passage.lines.append(before)
        for start in starts:
            if passage:
                yield passage
            first = count if "{" in before else opening
            passage, before = Passage(first, ["\n"] * (count - first) + [start]), start
            opening = count
        if "{" in before:
            opening = count
    if passage:
        yield passage


def _number(passage: Passage) -> str | None:
    found = _NUMBER.search("".join(passage.lines))
    return found[1] if found and found[1] != "null" else None


def _read(passage: Passage) -> Record:
    text = "".join(passage.lines)
    try:
        hand, _ = _DECODER.raw_decode(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as error:
        if "}" not in text[error.pos :]:
            raise passage.cut_off() from None
        raise passage.unreadable(error.lineno - 1, "It is not JSON.") from None
    except (ValueError, ArithmeticError, RecursionError):
        raise passage.unreadable(0, "A number is too long, or the nesting too deep.") from None
    try:
        return _Hand(hand).read()
    except _UnknownActionError as error:
        why = "The action moves chips, and is not known."
        raise passage.unreadable(passage.index_of(f'"{error}"'), why) from None
    except BadValueError as error:
        detail = f"The hand at line {passage.line} cannot be read. {error}"
        raise NoVerdictError("unreadable", detail) from None


class _UnknownActionError(Exception):
    """Its message is the action as written."""


class _Hand:
    def __init__(self, hand: object) -> None:
        self._hand = hand
        game = _GAMES.get(_member(hand, "game_type", str).lower())
        if not game:
            raise not_omaha()
        self._ledger = Ledger(game)
        self._by_id: dict[int | str, Account] = {}

    def read(self) -> Record:
        hand, ledger = self._hand, self._ledger
        for player in _member(hand, "players", list):
            account = ledger.seat(_member(player, "name", str, ""), _member(player, "seat", int))
            if self._by_id.setdefault(_member(player, "id", int | str), account) is not account:
                raise BadValueError("Two players have one id.")
        button = _member(hand, "dealer_seat", int, -1)
        ledger.button = button if button in SEATS else None
        for street in _member(hand, "rounds", list):
            self._deal(_member(street, "street", str).lower(), _cards(street))
            for action in _member(street, "actions", list, []):
                self._act(action)
        self._pay(_member(hand, "pots", list, []))
        return ledger.close(is_money=not _member(hand, "tournament", bool, False))

    def _deal(self, street: str, cards: Cards) -> None:
        boards, before = self._ledger.boards, _CARDS_BEFORE.get(street)
        if before is None:
            return
        self._ledger.next_street()
        if not cards:
            return
        waiting = [n for n, board in enumerate(boards[:9]) if len(board) == before]
        if waiting:
            boards[waiting[0]] += cards
        else:  # the street has come again, so it is run twice from there
            boards.append((boards[0][:before] if boards else ()) + cards)

    def _act(self, action: object) -> None:
        written = _member(action, "action", str)
        kind, amount = written.lower(), _amount(action, "amount")
        if kind == "add to pot":
            self._ledger.added += amount
        elif kind in _LIVE:
            _member(action, "amount", int | Decimal)
            self._player(action).add(amount)
        elif kind == "post ante":
            self._player(action).ante += amount
        elif kind == "post dead":
            self._player(action).dead += amount
        elif not self._handle_cards(kind, action) and amount and kind not in _NO_CHIPS:
            raise _UnknownActionError(written)

    def _handle_cards(self, kind: str, action: object) -> bool:
        match kind:
            case "check":
                self._player(action).acted = True
            case "fold":
                self._player(action).fold()
            case "shows cards":
                self._player(action).show(_cards(action))
            case "dealt cards":
                self._player(action).dealt = _cards(action)
            case "mucks cards":
                account = self._player(action)
                account.muck()
                account.dealt = account.dealt or _cards(action)
            case _:
                return False
        return True

    def _pay(self, pots: list[Any]) -> None:
        ledger, total, fees = self._ledger, 0, 0
        for pot in pots:
            wins = _member(pot, "player_wins", list, [])
            for win in wins:
                self._player(win).collected += _amount(win, "win_amount")
            rake = _amount(pot, "rake") or sum(_amount(win, "contributed_rake") for win in wins)
            taken, size = rake + _amount(pot, "jackpot"), _amount(pot, "amount")
            total, fees = total + size, fees + taken
            ledger.pots.append(max(0, size - taken))
        if not any(account.collected for account in ledger.accounts):
            raise NoVerdictError("no_result", "The record does not say who was paid.")
        ledger.total, ledger.rake = total or None, fees

    def _player(self, mention: object) -> Account:
        account = self._by_id.get(_member(mention, "player_id", int | str))
        if account is None:
            raise BadValueError("A player_id is of no player.")
        return account


def _member(parent: object, name: str, kind: Any, default: Any = None) -> Any:
    """A member of an object. With no default, it must be there."""
    if not isinstance(parent, dict):
        raise BadValueError(f"What should hold {name} is not an object.")
    value = parent.get(name)
    value = default if value is None else value
    if not isinstance(value, kind):
        raise BadValueError(f"{name} is missing, or of the wrong type.")
    return value


def _amount(parent: object, name: str) -> int:
    return hundredths(_member(parent, name, int | Decimal, 0))


def _cards(parent: object) -> Cards:
    return read_cards(_member(parent, "cards", list | str, ""))


FORMAT = Format("ohh", "Open Hand History", _SIGNATURE, _split, _number, _read)
