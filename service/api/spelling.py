"""Suggest corrections for typos only, since a wrong guess at the meaning could change a payout."""

from collections.abc import Iterable

from service.poker.text import truncate

_ENDINGS = ("s", "d", "ed")
_LONG_WORD = 5  # In a shorter word, a wrong or extra letter often makes a different word.


def suggest(written: str, known: Iterable[str]) -> str | None:
    """Return the known word that was misspelt, if there is exactly one.

    >>> [suggest(word, ["all_in", "call", "pot"]) for word in ("All-In", "clal", "all", "jackpot")]
    ['all_in', 'call', None, None]
    """
    typed, words = _letters(truncate(written)), {_letters(word): word for word in known}
    if typed in words:
        return words[typed]
    near = [word for letters, word in words.items() if _is_typo(typed, letters)]
    return near[0] if len(near) == 1 else None


def _letters(word: str) -> str:
    return "".join(filter(str.isalnum, word.lower()))


def _is_typo(typed: str, word: str) -> bool:
    if not typed.isalpha() or typed[0] != word[0]:
        return False
    if any(typed + ending == word or word + ending == typed for ending in _ENDINGS):
        return True
    for n in range(1, len(word)):
        before, letter, after = word[:n], word[n], word[n + 1 :]
        dropped, swapped = before + after, before + after[:1] + letter + after[1:]
        if typed in (dropped, swapped, before + 2 * letter + after):
            return True
        if len(word) >= _LONG_WORD and typed[:n] + typed[n + 1 :] in (word, dropped):
            return True
    return False
