"""Parse iPoker's XML. Its files are often malformed, so each `<game>` is parsed separately."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from xml.parsers import expat
from xml.parsers.expat import ExpatError

from service.histories.formats.shared.unsupported import UNSUPPORTED
from service.histories.formats.shared.values import (
    deal_street,
    read_cards,
    read_stakes,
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
from service.histories.money import AmountParser, BadValueError
from service.histories.record import (
    AmountBasis,
    CardVisibility,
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
    UnparsedLine,
)
from service.poker.betting.streets import RIVER

# iPoker does not escape & in names. Escaping it here also stops any entity from being expanded.
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[0-9a-fA-F]{1,6});)")

_NUMBER = re.compile(r"""gamecode\s*=\s*["']([^"'<>]{1,64})["']""")
_POSTS: dict[str, ForcedBetKind] = {"1": "small_blind", "2": "big_blind", "15": "ante"}
_MOVES: dict[str, tuple[RecordedMove, AmountBasis]] = {
    "0": ("fold", "added"),
    "3": ("call", "added"),
    "4": ("check", "added"),
    "5": ("bet", "added"),
    "7": ("all_in", "added"),
    "23": ("raise", "total"),
}
_SITS_OUT = ("8", "9")
# The client abbreviates the limit in the player's language.
_LIMITS = {"L": "FL", "LP": "PL", "SL": "NL", "БЛ": "NL"}
_DAMAGED_NAME = re.compile(r'<[a-z]{0,20}[^\x00-\x7f]|[^\x00-\x7f][a-z]{0,20}="')
_STREETS = {"Flop": 1, "Turn": 2, "River": 3}
_FIRST_TO_RETURN_BETS = 20  # the first client version that leaves uncalled bets out of winnings

_BEFORE_A_BOUNDARY = re.compile(r"(?=<game\s|</?session\b|<\?xml\b)|(?<=</game>)")
_MAX_HEADING, _MAX_HEADING_PIECES = 16 * 1024, 500


@dataclass(slots=True)
class _Element:
    tag: str
    attributes: dict[str, str]
    line: int  # counted from 1, within the parsed text
    text: str = ""


def _parse_elements(text: str) -> list[_Element]:
    """Parse XML, which may be unclosed, into a flat list of its elements.

    The text is wrapped in a root element, so a DOCTYPE in it is an error.
    """
    elements: list[_Element] = []
    parser = expat.ParserCreate()

    def start(tag: str, attributes: dict[str, str]) -> None:
        elements.append(_Element(tag, attributes, parser.CurrentLineNumber))

    def characters(data: str) -> None:
        elements[-1].text += data

    parser.buffer_text = True
    parser.StartElementHandler, parser.CharacterDataHandler = start, characters
    parser.Parse("<root>" + _BARE_AMPERSAND.sub("&amp;", text), False)
    return elements[1:]


def read(hand_text: HandText, record: Record) -> None:
    """Fill the record from one `<game>` and its session's heading, or raise `NoVerdictError`."""
    text = hand_text.text
    if number := _NUMBER.search(hand_text.lines[0][1] if hand_text.lines else ""):
        record.number = number[1]
    record.has_end_marker = text.endswith("</game>")
    session, game = _session(hand_text.context), _Reader(hand_text, record)
    if "gametype" not in session:
        raise NoVerdictError("unreadable", "No <gametype> that can be read comes before the hand.")
    if not text.isascii() and (name := _DAMAGED_NAME.search(text)):
        raise unreadable(hand_text.line_with(name[0]), "A name in its XML is damaged.")
    try:
        game.read(session, _parse_elements(text))
    except ExpatError as error:
        line = hand_text.lines[min(error.lineno, len(hand_text.lines)) - 1]
        raise unreadable(line, "It is not XML.") from None
    except BadValueError as error:
        raise unreadable(hand_text.lines[game.row], str(error)) from None
    record.may_be_cut_off = not record.has_end_marker
    if not record.has_end_marker and _stops_in_a_round(hand_text):
        raise hand_text.cut_off()


def _stops_in_a_round(hand_text: HandText) -> bool:
    return not hand_text.text.rstrip().endswith(("</game>", "</round>"))


@lru_cache(maxsize=1)
def _session(heading: str) -> dict[str, str]:
    general = heading[max(0, heading.rfind("<general")) :].partition("</general>")[0]
    try:
        return {each.tag: each.text.strip() for each in _parse_elements(general + "<end/>")}
    except ExpatError:
        return {}


class _Reader:
    def __init__(self, hand_text: HandText, record: Record) -> None:
        self._passage, self._record, self._amount_parser = (
            hand_text,
            record,
            AmountParser(is_localized=True),
        )
        self._seats: dict[str, RecordedSeat] = {}
        self._actions: list[_Element] = []  # the actions of the current round
        self._rakes: list[int] = []  # each player's share of the rake, in files that state it
        self.row = 0  # the index of the line being read, which locates an error

    def read(self, session: dict[str, str], elements: list[_Element]) -> None:
        record = self._record
        record.table = to_text(session.get("tablename"))
        record.time = next(
            (to_text(e.text.strip()) for e in elements if e.tag == "startdate"), None
        )
        title = " ".join([_LIMITS.get(word, word) for word in session["gametype"].split()])
        set_game(record, title)
        read_stakes(record, title)
        version = re.match(r"\d{1,4}", session.get("client_version", ""))
        is_recent = version is not None and int(version[0]) >= _FIRST_TO_RETURN_BETS
        returns_bets = is_recent or session.get("uncalled_bet_enabled") == "true"
        record.quirks = SiteQuirks(refund_is_in_winnings=not returns_bets, marks_who_is_out=False)
        for element in elements:
            self._take(element)
        # The actions of a round that is cut off are not in the order of play.
        if record.has_end_marker or not _stops_in_a_round(self._passage):
            self._end_round()
        self._find_both_blinds()

        if session.get("tournamentcode") or session.get("tournamentname"):
            record.set_unit("tournament")
        else:
            record.stated.rake = sum(self._rakes) if self._rakes else None
            stated = session.get("tablecurrency", "")
            record.currency = (
                stated if re.fullmatch("[A-Z]{3}", stated) else self._amount_parser.currency
            )
            record.set_unit("money")

    def _take(self, element: _Element) -> None:
        line = self._go_to(element)
        match element.tag:
            case "player":
                self._seat(element.attributes, line)
            case "round":
                self._end_round()
                # Round 0 is the blinds, and round 1 is the betting before the flop.
                if 1 < (number := _whole(element.attributes.get("no"))) <= RIVER + 1:
                    self._record.events.append(Deal(line, number - 1))
            case "action":
                self._actions.append(element)
            case "cards":
                self._cards(element, line)

    def _seat(self, player: dict[str, str], line: int) -> None:
        name, stack = player.get("name", ""), self._amount(player.get("chips"))
        if not name and not stack:
            return  # an empty seat
        if name in self._seats:
            raise BadValueError("Two players have that name.")
        self._seats[name] = seat = seat_player(
            self._record, name, _whole(player.get("seat")), stack
        )
        if player.get("dealer") == "1":
            self._record.button = seat.number
        if won := self._amount(player.get("win")):
            self._record.events.append(Collect(line, won, seat))
        if (rake := self._amount(player.get("rakeamount"))) is not None:
            self._rakes.append(rake)

    def _cards(self, element: _Element, line: int) -> None:
        cards = read_cards(re.sub(r"\b[Xx]\b", "", element.text).strip())
        kind = element.attributes.get("type", "")
        if kind == "Pocket":
            visibility: CardVisibility = "shown" if cards else "known"
            self._record.events.append(Show(line, self._player(element), cards, visibility))
        elif kind in _STREETS:
            deal_street(self._record.boards, _STREETS[kind], cards)
        else:
            raise BadValueError("The type of these cards is not recognized.")

    def _end_round(self) -> None:
        """Record a round's actions in order of play. The file groups them by player."""
        for action in sorted(self._actions, key=lambda each: _whole(each.attributes.get("no"))):
            line, kind = self._go_to(action), action.attributes.get("type", "")
            amount = self._amount(action.attributes.get("sum")) or 0
            if kind in _POSTS:
                self._record.events.append(
                    ForcedBet(line, amount, self._player(action), _POSTS[kind])
                )
            elif kind in _MOVES:
                chips = 0 if _MOVES[kind][0] in ("fold", "check") else amount
                self._record.events.append(
                    PlayerAction(line, chips, self._player(action), *_MOVES[kind])
                )
            elif kind in _SITS_OUT:
                if seat := self._seats.get(action.attributes.get("player", "")):
                    seat.is_out = True
            elif amount:
                raise BadValueError("The action moves chips, but is not recognized.")
            else:
                seat = self._seats.get(action.attributes.get("player", ""))
                text = self._passage.lines[self.row][1]
                self._record.unparsed_lines.append(UnparsedLine(line, text, seat))
                self._record.may_lack_moves = True
        self._actions.clear()

    def _find_both_blinds(self) -> None:
        """Find a returning player's two blinds, which are written as one big blind of their sum."""
        stakes = self._record.stakes
        posts = [event for event in self._record.events if isinstance(event, ForcedBet)]
        smalls = [post.amount for post in posts if post.kind == "small_blind"]
        bigs = [post for post in posts if post.kind == "big_blind"]
        sums = {stakes.small + stakes.big}
        if smalls and bigs:
            sums.add(smalls[0] + min(post.amount for post in bigs))
        for post in bigs:
            if post.amount in sums and post.amount != stakes.big:
                post.kind = "both_blinds"

    def _go_to(self, element: _Element) -> int:
        self.row = min(element.line, len(self._passage.lines)) - 1
        return self._passage.lines[self.row][0]

    def _player(self, element: _Element) -> RecordedSeat:
        if (name := element.attributes.get("player", "")) not in self._seats:
            raise BadValueError("No such player is seated.")
        return self._seats[name]

    def _amount(self, text: str | None) -> int | None:
        return self._amount_parser.read(text.strip()) if text else None


def _whole(text: str | None) -> int:
    if not (text and re.fullmatch("[0-9]{1,6}", text)):
        raise BadValueError("A seat, a round or an action has no number.")
    return int(text)


def _split(lines: Iterable[NumberedLine]) -> Iterator[HandText]:
    hand_text, session = None, ""
    between: deque[str] = deque(maxlen=_MAX_HEADING_PIECES)  # the text since the last game
    for number, text in lines:
        has_boundary = "game" in text or "session" in text or "<?" in text
        for piece in filter(None, _BEFORE_A_BOUNDARY.split(text)) if has_boundary else (text,):
            if hand_text and has_boundary and _BEFORE_A_BOUNDARY.match(piece):
                yield hand_text
                hand_text = None
            if piece.startswith("<game") and piece[5:6].isspace():
                if "<gametype" in (heading := "".join(between)[-_MAX_HEADING:]):
                    session = heading
                between.clear()
                hand_text = HandText("ipoker", number, session)
            # These players belong to a game whose opening tag is missing.
            if not hand_text and "<players>" in piece:
                hand_text = HandText(UNSUPPORTED.name, number)
            if not hand_text:
                between.append(piece[-_MAX_HEADING:])
                continue
            hand_text.add((number, piece))
            if piece.endswith("</game>"):
                yield hand_text
                hand_text = None
    if hand_text:
        yield hand_text


_START_PATTERNS = start_patterns(r"<(?:session\s+sessioncode|game\s[^<>]{0,200}?gamecode)\s*=")

FORMAT = Format(
    "ipoker",
    "iPoker's XML",
    _START_PATTERNS,
    _split,
    read,
    followed_by="<general>",
    preceded_by=r"<\?xml[^<>]*>\s*",
)
