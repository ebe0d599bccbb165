"""Scatter chat, arrivals, departures and congratulations through a hand's history."""

import json
from xml.sax.saxutils import escape

_ON_ANY_SITE = [
    '{name} said, "I fold if he bets $9 [As Ks]. Who posts the big blind 2?"',
    "{name} leaves the table",
    "newcomer joins the table at seat #7",
    "newcomer has joined the table.",
    "Congratulations to {name}, who wins $50!",
]
_WITH_A_COLON = ["watcher: he wins $9 again"]
_IN_A_LOG = [
    'The player "newcomer @ n1" joined the game with a stack of 20.00.',
    'The player "{name}" quits the game with a stack of 5.25.',
    'The admin approved the player "newcomer @ n1" participation with a stack of 20.00.',
]


def add_chat_lines(random, format_name, text, names):
    """Add two lines to one hand, anywhere after its first."""
    lines = text.rstrip("\n").split("\n")
    places = range(1, len(lines) + 1)
    if format_name == "ohh":
        places = [n for n, line in enumerate(lines, 1) if line.endswith('"actions": [')]
    for place in sorted(random.choices(places, k=2), reverse=True):
        lines.insert(place, _line(random, format_name, random.choice(names)))
    return "\n".join(lines) + text[len(text.rstrip("\n")) :]


def _line(random, format_name, name):
    if format_name == "ohh":
        kind = random.choice(["Sits Down", "Stands Up", "Added Chips"])
        return json.dumps({"player_id": 99, "action": kind, "amount": 20}) + ","
    if format_name == "pokernow":
        entry = random.choice(_IN_A_LOG).format(name=name).replace('"', '""')
        return f'"{entry}",2026-01-02T03:04:05.678Z,1'
    has_bare_names = format_name not in ("pokerstars", "bovada")
    words = random.choice(_ON_ANY_SITE + _WITH_A_COLON * has_bare_names).format(name=name)
    wrapped = {"phh": f"# {words}", "ipoker": f"<chat>{escape(words)}</chat>"}
    return wrapped.get(format_name, words)
