"""Damage a history."""

import re

_JUNK = ["", "\n", "9" * 30, "9" * 5000, " ", "\x00", "\\ud800", "'''"]
_JUNK += """1e999999999 -1 0.001 1.234 1,2 ?? As null nan inf true p9""".split()
_JUNK += """[ ] { } [] {} " ' $ . < > &""".split()


def mangled(random, text):
    """A history with a few of its words or lines changed, or cut short."""
    for _ in range(random.choice([1, 1, 2, 5])):
        lines = text.splitlines(keepends=True) or [""]
        n, other = random.randrange(len(lines)), random.choice(lines)
        words = re.split(r"""([\s,:'"$\[\]()<>=]+)""", lines[n])
        words[random.randrange(len(words))] = random.choice([*_JUNK, *other.split()])
        lines[n] = random.choice(["", other, other + lines[n], *["".join(words)] * 5])
        text = "".join(lines)
    return text[: random.randrange(len(text) + 1)] if random.random() < 0.1 else text
