"""Read a format that tells a hand line by line. A site need only give its `Layout`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice

from service.histories.formats.shared.hand_builder import (
    HandBuilder,
    find_board_conflict,
    find_payout_conflict,
    parse_english_cards,
)
from service.histories.formats.shared.patterns import (
    CHAT_OR_STATUS,
    SITS_OUT,
    Handler,
    PatternTable,
    is_chat_or_status,
)
from service.histories.formats.shared.splitting import MAX_LINE, SEATS_FOLLOW, split_at_headers
from service.histories.formats.shared.values import read_stakes, set_game
from service.histories.hand_text import (
    Format,
    HandText,
    NoVerdictError,
    NumberedLine,
    start_patterns,
    unreadable,
)
from service.histories.money import (
    CURRENCY_AMOUNT_PATTERN,
    CURRENCY_CODES,
    AmountParser,
    BadValueError,
)
from service.histories.record import (
    Collect,
    Deal,
    ForcedBet,
    PlayerAction,
    Record,
    RecordedSeat,
    SiteQuirks,
    UnparsedLine,
)
from service.poker.cards import Cards

_MAX_HEADER = 500  # characters, in all of its lines
MAX_LINES_OF_PLAY = 1000  # since some forms look back over the whole hand

_NO_BLINDS = "The record does not say who posted the blinds."
_LABELLED = re.compile(r"[^\s:]+: [a-z ]+\D?[\d,.]+ ?\D?")
_PLAY_MONEY = re.compile(r"(?i)\((?:Practice Play|Play Money)\)")
_WITHIN_AN_AMOUNT = re.compile(r"(?:[\d$€£+|,]|\d\.)$")
_CURRENCY = re.compile(rf"\b(?:{CURRENCY_CODES})\b")
_TOURNAMENT = re.compile("Tournament|Tourney|Trny|Buy-in")

_RANK = "(?:10|[2-9TJQKA])"
_CARDS = re.compile(rf"\[ ?{_RANK}[cdhs]|{_RANK}[♣♦♥♠]")
_BARE_CARDS = re.compile(rf"\b(?:{_RANK}[cdhs],? ?){{2}}\b")
_MONEY = re.compile(CURRENCY_AMOUNT_PATTERN)
_NUMBER = re.compile(r"(?:^|[ (\[+])\d[\d,.]*+(?:$|[ )\]])")
_DIGIT = re.compile(r"\d")
_ACTION_WORD = re.compile(r"(?i)\b(?:folds?|checks?|calls?|bets?|raises?|posts?|all.in)\b")


@dataclass(frozen=True)
class TextParser:
    """How one site writes a hand.

    Its forms are patterns, as `forms.expand` reads them. Those `by_player` follow a name.
    """

    # The first `header_lines`, with a group for the game's `title`. It may have groups for the
    # `number`, `table`, `time`, `tournament` and, if the title lacks them, `stakes`.
    header: str
    player_lines: Mapping[str, Handler]
    dealer_lines: Mapping[str, Handler]
    # After `HandReader.start_summary`.
    summary_player_lines: Mapping[str, Handler] = field(default_factory=dict)
    summary_dealer_lines: Mapping[str, Handler] = field(default_factory=dict)
    ignored_lines: str = "(?!)"  # found in lines that are known, and tell nothing that is needed
    quirks: SiteQuirks = field(default_factory=SiteQuirks)
    header_lines: int = 1
    is_localized: bool = False  # amounts follow the player's language
    clean_line: Callable[[str], str] = str.strip
    cards: Callable[[str], Cards] = parse_english_cards
    states_rake: bool = True
    is_always_money: bool = True  # outside tournaments; otherwise the amounts tell
    finish: Callable[[HandBuilder], None] = HandBuilder.ignore  # it may raise `NoVerdictError`

    def __post_init__(self) -> None:
        _PARSERS.append(self)

    def compile(self) -> object:
        """Compile the patterns now. Otherwise that waits for the first hand in this layout."""
        return self._header, self._ignored_lines, self._play, self._summary

    def read(self, hand_text: HandText, record: Record) -> None:
        builder = HandBuilder(
            hand_text, record, AmountParser(is_localized=self.is_localized), self.cards
        )
        record.quirks = self.quirks
        lines = [
            (n, clean_line)
            for n, text in hand_text.lines
            if (clean_line := self.clean_line(text[:MAX_LINE]))
        ]
        lines = self._read_header(builder, lines)
        try:
            self._read_lines(builder, lines)
            self.finish(builder)
            _finish(builder)
        finally:
            self._count(builder)

    def _read_header(self, builder: HandBuilder, lines: list[NumberedLine]) -> list[NumberedLine]:
        """Read the lines of the header, and return those after it."""
        header, rest = lines[:1], iter(lines[1:])
        header += islice(
            (line for line in rest if not is_chat_or_status(line[1])), self.header_lines - 1
        )
        text, play = "\n".join([" ".join(text.split()) for _, text in header]), list(rest)
        if len(text) <= _MAX_HEADER and (found := self._header.search(text)):
            _read_title(builder, found.groupdict())
            return play
        if not play:
            raise builder.hand_text.cut_off()
        raise unreadable(lines[0], "It looks like a hand, but this is no known header.")

    def _count(self, builder: HandBuilder) -> None:
        """Settle what the amounts are: tournament chips, other chips, or money."""
        record = builder.record
        if not (self.states_rake or builder.has_stated_rake or builder.is_tournament):
            record.stated.rake = None
        if not builder.is_tournament and (self.is_always_money or builder.amount_parser.is_money):
            record.currency = record.currency or builder.amount_parser.currency
            record.set_unit("money")
            if _PLAY_MONEY.search("".join([text for _, text in builder.hand_text.lines[:4]])):
                record.currency, record.played_for = None, "chips"  # which are split as money is
        else:
            record.currency = None
            record.set_unit("tournament" if builder.is_tournament else "chips")

    def _read_lines(self, builder: HandBuilder, lines: list[NumberedLine]) -> None:
        last = lines[-1] if lines and not builder.hand_text.lines[-1][1].endswith("\n") else None
        known = 0
        for line in lines:
            builder.line, text = line
            if builder.respellings:
                text = builder.respell(text)
            if known > MAX_LINES_OF_PLAY:
                raise unreadable(line, f"The hand has over {MAX_LINES_OF_PLAY:,} lines of play.")
            try:
                if line is last:
                    self._read_unended_line(builder, text)
                else:
                    known += self._read_line(builder, text)
            except BadValueError as error:
                if line is last:
                    raise builder.hand_text.cut_off() from None
                raise unreadable(line, str(error)) from None

    def _read_unended_line(self, builder: HandBuilder, text: str) -> None:
        """Read a last line that has no end. It may be whole, or stop inside an amount or a name."""
        record = builder.record
        before = len(record.events), len(builder.summary_payouts), replace(record.stated)
        unparsed = len(record.unparsed_lines)
        if self._read_line(builder, text):
            has_chips = before != (len(record.events), len(builder.summary_payouts), record.stated)
            record.may_be_cut_off = has_chips and bool(_WITHIN_AN_AMOUNT.search(text))
            if not builder.in_summary and not builder.has(Collect):
                del record.events[before[0] :]  # the hand is cut off, and so may this move be
        else:
            del record.unparsed_lines[unparsed:]  # it may only be the start of a known form
            record.may_be_cut_off = any(
                text.startswith(name) or name.startswith(text) for name in builder.names
            )

    def _read_line(self, builder: HandBuilder, text: str) -> bool:
        """Read one line, and say whether it is of a known form."""
        player_lines, dealer_lines = self._summary if builder.in_summary else self._play
        seat, rest = None, text
        for name in builder.names:
            if text.startswith(name):
                if player_lines.apply(text[len(name) :], builder, builder.seats[name]):
                    return True
                if not seat:
                    seat, rest = builder.seats[name], text[len(name) :]
        if dealer_lines.apply(text, builder):
            return True
        if not self._ignored_lines.search(rest):
            _note_unparsed_line(builder, text, seat, rest)
        elif seat and SITS_OUT.fullmatch(rest):
            builder.sit_out(seat)
        elif not seat and not builder.record.events and _may_be_house_money(builder, text):
            builder.record.unparsed_lines.append(UnparsedLine(builder.line, text, None))
        return False

    @cached_property
    def _header(self) -> re.Pattern[str]:
        return re.compile(self.header)

    @cached_property
    def _ignored_lines(self) -> re.Pattern[str]:
        return re.compile(f"{CHAT_OR_STATUS}|connected|{self.ignored_lines}", re.IGNORECASE)

    @cached_property
    def _play(self) -> tuple[PatternTable, PatternTable]:
        return self._compile(self.player_lines), self._compile(self.dealer_lines)

    @cached_property
    def _summary(self) -> tuple[PatternTable, PatternTable]:
        return self._compile(self.summary_player_lines), self._compile(self.summary_dealer_lines)

    def _compile(self, table: Mapping[str, Handler]) -> PatternTable:
        return PatternTable(table, is_localized=self.is_localized)


_PARSERS: list[TextParser] = []


def compile_parsers() -> None:
    for parser in _PARSERS:
        parser.compile()


def _may_be_house_money(builder: HandBuilder, text: str) -> bool:
    """Before the blinds, `Bonus: adds $5` looks like chat, and may not be."""
    return bool(_LABELLED.fullmatch(text)) and _has_an_amount(builder, text)


def _finish(builder: HandBuilder) -> None:
    record = builder.record
    record.board_conflict = find_board_conflict(builder)
    if builder.has(Collect):
        record.payout_conflict = find_payout_conflict(builder)
    else:
        record.events += builder.summary_payouts
    if record.stakes.big and _is_played_without_blinds(record):
        if not builder.has(ForcedBet):
            record.has_end_marker = builder.has(Collect)
            raise NoVerdictError("incomplete", _NO_BLINDS)
        record.imbalance_excuse, record.may_lack_moves = _NO_BLINDS, True  # or it has only antes


def _is_played_without_blinds(record: Record) -> bool:
    """A bomb pot has none either, but it has antes, and no betting before the flop."""
    has_antes = has_moves = False
    for event in record.events:
        if isinstance(event, ForcedBet):
            if event.kind != "ante":
                return False
            has_antes = True
        elif isinstance(event, Deal) and has_antes:
            break
        has_moves |= isinstance(event, PlayerAction)
    return has_moves


def text_format(
    name: str,
    title: str,
    read: Callable[[HandText, Record], None],
    *patterns: str,
    preceded_by: str = "(?!)",
) -> Format:
    """Declare a format that is written line by line. `patterns` are its signatures."""
    split, compiled = partial(split_at_headers, name), start_patterns(*patterns)
    return Format(
        name,
        title,
        compiled,
        split,
        read,
        SEATS_FOLLOW,
        is_plain_text=True,
        preceded_by=preceded_by,
    )


def _read_title(builder: HandBuilder, header: Mapping[str, str | None]) -> None:
    record, title = builder.record, header["title"] or ""
    record.number, record.table, record.time = map(header.get, ("number", "table", "time"))
    builder.is_tournament = bool(header.get("tournament") or _TOURNAMENT.search(title))
    set_game(record, title)
    read_stakes(record, f"{title} {header.get('stakes') or ''}")
    if "Courchevel" in title:
        record.exposed = 1
    if code := _CURRENCY.search(title):
        record.currency = code[0]


def _note_unparsed_line(
    builder: HandBuilder, text: str, seat: RecordedSeat | None, rest: str
) -> None:
    """Note a line, or raise `BadValueError` if the hand cannot be judged without it.

    If it starts with a player's name, that is `seat`, and `rest` is what follows.
    """
    if not seat and (name := _name_in(text, builder.names)):
        seat, rest = builder.seats[name], text.replace(name, " ")
    # What follows a hand may be anyone's remarks on it.
    if _CARDS.search(rest) or (_BARE_CARDS.search(rest) and (seat or not builder.in_summary)):
        raise BadValueError("It has cards, and is of no known form.")
    has_chips = _has_an_amount(builder, rest)
    is_a_move = not builder.in_summary and bool(_ACTION_WORD.search(rest))
    if has_chips and (seat or is_a_move):
        raise BadValueError("It may move chips, and is of no known form.")
    may_be_a_move = is_a_move or (not builder.in_summary and bool(seat or has_chips))
    builder.record.may_lack_moves |= may_be_a_move
    if may_be_a_move or _DIGIT.search(rest) or not rest.isascii():
        builder.record.unparsed_lines.append(UnparsedLine(builder.line, text, seat))


def _has_an_amount(builder: HandBuilder, text: str) -> bool:
    """Whether text has an amount in the hand's own money: not a prize, and not some seconds."""
    if builder.amount_parser.has_currency_symbol:
        return bool(_MONEY.search(text))
    return bool(_NUMBER.search(_MONEY.sub("", text)))


def _name_in(text: str, names: list[str]) -> str | None:
    padded = f" {text.rstrip('.')} "
    return next((name for name in names if f" {name} " in padded and not name.isdigit()), None)
