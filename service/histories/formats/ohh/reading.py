"""Split a file of Open Hand History into hands, and parse each hand's JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any, get_args

from service.histories.formats.ohh import vocabulary
from service.histories.formats.shared.unsupported import UNSUPPORTED
from service.histories.formats.shared.values import (
    SEATS,
    deal_street,
    read_betting,
    read_cards,
    seat_player,
    set_game,
    to_text,
)
from service.histories.hand_text import (
    Format,
    HandText,
    NoVerdictError,
    NumberedLine,
    start_patterns,
    unreadable,
)
from service.histories.money import BadValueError, hundredths, lenient_hundredths
from service.histories.record import (
    CashOut,
    Collect,
    Deal,
    ForcedBet,
    HouseMoney,
    PlayerAction,
    Record,
    RecordedSeat,
    Show,
    SidePayment,
    SiteQuirks,
    UnparsedLine,
)
from service.poker.betting.streets import STREETS
from service.poker.cards import Cards
from service.poker.settlement.showdown import RULE_CHOICES, Rules

_NUMBER = re.compile(r'"game_number"\s*:\s*"?([^\s",}\\]{1,64})[\s",}]')
_ACTION = re.compile(r'"action"\s*:')
_DAMAGED_KEY = re.compile(r'"[a-z_]{0,30}[^\x00-\x7f]{1,3}[a-z_]{0,30}"(?=\s*:)')
_DECODER = json.JSONDecoder(parse_float=Decimal)
_NUMERIC = (int, Decimal, str)  # some programs put their numbers in quotes
_IN_QUOTES = re.compile(r"[0-9]{1,20}(\.[0-9]{1,20})?")
_MAX_DIGITS = 20

_POSTS = {word.lower(): kind for kind, word in vocabulary.POSTS.items()}
_MOVES = {word.lower(): move for move, word in vocabulary.MOVES.items()}
_CARD_ACTIONS = {word.lower(): visibility for visibility, word in vocabulary.CARD_ACTIONS.items()}
_STREETS: dict[str, int] = {street: n for n, street in enumerate(STREETS) if n}
_TO_THE_POT = {vocabulary.HOUSE_MONEY.lower(), "added to pot"}
_ADJUSTMENT = "player adjustment"  # money outside the pot
_LEAVES = "stands up"
_NO_CHIPS = {"added chips", "sits down", "chat"}
_PLAY_MONEY = {vocabulary.PLAY_MONEY, "XXX", "PLAY", "CHIPS", "PPC", "XSC"}

# Splitting at this key, which cannot occur in a string, stops a broken hand from hiding the next.
_KEY = re.compile(r'"ohh"\s*:')
_ROUNDS = re.compile(r'"rounds"\s*:')


def read(hand_text: HandText, record: Record) -> None:
    """Fill the record from one hand's JSON, or raise `NoVerdictError`."""
    text = hand_text.text
    if (number := _NUMBER.search(text)) and number[1] != "null":
        record.number = number[1]
    hand, record.has_end_marker = _parse(hand_text, text), True
    if not text.isascii() and (key := _DAMAGED_KEY.search(text)):
        raise unreadable(hand_text.line_with(key[0]), "A member's name is damaged.")
    try:
        _Reader(hand, hand_text, record).read()
    except BadValueError as error:
        detail = f"The hand at line {hand_text.line} cannot be read. {error}"
        raise NoVerdictError("unreadable", detail) from None


def _parse(hand_text: HandText, text: str) -> object:
    try:
        return _DECODER.raw_decode(text, len(text) - len(text.lstrip()))[0]
    except json.JSONDecodeError as error:
        if "}" not in text[error.pos :]:
            raise hand_text.cut_off() from None
        raise unreadable(hand_text.lines[error.lineno - 1], "It is not JSON.") from None
    except (ValueError, ArithmeticError, RecursionError):
        why = "A number is too long, or the nesting too deep."
        raise unreadable(hand_text.lines[0], why) from None


class _Reader:
    def __init__(self, hand: Any, hand_text: HandText, record: Record) -> None:
        self._hand, self._passage, self._record = hand, hand_text, record
        self._add = record.events.append
        self._by_id: dict[int | Decimal | str, RecordedSeat] = {}
        # The JSON parser gives no line numbers, so find the line of each "action" key in order.
        self._lines = iter(
            [n for n, text in hand_text.lines if '"action"' in text for _ in _ACTION.findall(text)]
        )
        self._line = hand_text.line

    def read(self) -> None:
        hand, record = self._hand, self._record
        game = _member(hand, "game_type", str)
        record.number = to_text(hand.get("game_number"))
        record.table, record.time = (
            to_text(hand.get("table_name")),
            to_text(hand.get("start_date_utc")),
        )
        set_game(record, game)
        # Older versions of the specification suggest that a raise's amount is the street's total,
        # and some programs write calls that way too.
        record.quirks = SiteQuirks(raise_is_ambiguous=True, call_is_ambiguous=True)
        self._read_stakes()
        for player in _member(hand, "players", list):
            self._seat(player)
        self._read_extension(_member(hand, vocabulary.EXTENSION, dict, {}))
        for street in _member(hand, "rounds", list):
            self._deal(_member(street, "street", str).lower(), _cards(street))
            for action in _member(street, "actions", list, []):
                self._line = next(self._lines, self._line)
                self._act(action)
        self._pay(_member(hand, "pots", list, []))

        currency = (to_text(hand.get("currency")) or "").upper()
        # Before version 1.3.0, only `tournament_info` marks a tournament.
        if _member(hand, "tournament", bool, bool(hand.get("tournament_info"))):
            record.set_unit("tournament")
        elif currency in _PLAY_MONEY:
            record.set_unit("chips")
        else:
            record.currency = currency if re.fullmatch("[A-Z]{3}", currency) else None
            record.set_unit("money")

    def _read_stakes(self) -> None:
        hand, stakes = self._hand, self._record.stakes
        button = _whole(hand, "dealer_seat", -1)
        self._record.button = button if button in SEATS else None
        stakes.small = _optional_amount(hand, "small_blind_amount") or 0
        stakes.big = _optional_amount(hand, "big_blind_amount") or 0
        if isinstance(limit := hand.get("bet_limit"), dict):
            stakes.betting = read_betting(to_text(limit.get("bet_type")) or "")
            stakes.cap = _optional_amount(limit, "bet_cap") or 0

    def _read_extension(self, extension: dict[str, Any]) -> None:
        """Read what this service's own histories state beyond the specification."""
        record = self._record
        record.stakes.min_bet = _amount(extension, "kill")
        record.stakes.chip = _amount(extension, "chip")
        for post in _member(extension, "all_in_posts", list, []):
            self._player(post).post_due = _amount(post, "amount")
        rules = {name: extension[name] for name in RULE_CHOICES if name in extension}
        for name, value in rules.items():
            if value not in get_args(RULE_CHOICES[name]):
                raise BadValueError(f"{name} is not a known house rule.")
        record.rules = Rules(**rules)
        record.stated_rules = frozenset(extension.keys() & Rules._fields)

    def _seat(self, player: Any) -> None:
        name, number = _member(player, "name", str, ""), _whole(player, "seat")
        seat = seat_player(self._record, name, number, _optional_amount(player, "starting_stack"))
        seat.is_out = player.get("is_sitting_out") is True
        if self._by_id.setdefault(_member(player, "id", _NUMERIC), seat) is not seat:
            raise BadValueError("Two players have the same id.")
        if cards := _cards(player):
            self._add(Show(self._line, seat, cards, "known"))

    def _deal(self, name: str, cards: Cards) -> None:
        if not (street := _STREETS.get(name)):
            if cards and name not in ("preflop", "showdown"):
                raise BadValueError("A round has cards, and its street is not known.")
            return
        self._add(Deal(self._line, street))
        if cards:
            deal_street(self._record.boards, street, cards)

    def _act(self, action: Any) -> None:
        written = _member(action, "action", str)
        kind, line = written.strip().lower(), self._line
        if kind == _ADJUSTMENT:
            self._add(SidePayment(line, _signed_amount(action), self._player(action)))
            return
        amount = _amount(action, "amount")
        if move := _MOVES.get(kind):
            moves_chips = move not in ("fold", "check")
            if moves_chips and not amount:
                _member(action, "amount", _NUMERIC)  # it may be 0, but not missing
            self._add(PlayerAction(line, amount if moves_chips else 0, self._player(action), move))
        elif post := _POSTS.get(kind):
            _member(action, "amount", _NUMERIC)
            self._add(ForcedBet(line, amount, self._player(action), post))
        elif visibility := _CARD_ACTIONS.get(kind):
            self._add(Show(line, self._player(action), _cards(action), visibility))
        elif kind in _TO_THE_POT:
            seat = self._by_id.get(_member(action, "player_id", _NUMERIC, ""))
            self._add(ForcedBet(line, amount, seat, "ante") if seat else HouseMoney(line, amount))
        elif kind == _LEAVES:
            if seat := self._by_id.get(_member(action, "player_id", _NUMERIC, "")):
                seat.is_out = True
        elif kind not in _NO_CHIPS:
            self._note_unknown_action(action, written)

    def _note_unknown_action(self, action: Any, written: str) -> None:
        if _amount(action, "amount") or _cards(action):
            why = "The action has chips or cards, but is not recognized."
            raise unreadable(self._passage.line_with(f'"{written}"'), why)
        seat = self._by_id.get(_member(action, "player_id", _NUMERIC, ""))
        self._record.unparsed_lines.append(UnparsedLine(self._line, to_text(written) or "", seat))
        self._record.may_lack_moves = True

    def _pay(self, pots: list[Any]) -> None:
        stated, total, fees, is_paid = self._record.stated, 0, 0, False
        for pot in sorted(pots, key=lambda pot: _whole(pot, "number", 0)):
            wins = _member(pot, "player_wins", list, [])
            for win in wins:
                is_paid |= self._win(win)
            rake = _amount(pot, "rake") or sum(_amount(win, "contributed_rake") for win in wins)
            taken, size = rake + _amount(pot, "jackpot"), _amount(pot, "amount")
            total, fees = total + size, fees + taken
            stated.pots.append(max(0, size - taken))
        stated.total, stated.rake = total if total and is_paid else None, fees

    def _win(self, win: object) -> bool:
        seat, won = self._player(win), _amount(win, "win_amount")
        if cashed := _amount(win, "cashout_amount"):
            # Some programs omit `win_amount` after a cash-out, and some repeat the cash-out in it.
            self._add(CashOut(self._line, cashed, seat, None if won in (0, cashed) else won))
        elif won:
            self._add(Collect(self._line, won, seat))
        return bool(cashed or won)

    def _player(self, mention: object) -> RecordedSeat:
        seat = self._by_id.get(_member(mention, "player_id", _NUMERIC))
        if seat is None:
            raise BadValueError("A player_id does not match any player.")
        return seat


def _member(parent: object, name: str, kind: Any, default: Any = None) -> Any:
    """Return a member of a JSON object, checking its type. With no default, it is required."""
    if not isinstance(parent, dict):
        raise BadValueError(f"Expected an object that has {name}.")
    value = parent.get(name)
    value = default if value is None else value
    if not isinstance(value, kind):
        raise BadValueError(f"{name} is missing, or of the wrong type.")
    return value


def _amount(parent: object, name: str) -> int:
    return hundredths(_unquoted(_member(parent, name, _NUMERIC, 0)))


def _signed_amount(action: object) -> int:
    written = str(_member(action, "amount", _NUMERIC, 0))
    size = hundredths(_unquoted(written.removeprefix("-")))
    return -size if written.startswith("-") else size


def _optional_amount(parent: dict[str, Any], name: str) -> int | None:
    return lenient_hundredths(_unquoted(parent.get(name)))


def _whole(parent: object, name: str, default: int | None = None) -> int:
    number = _unquoted(_member(parent, name, _NUMERIC, default))
    if isinstance(number, Decimal) and number.adjusted() < _MAX_DIGITS and number == int(number):
        return int(number)
    if not isinstance(number, int):
        raise BadValueError(f"{name} is not a whole number.")
    return number


def _unquoted(value: object) -> object:
    return Decimal(value) if isinstance(value, str) and _IN_QUOTES.fullmatch(value) else value


def _cards(parent: object) -> Cards:
    return read_cards(_member(parent, "cards", (list, str), ""))


def _split(lines: Iterable[NumberedLine]) -> Iterator[HandText]:
    hand_text, has_rounds = None, False
    opening = None  # the line of the last brace, which may open the next hand
    for line in lines:
        number, text = line
        # True of nearly every line.
        if hand_text and '"ohh"' not in text and '"rounds"' not in text:
            hand_text.add(line)
            if "{" in text:
                opening = number
            continue
        pieces = _KEY.split(text)
        for n, piece in enumerate(pieces):
            if n:
                yield from filter(None, [hand_text])
                opens_here = "{" in pieces[n - 1] or n > 1
                hand_text, has_rounds = (
                    HandText("ohh", number if opens_here else opening or number),
                    False,
                )
            if hand_text:
                hand_text.add((number, piece))
            for _ in _ROUNDS.findall(piece):
                # These rounds belong to a hand whose "ohh" key is missing.
                if has_rounds or not hand_text:
                    yield from filter(None, [hand_text])
                    hand_text = HandText(UNSUPPORTED.name, number)
                has_rounds = True
        opening = number if "{" in text else opening
    yield from filter(None, [hand_text])


_HAND = r'"ohh"\s*:\s*\{\s*"'

FORMAT = Format(
    "ohh",
    "Open Hand History",
    # "ohh" may be the object's first member or a later one.
    start_patterns(rf"\{{\s*{_HAND}", _HAND),
    _split,
    read,
    followed_by=r'"\s*:.*\s*"\w+"\s*:',
    preceded_by=r'(?m:^)[ \t\[]*+\{\s*+"(?s:.*)',  # the members that come before the hand
)
