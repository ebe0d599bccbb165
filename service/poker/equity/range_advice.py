"""What a player may have meant by a range: notes on shorthand, and words that are not notation."""

import re

from service.poker.cards import RANKS
from service.poker.equity.board_words import BOARD_WORDS
from service.poker.hands.high_classes import RANK_WORDS
from service.poker.text import series

_RANK = "[2-9TJQKA]"
_SUIT_WORDS = {"S": "spade", "D": "diamond"}
_SHORTHAND = re.compile(f"({_RANK}+)(DS|SS|S|O|R|XX+)")
_KICKERS = re.compile(rf"({_RANK})({_RANK})\+")
_TWO_CARDS = re.compile(f"(?:{_RANK}[CDHSWXYZ]?){{2,}}")

# With R, O and N for ranks, some of these would pass for patterns.
_ENGLISH = {
    r"\b(?:any(?:thing)?|all|random)\b": "Write * for any hand.",
    r"(?<=\s)or(?=\s)": "Write a comma for 'or': A2,A3.",
    r"\band\b|&": "Write a colon for 'and': AA:$ds.",
    r"\bnot\b|\bno(?=\s)": "Write ! for 'not': A2!AA.",
    r"\btop(?=[\s0-9])": "Write the percentage alone: 15%.",
    r"\b(?:double[\s-]*)?suited\b": "Write Ax2x for suited cards, and AA:$ds for double-suited.",
}
_BOARD_WORD = re.compile("#?(?:{})".format("|".join(sorted(BOARD_WORDS, key=len, reverse=True))))


def english_in(written: str) -> tuple[int, str] | None:
    """The place of a word that the notation has a sign for, and what to write."""
    for word, advice in _ENGLISH.items():
        if found := re.search(word, written, re.IGNORECASE | re.ASCII):
            return found.start(), advice
    return None


def unmarked_word(text: str) -> re.Match[str] | None:
    """A board word without its `#`, in text that has no spaces or capitals."""
    unknown_words_hidden = re.sub("#[a-z]*", lambda word: " " * len(word[0]), text)
    return _BOARD_WORD.search(unknown_words_hidden)


def note_on(pattern: str) -> str | None:
    """How a pattern is read, if it means something else in common shorthand.

    >>> note_on("A2s")
    'A2s is read as an ace and the two of spades. For suited, write Ax2x.'
    """
    words = pattern.upper().replace("10", "T").split()
    if len(words) > 1 and all(map(_TWO_CARDS.fullmatch, words)):
        parts = pattern.split()
        return (
            f"{' '.join(parts)} is read as one hand that holds all these cards. "
            f"For one or another, write {','.join(parts)}."
        )
    if found := _SHORTHAND.fullmatch("".join(words)):
        ranks, ending = found.groups()
        if len(ranks) > 1 or ending.startswith("XXX"):
            reading, other = _reading(ranks, ending), _other_meaning(ranks, ending)
            return f"{ranks}{ending.lower()} is read as {reading}. {other}."
    if found := _KICKERS.fullmatch("".join(words)):
        top, kicker = map(RANKS.index, found.groups())
        if top - kicker > 1:
            return (
                f"In {found[0]} both ranks rise together, until one is an ace. For a better "
                f"kicker, write {found[1]}{found[2]}-{found[1]}{RANKS[top - 1]}."
            )
    return None


def _reading(ranks: str, ending: str) -> str:
    words = [RANK_WORDS[RANKS.index(rank)] for rank in ranks]
    cards = [f"an {word}" if word in ("ace", "eight") else f"a {word}" for word in words]
    if ending in ("O", "R"):
        return series([*cards, "a card of any rank"])
    if ending[0] == "X":
        return f"{series(cards)}, with {len(ending) - 1} more of the same suit as the last"
    named = f"the {words[-1]} of {_SUIT_WORDS[ending[0]]}s"
    return series([*cards[:-1], named, *(f"a {_SUIT_WORDS[suit]}" for suit in ending[1:])])


def _other_meaning(ranks: str, ending: str) -> str:
    is_two = len(set(ranks)) == len(ranks) == 2
    meanings = {
        "DS": f"For double-suited, write {ranks}:$ds",
        "SS": f"For single-suited, write {ranks}:xx!$ds",
        "S": "For suited, write " + (f"{ranks[0]}x{ranks[-1]}x" if is_two else f"{ranks}:xx"),
        "O": "For offsuit, write " + (f"{ranks[0]}x{ranks[-1]}y" if is_two else f"{ranks}!xx"),
        "R": f"For rainbow, write {ranks}!xx",
    }
    return meanings.get(ending, f"For any other cards, write {ranks}")
