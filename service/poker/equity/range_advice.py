"""Advice for an invalid range: what the player may have meant, and how to write it."""

import re

from service.poker.cards import RANKS
from service.poker.equity.board_words import BOARD_WORDS
from service.poker.hands.high_tables import RANK_WORDS
from service.poker.text import join_words

_RANK = "[2-9TJQKA]"
_SHORTHAND = re.compile(f"({_RANK}+)(X*)(DS|SS|S|O|R|)")
_KICKERS = re.compile(rf"({_RANK})([WXYZ]?)({_RANK})([WXYZ]?)\+")
_TWO_CARDS = re.compile(f"(?:{_RANK}[CDHSWXYZ]?){{2,}}")

_OR = r"(?<=\s)or(?=\s)|[;|\uff0c\uff1b]"
_PERCENT = r"(?<![a-z])(?:per ?cent|pct)\b|\uff05"
_TOP = r"\b(?:top|best)(?=\s*[0-9])"
_TO = r"\sto\s"
# These have only one meaning, so the advice can be the user's own range with the right symbols.
_RESPELLINGS = {_OR: ",", _PERCENT: "%", _TOP: "", _TO: "-", " (?=[,%])|(?<=,) ": ""}

# These are checked before parsing, because R, O and N are ranks and "or" would be a valid pattern.
_ENGLISH = {
    r"\b(?:any(?:thing)?|all|random)(?: hands?)?\s*(?:,|$)": "Write * for any hand.",
    r"\b(?:any|all|random)\b": "Write only the cards that the hand must hold: A is any ace.",
    _OR: "Write a comma for 'or': A2,A3.",
    "/": "Write a comma between alternatives, as in AA,KK, and nothing between one hand's cards.",
    _PERCENT: "Write a number and a % sign for the best hands: 15%.",
    r"\band\b|&": "Write a colon for 'and': AA:$ds.",
    r"\bnot\b|\bno(?=\s)": "Write ! for 'not': A2!AA.",
    r"\b(?:aces|kings|queens|jacks|tens)\b": "Write a pair by its ranks: AA, KK or TT.",
    r"\b(?:top[\s-]*)?sets?\b": "Write #trips for a set or better, or name the pair: KK.",
    r"\bwheel\b": "Write [A-5] for each card from ace to five, or #nutlow for the best low.",
    r"\brainbow\b": "Write !xx for no two cards of a suit: AA!xx.",
    _TO: "Write a dash for 'to': 10%-30%, 99-66, or [A-5] for one card.",
    _TOP: "For the best hands, write only a number and its % sign.",
    r"\b(?:double[\s-]*)?suited\b": "Write Ax2x for suited cards, and AA:$ds for double-suited.",
}
_BOARD_WORD = re.compile("(?<![a-z#])(?:{})(?![a-z])".format("|".join(BOARD_WORDS)))
_NUMBERS = re.compile(r"([0-9]*\.?[0-9]+)(?:%?-([0-9]*\.?[0-9]+))?")
_ONE_CARD = re.compile(f"(?:{_RANK}|10)[CDHSWXYZ]?", re.IGNORECASE)
_SUITED_SPAN = re.compile(f"({_RANK})({_RANK})-({_RANK})({_RANK})S")
_DASH = re.compile("[-\u2010-\u2014\u2212]")


def respell(written: str) -> str:
    """Replace words and symbols that people often use with those of the notation.

    >>> respell("top 15 percent"), respell("AA; KK or QQ")
    ('15%', 'AA,KK,QQ')
    """
    written = " ".join(written.split())
    for pattern, symbol in _RESPELLINGS.items():
        written = re.sub(pattern, symbol, written, flags=re.IGNORECASE | re.ASCII)
    return written.strip()


def advice_for_english(written: str) -> tuple[int, str] | None:
    """Find an English word that the notation has a symbol for, and return its offset and advice."""
    for word, advice in _ENGLISH.items():
        if found := re.search(word, written, re.IGNORECASE | re.ASCII):
            return found.start(), advice
    return None


def find_unmarked_word(text: str) -> re.Match[str] | None:
    """Find a board word that lacks its `#`, in lower-case text without spaces."""
    return _BOARD_WORD.search(text)


def advice_for_numbers(term: str) -> str | None:
    """Advise on a number, or two with a dash, that cannot be read as ranks.

    >>> advice_for_numbers("10-30"), advice_for_numbers("15%6h")
    ('For the hands between two percentages, write 10%-30%.', None)
    """
    if not (found := _NUMBERS.fullmatch(_DASH.sub("-", term))):
        return None
    if max(map(float, found.groups("0"))) > 100:
        return "Write ranks, as in 789, or a percentage up to 100, as in 15%."
    if found[2]:
        return f"For the hands between two percentages, write {found[1]}%-{found[2]}%."
    return f"For the best hands, write a percentage: {found[1]}%."


def advice_for_span(term: str) -> str:
    """Advise on patterns that are joined by dashes but do not form a valid span."""
    ends = _DASH.split(term)
    if all(map(_ONE_CARD.fullmatch, ends)):
        joined = "".join(ends)
        if len(ends) > 2 or re.search("[cdhswxyz]", joined, re.IGNORECASE):
            return f"For one hand with these cards, leave out the dashes: {joined}."
        return (
            f"{term} has two meanings. For one card from {ends[0]} to {ends[1]}, write "
            f"[{'-'.join(ends)}]. For a hand with both, leave out the dash."
        )
    if advice := advice_for_numbers(term):
        return advice
    if found := _SUITED_SPAN.fullmatch("-".join(ends).upper()):
        suited = "{}x{}x-{}x{}x".format(*found.groups())
        return f"Only one end of this span has a suit. For suited hands, write {suited}."
    return (
        "Write a span like 99-66 or A2-A5. Both ends need the same number of cards and the same "
        "suits, and the ranks that differ move together."
    )


def advice_for_ambiguity(pattern: str, hole_size: int) -> str | None:
    """Give a spelling for each meaning of a pattern, if players mean different things by it.

    >>> print(advice_for_ambiguity("A2s", 4))
    A2s has two meanings. For suited, write Ax2x. For an ace and the two of spades, write 2sA.
    """
    words = pattern.upper().replace("10", "T").split()
    meanings: dict[str, str] = {}
    if len(words) > 1 and all(map(_TWO_CARDS.fullmatch, words)):
        meanings["one or another"] = ",".join(pattern.split())
        if len(re.findall(_RANK, "".join(words))) <= hole_size:
            meanings["one hand with all these cards"] = "".join(pattern.split())
    elif found := _KICKERS.fullmatch("".join(words)):
        meanings = _kicker_meanings(*found.groups())
    elif len(words) > 1 and re.fullmatch(f"{_RANK}S", words[-1]):
        return None  # after a space, "2s" can only be the two of spades
    elif found := _SHORTHAND.fullmatch("".join(words)):
        meanings = _shorthand_meanings(*found.groups(), hole_size=hole_size)
    if not meanings:
        return None
    problem = "has two meanings" if len(meanings) > 1 else "is written differently here"
    spellings = [f"For {meaning}, write {spelling}." for meaning, spelling in meanings.items()]
    return " ".join([f"{' '.join(pattern.split())} {problem}.", *spellings])


def _kicker_meanings(*parts: str) -> dict[str, str]:
    """Spell out the meanings of `AT+`, which is ambiguous if its ranks have a gap."""
    top, kicker = RANKS.index(parts[0]), RANKS.index(parts[2])
    if top - kicker < 2:
        return {}

    def spelt(first: int, second: int) -> str:
        return RANKS[first] + parts[1].lower() + RANKS[second] + parts[3].lower()

    start, steps = spelt(top, kicker), len(RANKS) - 1 - top
    better = {"a better kicker": f"{start}-{spelt(top, top - 1)}"}
    if not steps:
        return better | {"just these two ranks": start}
    return better | {"both ranks rising": f"{start}-{spelt(top + steps, kicker + steps)}"}


def _shorthand_meanings(ranks: str, xs: str, ending: str, *, hole_size: int) -> dict[str, str]:
    """Spell out ranks that are followed by some `x`, by a word for their suits, or by both."""
    marks = (xs + ending).lower()
    is_plain = marks in ("", "x", "ds") or (len(ranks) == 1 and marks in ("s", "o", "r", "xx"))
    if is_plain:
        return {}
    is_two = len(set(ranks)) == len(ranks) == 2
    meanings = {
        "": {"any other cards": ranks},
        "DS": {"double-suited": f"{ranks}$ds"},
        "SS": {"single-suited": f"{ranks}$ss"},
        "S": {"suited": f"{ranks[0]}x{ranks[1:]}x" if is_two or len(ranks) == 1 else f"{ranks}:xx"},
        "O": {"offsuit": f"{ranks[0]}x{ranks[1]}y" if is_two else f"{ranks}!xx"},
        "R": {"rainbow": f"{ranks}!xx"},
    }[ending]

    # Read letter by letter, the first mark is the last rank's suit, and each other is a card.
    words = [RANK_WORDS[RANKS.index(rank)] for rank in ranks]
    cards = [f"an {word}" if word in ("ace", "eight") else f"a {word}" for word in words]
    own, others = ("", marks) if marks in ("o", "r") else (marks[0], marks[1:])
    if own == "s":
        cards[-1] = f"the {words[-1]} of spades"
    elif own == "x" and "s" in others:
        cards[-1] += " of another suit than the rest"
    more = {"x": "another of that suit", "s": "a spade", "d": "a diamond"}
    cards += [more.get(mark, "a card of another rank") for mark in others]
    if len(cards) <= hole_size:
        literal = others + ranks[-1] + own + ranks[:-1]
        meanings[join_words(cards)] = literal
    return meanings
