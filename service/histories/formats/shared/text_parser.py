"""Parse the plain-text formats. Each site describes its lines in a `TextParser`."""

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
MAX_LINES_OF_PLAY = 1000  # this bounds the work, since some handlers scan all earlier events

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
    """A parser reads one site's hands, using tables that map line patterns to handlers.

    The patterns may use the placeholders of `expand_pattern`. Those in `player_lines` match what
    follows a player's name, and those in `dealer_lines` match a whole line.
    """

    # This pattern matches the first `header_lines` lines, and must have a group named `title`. It
    # may have groups named `number`, `table`, `time`, `tournament` and `stakes`.
    header: str
    player_lines: Mapping[str, Handler]
    dealer_lines: Mapping[str, Handler]
    # These two tables replace the two above once `HandBuilder.start_summary` has been called.
    summary_player_lines: Mapping[str, Handler] = field(default_factory=dict)
    summary_dealer_lines: Mapping[str, Handler] = field(default_factory=dict)
    ignored_lines: str = "(?!)"  # a line that contains a match is harmless, and is skipped
    quirks: SiteQuirks = field(default_factory=SiteQuirks)
    header_lines: int = 1
    is_localized: bool = False  # amounts are written as in the player's language
    clean_line: Callable[[str], str] = str.strip
    cards: Callable[[str], Cards] = parse_english_cards
    states_rake: bool = True
    # If this is false, a cash game is for money only if its amounts have a symbol or decimals.
    is_always_money: bool = True
    # Runs after the last line, and may raise `NoVerdictError`.
    finish: Callable[[HandBuilder], None] = HandBuilder.ignore

    def __post_init__(self) -> None:
        _PARSERS.append(self)

    def compile(self) -> object:
        """Compile the patterns now, which would otherwise happen when the first hand is read."""
        return self._header, self._ignored_lines, self._play, self._summary

    def read(self, hand_text: HandText, record: Record) -> None:
        """Fill the record from a hand's text, or raise `NoVerdictError`."""
        builder = HandBuilder(
            hand_text, record, AmountParser(is_localized=self.is_localized), self.cards
        )
        record.quirks = self.quirks
        lines = [
            (n, cleaned)
            for n, text in hand_text.lines
            if (cleaned := self.clean_line(text[:MAX_LINE]))
        ]
        lines = self._read_header(builder, lines)
        try:
            self._read_lines(builder, lines)
            self.finish(builder)
            _finish(builder)
        finally:
            self._set_unit(builder)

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
        raise unreadable(lines[0], "It looks like a hand, but its header is not recognized.")

    def _set_unit(self, builder: HandBuilder) -> None:
        """Decide whether the amounts are money, tournament chips or other chips."""
        record = builder.record
        if not (self.states_rake or builder.has_stated_rake or builder.is_tournament):
            record.stated.rake = None
        if not builder.is_tournament and (self.is_always_money or builder.amount_parser.is_money):
            record.currency = record.currency or builder.amount_parser.currency
            record.set_unit("money")
            if _PLAY_MONEY.search("".join([text for _, text in builder.hand_text.lines[:4]])):
                # Play money keeps its hundredths.
                record.currency, record.played_for = None, "chips"
        else:
            record.currency = None
            record.set_unit("tournament" if builder.is_tournament else "chips")

    def _read_lines(self, builder: HandBuilder, lines: list[NumberedLine]) -> None:
        last = lines[-1] if lines and not builder.hand_text.lines[-1][1].endswith("\n") else None
        matched = 0
        for line in lines:
            builder.line, text = line
            if builder.respellings:
                text = builder.respell(text)
            if matched > MAX_LINES_OF_PLAY:
                raise unreadable(line, f"The hand has over {MAX_LINES_OF_PLAY:,} lines of play.")
            try:
                if line is last:
                    self._read_unended_line(builder, text)
                else:
                    matched += self._read_line(builder, text)
            except BadValueError as error:
                if line is last:
                    raise builder.hand_text.cut_off() from None
                raise unreadable(line, str(error)) from None

    def _read_unended_line(self, builder: HandBuilder, text: str) -> None:
        """Read a last line that has no line break, and so may stop inside an amount or a name."""
        record = builder.record
        before = len(record.events), len(builder.summary_payouts), replace(record.stated)
        unparsed = len(record.unparsed_lines)
        if self._read_line(builder, text):
            has_chips = before != (len(record.events), len(builder.summary_payouts), record.stated)
            record.may_be_cut_off = has_chips and bool(_WITHIN_AN_AMOUNT.search(text))
            if not builder.in_summary and not builder.has(Collect):
                # The hand is cut off, so this action may be incomplete too.
                del record.events[before[0] :]
        else:
            del record.unparsed_lines[unparsed:]  # the line may be the start of a valid one
            record.may_be_cut_off = any(
                text.startswith(name) or name.startswith(text) for name in builder.names
            )

    def _read_line(self, builder: HandBuilder, text: str) -> bool:
        """Read one line, and return whether it matched a pattern that has a handler."""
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
    """Compile every plain-text format's patterns now, so that no request has to wait for that."""
    for parser in _PARSERS:
        parser.compile()


def _may_be_house_money(builder: HandBuilder, text: str) -> bool:
    """Return whether a line that looks like chat may add chips, as `Bonus: adds $5` does."""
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
        # The hand has antes but no blinds.
        record.known_flaw, record.may_lack_moves = _NO_BLINDS, True


def _is_played_without_blinds(record: Record) -> bool:
    """Return whether players acted though no blind was posted. A bomb pot does not count."""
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
    """Return the `Format` of a plain-text site. `patterns` are its start patterns."""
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
    """Remember an unrecognized line, or raise `BadValueError` if it has cards or moves chips.

    Sites often add new kinds of lines, and most are harmless. If the line starts with a player's
    name, `seat` is that player and `rest` is the text after the name.
    """
    if not seat and (name := _name_in(text, builder.names)):
        seat, rest = builder.seats[name], text.replace(name, " ")
    # Text after the summary may be someone's notes on the hand, which can mention cards.
    if _CARDS.search(rest) or (_BARE_CARDS.search(rest) and (seat or not builder.in_summary)):
        raise BadValueError("It has cards, but is not recognized.")
    has_chips = _has_an_amount(builder, rest)
    is_a_move = not builder.in_summary and bool(_ACTION_WORD.search(rest))
    if has_chips and (seat or is_a_move):
        raise BadValueError("It may move chips, but is not recognized.")
    may_be_a_move = is_a_move or (not builder.in_summary and bool(seat or has_chips))
    builder.record.may_lack_moves |= may_be_a_move
    if may_be_a_move or _DIGIT.search(rest) or not rest.isascii():
        builder.record.unparsed_lines.append(UnparsedLine(builder.line, text, seat))


def _has_an_amount(builder: HandBuilder, text: str) -> bool:
    """Return whether the text has an amount that is written like the hand's other amounts."""
    if builder.amount_parser.has_currency_symbol:
        return bool(_MONEY.search(text))
    return bool(_NUMBER.search(_MONEY.sub("", text)))


def _name_in(text: str, names: list[str]) -> str | None:
    padded = f" {text.rstrip('.')} "
    return next((name for name in names if f" {name} " in padded and not name.isdigit()), None)
