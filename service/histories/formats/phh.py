"""Parse the Poker Hand History (PHH) format: one hand as TOML, or several under `[1]`, `[2]`…"""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import accumulate, pairwise, takewhile
from math import ceil
from typing import Any

import tomli  # like tomllib, but compiled, and it limits how many parts a key has

from service.histories.formats.shared.values import (
    not_omaha,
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
from service.histories.money import BadValueError, exact_hundredths, hundredths, lenient_hundredths
from service.histories.record import (
    AmountBasis,
    Collect,
    Deal,
    ForcedBet,
    ForcedBetKind,
    PlayerAction,
    Record,
    RecordedMove,
    RecordedSeat,
    Show,
    SiteQuirks,
)
from service.poker.betting.streets import FLOP, RIVER
from service.poker.cards import BOARD_SIZE, FLOP_SIZE, UNSEEN, Cards, seen_cards

_MAX_SIZE = 32 * 1024  # characters. Parsing some TOML takes 500 times its size in memory.
_MAX_BOARD_CARDS = 45

_VARIANT = re.compile(r"""[ \t]*["']?variant["']?[ \t]*=[ \t]*["']""")
_KEY = re.compile(r"""[ \t]*["']?\w+["']?[ \t]*=""")
# Or a table header that the end of the file cut off.
_TABLE = re.compile(r"""[ \t]*\[(?:[ \t]*["']?\d+["']?[ \t]*\][ \t]*(?:#|$)|\d*\Z)""")
_NUMBER = re.compile(r"""^[ \t]*hand[ \t]*=[ \t]*["']?([^\s"'\\]{1,64})""", re.MULTILINE)
_AMOUNT = re.compile(r"[0-9]{1,20}(\.[0-9]{0,30})?")
_ANY_CODE = re.compile(r"[A-Z][A-Z\d/]{1,7}")
_OMAHA = re.compile("[FPN]O(?:/8)?")
_HOLDEM = re.compile("[FPN][TS]")  # Texas, or short deck
_CURRENCY = re.compile("[A-Z]{3}")


def _split(lines: Iterable[NumberedLine]) -> Iterator[HandText]:
    hand_text, has_variant = None, False
    for line in lines:
        number, text = line
        # Looking for a character first is far quicker, and most lines have neither.
        is_table = "[" in text and _TABLE.match(text)
        is_variant = "=" in text and _VARIANT.match(text)
        # Concatenated one-hand files have no TOML table between them, but each has a `variant`.
        if is_table or (is_variant and has_variant) or (not hand_text and _KEY.match(text)):
            if hand_text:
                yield hand_text
            hand_text, has_variant = HandText("phh", number), False
        if hand_text:
            hand_text.add((number, "\n") if is_table or text.startswith("```") else line)
            has_variant = has_variant or bool(is_variant)
    if hand_text:
        yield hand_text


def _read(hand_text: HandText, record: Record) -> None:
    try:
        fields = _parse(hand_text)
    except NoVerdictError:
        number = _NUMBER.search(hand_text.text)
        record.number = number[1] if number else None
        raise
    record.number, record.table = to_text(fields.get("hand")), to_text(fields.get("table"))
    date = [fields[key] for key in ("year", "month", "day") if type(fields.get(key)) is int]
    when = "-".join(f"{part:02}" for part in date), to_text(fields.get("time"))
    record.time = to_text(" ".join(filter(None, when)))
    _read_variant(fields.get("variant"), record)
    reader = _Reader(fields, hand_text, record)
    try:
        reader.read()
    except BadValueError as error:
        raise unreadable(hand_text.line_with(reader.current_item), str(error)) from None
    record.set_unit("chips")  # PHH splits whole amounts into whole units, even in a currency
    if _CURRENCY.fullmatch(currency := str(fields.get("currency"))):
        record.currency, record.played_for = currency, "money"


def _parse(hand_text: HandText) -> dict[str, Any]:
    hand_text.check_size(_MAX_SIZE)
    text = hand_text.text
    try:
        return tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        rest = text[error.pos :].strip()
        if "\n" not in rest and not rest.endswith("]") and rest[:1].isascii():
            raise hand_text.cut_off() from None
        raise unreadable(hand_text.lines[error.lineno - 1], "It is not TOML.") from None
    except (ValueError, ArithmeticError, RecursionError):
        why = "A number is too long, or the nesting too deep."
        raise unreadable(hand_text.lines[0], why) from None


def _read_variant(variant: object, record: Record) -> None:
    if not isinstance(variant, str):
        raise NoVerdictError("incomplete", "The hand has no variant.")
    code = variant.upper()
    if _HOLDEM.fullmatch(code):
        record.is_holdem = True
    elif "O" not in code and _ANY_CODE.fullmatch(code):
        raise not_omaha()
    else:
        title = code.replace("O", "LO") if _OMAHA.fullmatch(code) else variant
        set_game(record, title)
        record.stakes.betting = read_betting(title)


class _Reader:
    def __init__(self, fields: dict[str, Any], hand_text: HandText, record: Record) -> None:
        self._fields, self._passage, self._record = fields, hand_text, record
        self._add = record.events.append
        self._players: dict[str, RecordedSeat] = {}
        self._deals: list[Cards] = []
        self._deals_before_a_bet = 0
        self._line = hand_text.line
        self.current_item = ""  # the key or action being read, which locates the line of an error

    def read(self) -> None:
        self._seat_players()
        self._read_stakes()
        self._post()
        actions = self._list("actions")
        if not set(map(type, actions)) <= {str}:
            raise BadValueError("An action is text.")
        for action, line in zip(actions, self._lines_of(actions), strict=True):
            self.current_item, self._line = action, line
            self._act(action)
        self._build_boards()
        self._pay()

    def _seat_players(self) -> None:
        stacks = list(map(_stack, self._list("starting_stacks")))
        ids = [f"p{n}" for n in range(1, len(stacks) + 1)]
        names = self._each("players", len(ids), ids)
        numbers = self._each("seats", len(ids), list(range(1, len(ids) + 1)))
        for player, name, number, stack in zip(ids, names, numbers, stacks, strict=True):
            name = name if isinstance(name, str) else player
            self._players[player] = seat_player(self._record, name, number, stack)
            self._record.button = number

    def _read_stakes(self) -> None:
        stakes = self._record.stakes
        given = (self._fields.get(key, 0) for key in ("min_bet", "small_bet", "big_bet"))
        least, small, big = map(lenient_hundredths, given)
        is_fixed = stakes.betting == "fixed_limit"
        stakes.min_bet = (small if is_fixed else least) or 0
        if is_fixed and not (small and big == 2 * small):
            stakes.betting = None  # PHH's only hi/lo code is fixed-limit, so other limits borrow it

    def _post(self) -> None:
        seats = self._record.seats
        order = seats[::-1] if len(seats) == 2 else seats  # heads-up, the button is first
        antes = list(map(hundredths, self._each("antes", len(order))))
        blinds = self._each("blinds_or_straddles", len(order))
        # Without ante trimming, a short ante can win all the other antes, so antes are dead money.
        ante_kind: ForcedBetKind = "ante" if self._fields.get("ante_trimming_status") else "dead"
        kinds: list[ForcedBetKind] = ["small_blind", "big_blind"]
        for seat, ante in zip(order, antes, strict=True):
            if ante:
                self._add(ForcedBet(self._line, ante, seat, ante_kind, "owed"))
        for n, (seat, blind) in enumerate(zip(order, blinds, strict=True)):
            if amount := _blind(blind):
                kind = "entry" if blind < 0 else kinds[n] if n < len(kinds) else "straddle"
                self._add(ForcedBet(self._line, amount, seat, kind, "owed"))

    def _lines_of(self, actions: list[str]) -> Iterable[int]:
        lines = iter(self._passage.lines)
        number, text = next((line for line in lines if "actions" in line[1]), (self._line, ""))
        if text.rstrip().endswith("]"):
            return [number] * len(actions)
        numbers = []
        for action in actions:
            while action not in text and (line := next(lines, None)):
                number, text = line
            text = text.partition(action)[2] if action else text
            numbers.append(number)
        return numbers

    def _act(self, action: str) -> None:
        match action.partition("#")[0].split():
            case [player, "f"]:
                self._bet(player, "fold", 0, "added")
            case [player, "cc"]:
                self._bet(player, "call", 0, "owed")
            case [player, "cbr", total] if _AMOUNT.fullmatch(total):
                self._bet(player, "raise", hundredths(Decimal(total)), "total")
            case ["d", "dh", player, cards]:
                self._add(Show(self._line, self._player(player), read_cards(cards), "known"))
            case ["d", "db", cards]:
                self._deal(read_cards(cards))
            case [player, "sm", *cards] if len(cards) <= 1:
                self._show(self._player(player), *cards)
            case [_, *_]:
                raise BadValueError("It has an action that does not exist in Omaha.")

    def _bet(self, player: str, move: RecordedMove, amount: int, basis: AmountBasis) -> None:
        self._add(PlayerAction(self._line, amount, self._player(player), move, basis))
        self._deals_before_a_bet = len(self._deals)

    def _show(self, seat: RecordedSeat, written: str | None = None) -> None:
        if written is None:
            self._add(Show(self._line, seat, (), "mucked"))
            return
        cards = () if written == "-" else read_cards(written)
        # A player who shows only some cards has not mucked.
        is_tabled = not cards or (UNSEEN in cards and bool(seen_cards(cards)))
        self._add(Show(self._line, seat, cards, "tabled" if is_tabled else "shown"))

    def _deal(self, cards: Cards) -> None:
        self._deals.append(cards)
        dealt = sum(map(len, self._deals))
        if not cards or dealt > _MAX_BOARD_CARDS:
            raise BadValueError("There are too many board cards, or none.")
        on_each_board = ceil(dealt / self._flops())
        street = FLOP + max(0, on_each_board - FLOP_SIZE)
        self._add(Deal(self._line, min(street, RIVER)))

    def _flops(self) -> int:
        """Count the flops. Two mean a double board, whose cards are dealt street by street."""
        opening = takewhile(lambda size: size % FLOP_SIZE == 0, map(len, self._deals))
        return max(1, sum(opening) // FLOP_SIZE)

    def _build_boards(self) -> None:
        cards, flops = sum(self._deals, ()), self._flops()
        shared = sum(map(len, self._deals[: self._deals_before_a_bet]))
        if flops > 1:
            later = cards[flops * FLOP_SIZE :]
            boards = [cards[n * FLOP_SIZE :][:FLOP_SIZE] + later[n::flops] for n in range(flops)]
        elif len(cards) <= BOARD_SIZE or shared >= BOARD_SIZE:
            boards = [cards]
        else:  # further runouts, from where the betting ended
            size = BOARD_SIZE - shared
            starts = range(shared, len(cards), size)
            boards = [cards[:shared] + cards[n : n + size] for n in starts]
        self._record.boards = boards

    def _pay(self) -> None:
        record, seats = self._record, self._record.seats
        record.stated.rake = None
        finishing = self._each("finishing_stacks", len(seats), [Decimal("inf")] * len(seats))
        if any(map(_is_unknown, finishing)) or any(seat.stack is None for seat in seats):
            winnings = self._whole(self._each("winnings", len(seats), [0] * len(seats)))
            record.events += [
                Collect(self._line, won, seat) for seat, won in zip(seats, winnings, strict=True)
            ]
        else:
            record.quirks = SiteQuirks(refund_is_in_winnings=True)
            for seat, stack in zip(seats, self._whole(finishing), strict=True):
                seat.final_stack = stack

    def _whole(self, amounts: list[Any]) -> list[int]:
        """Convert payouts to hundredths, rounding pokerkit's fractions to the same sum."""
        whole = list(map(lenient_hundredths, amounts))
        if None not in whole:
            return [amount or 0 for amount in whole]
        self._record.was_rounded = True
        sums = map(round, accumulate(map(exact_hundredths, amounts), initial=Decimal()))
        return [later - earlier for earlier, later in pairwise(sums)]

    def _player(self, word: str) -> RecordedSeat:
        if word not in self._players:
            raise BadValueError("It has an action by an unknown player.")
        return self._players[word]

    def _list(self, key: str, default: list[Any] | None = None) -> list[Any]:
        self.current_item, values = key, self._fields.get(key, default)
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
    """Read a blind. PHH writes a new player's post as a negative number."""
    if isinstance(value, Decimal):
        return hundredths(value.copy_abs())  # abs() rounds, and so can overflow
    return hundredths(abs(value) if isinstance(value, int) else value)


def _is_unknown(stack: object) -> bool:
    return isinstance(stack, Decimal) and stack.is_infinite()


def _stack(value: object) -> int | None:
    return None if _is_unknown(value) else hundredths(value)


_START_PATTERNS = start_patterns(r"""variant["']?[ \t]*=[ \t]*["'][A-Z][A-Z\d/]{1,7}["']""")

FORMAT = Format(
    "phh",
    "PHH",
    _START_PATTERNS,
    _split,
    _read,
    followed_by=r"""\n\s*["']?\w+["']? *=""",
    preceded_by=r"\[\d+\]\s*|(?m:^(?:\w+ = .*+\n)++)",
)
