"""These texts are built to make a parser do far more work than their length justifies."""

_STARS = "PokerStars Hand #1:  Omaha Hi/Lo Pot Limit ($1/$2) - 2026/01/02 3:04:05 ET\n"
_SEATED = _STARS + "Seat 1: a (9 in chips)\nSeat 2: b (9 in chips)\n"
_888 = "***** a Hand History for Game 1"
_888_SEATED = f"{_888} *****\n$1/$2 Blinds Pot Limit Omaha\nTable T\nSeat 1: a ( $9 )\n"
_IPOKER = '<session sessioncode="1"><general>'

PATHOLOGICAL_TEXTS = {
    "a title of limits": _SEATED.replace("Omaha Hi/Lo", "Split" + " Limit" * 40 + " x Omaha"),
    "a header of three long lines": (
        f"{_888}{'1' * 130}\n{' - *** ' * 23}\nTournament #{' - ' * 50}\nx\n"
    ),
    "long seat lines, and a name like a header": (
        _STARS
        + f"Seat 1: {' (1' * 330}\n" * 12
        + "Seat 2: Poker Hand #1:X (1 in chips)\n"
        + "Poker Hand #1:X\n" * 2000
    ),
    "blank lines": _SEATED + "\n" * 200_000,
    "quotes in a table's name": _STARS + ("Table " + "'" * 990 + "\n") * 20,
    "spaces before many wins": _SEATED + (" " * 300 + " wins " * 110 + "\n") * 20,
    "cash in a summary": _SEATED + "*** SUMMARY ***\n" + ("a " + "cash" * 240 + "\n") * 20,
    "open brackets": _888_SEATED + ("** Dealing flop ** " + "[" * 970 + "\n") * 20,
    "a deal after each of many folds": (
        _888_SEATED + "a checks\n" * 7000 + "** Dealing down cards **\n" * 7000
    ),
    "a round with no end": (
        "Bovada Hand #1 TBL#1 OMAHA Pot Limit\nSeat 1: a ($9 in chips)\nSeat 2: b ($9 in chips)\n"
        "b : Big blind $1\n" + "a : Checks\n" * 20_000
    ),
    "seats that never close": (
        'entry,at,order\n"Player stacks: ' + '#1 ""' * 240 + '"\n-- starting hand #1 (Omaha) --\n'
    ),
    "a log of tiny rows": "entry,at,order\n-- ending hand #1 --\n" + "ten chars\n" * 4000,
    "a large heading with no game type": (
        _IPOKER + "<!--<gametype-->" + "<a/>" * 4000 + '<game gamecode="1"></game>\n' * 1000
    ),
    "a sign for each amount": (
        f'{_IPOKER}<gametype>Omaha</gametype></general><game gamecode="1">'
        + "".join(f'<action no="1" type="8" sum="1{chr(0x4E00 + n)}"/>' for n in range(6000))
        + "</game>"
    ),
}
