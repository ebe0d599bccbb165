"""Write a played hand in each site's plain-text format."""

from tests.support.histories.played import money

_VERBS = {"fold": " folds", "check": " checks"}


def _dollars(cents):
    return f"${money(cents):,}"


def _play(played, says, street_line, write=_dollars, opening=(), before=""):
    """Write the betting. `says` has a template for each move, which may use `added` or `total`."""

    def say(step):
        template = (_VERBS | says)[step.move]
        return (
            before + step.player + template.format(added=write(step.added), total=write(step.total))
        )

    lines = [*map(say, played.antes + played.posts), *opening]
    for street in played.streets:
        if street != "preflop" and street_line:
            lines.append(street_line(street))
        lines += map(say, played.on(street))
    return lines


def _starred(played, after=""):
    return lambda street: f"*** {street.upper()} ***{after} [{' '.join(played.board(street))}]"


def _each(players, template, write=_dollars, cards=" ".join):
    return [
        template.format(
            name=p["id"], seat=p["seat"], stack=write(p["stack"]), hole=cards(p["hole"])
        )
        for p in players
    ]


def _chips(pairs, template, write=_dollars):
    return [template.format(name=name, chips=write(chips)) for name, chips in pairs]


def _with_refunds(played):
    return [(name, played.gets(name)) for name in played.won if played.gets(name)]


def _text(*lines):
    return "\n".join([*lines, "", ""])


def as_pokerstars(played, number=1):
    players, game = played.hand["players"], "Omaha" + " Hi/Lo" * played.is_hi_lo
    says = {"fold": ": folds", "check": ": checks", "call": ": calls {added}"}
    says |= {"bet": ": bets {added}", "raise": ": raises {added} to {total}"}
    says |= {"ante": ": posts the ante {added}", "small": ": posts small blind {added}"}
    says |= {"big": ": posts big blind {added}"}
    chat = f'{players[0]["id"]} said, "{players[1]["id"]}: bets $9"'
    return _text(
        f"PokerStars Hand #{number}:  {game} {played.limit} ($0.25/$0.50 USD) - 2026/01/02 3:04 ET",
        f"Table 'T' 6-max Seat #{len(players)} is the button",
        *_each(players, "Seat {seat}: {name} ({stack} in chips)"),
        *_play(played, says, _starred(played), opening=["*** HOLE CARDS ***", chat]),
        *_chips(played.refunded, "Uncalled bet ({chips}) returned to {name}"),
        *_each(played.staying, "{name}: shows [{hole}]"),
        *_chips(played.winners, "{name} collected {chips} from pot"),
        "*** SUMMARY ***",
        f"Total pot {_dollars(played.pot)} | Rake {_dollars(played.rake)}",
        f"Board [{' '.join(played.board())}]" if played.board() else "",
    )


def as_bovada(played, number=1, street_lines=True):
    players, game = played.hand["players"], "OMAHA" + " HiLo" * played.is_hi_lo
    says = {"fold": " : Folds(timeout)", "check": " : Checks", "call": " : Calls {added}"}
    says |= {"bet": " : Bets {added}", "raise": " : Raises {total}", "ante": " : Ante chip {added}"}
    says |= {"small": " : Ante/Small Blind {added}", "big": " : Big blind/Bring in {added}"}
    dealt = ["*** HOLE CARDS ***", *_each(players, "{name} : Card dealt to a spot [{hole}]")]
    return _text(
        f"Bovada Hand #{number} TBL#7 {game} {played.limit} - 2026-01-02 03:04:05",
        *_each(players, "Seat {seat}: {name} ({stack} in chips)"),
        *_play(played, says, street_lines and _starred(played), opening=dealt),
        "Table deposit $25",
        *_chips(played.refunded, "{name} : Return uncalled portion of bet {chips}"),
        *_each(played.showing, "{name} : Showdown [As Ks Qs Js Ts] (Royal flush)"),
        *_chips(played.winners, "{name} : Hand result {chips}"),
        "*** SUMMARY ***",
        f"Total Pot({_dollars(played.pot)})",
        f"Board [{' '.join(played.board())} ]",
    )


def as_bovada_of_2012(played, number=1):
    return as_bovada(played, number, street_lines=False)


def as_winning(played, number=1):
    players, game = played.hand["players"], "Omaha" + " H/L" * played.is_hi_lo
    says = {"call": " calls {added}", "bet": " bets {added}", "raise": " raises {added} to {total}"}
    says |= {"ante": " posts ante {added}", "small": " posts the small blind {added}"}
    says |= {"big": " posts the big blind {added}"}
    showdown = [
        "*** SHOW DOWN ***",
        *_each(played.showing, "{name} shows [{hole}] (a hand [As Ks Qs Js Ts])"),
        *_chips(played.winners, "{name} collected {chips} from main pot"),
    ]
    return _text(
        f"Hand #{number} - {game}({played.limit}) - $0.25/$0.50 - 2026/01/02 03:04:05 UTC",
        f"T 6-max Seat #{len(players)} is the button",
        *_each(players, "Seat {seat}: {name} ({stack})"),
        *_play(played, says, _starred(played), opening=["*** HOLE CARDS ***", "Main pot $1.00"]),
        *_chips(played.refunded, "Uncalled bet ({chips}) returned to {name}"),
        *(showdown if played.showing else []),
        "*** SUMMARY ***",
        f"Total pot {_dollars(sum(played.won.values()))} | Rake {_dollars(played.rake)}",
        *(
            f"Seat {p['seat']}: {p['id']} did not show and won {_dollars(played.won[p['id']])}"
            for p in players
            if played.won[p["id"]]
        ),
    )


def as_old_winning(played, number=1):
    players, game = played.hand["players"], "Omaha" + " HiLow" * played.is_hi_lo
    says = {move: f" {move}s ({{added}})" for move in ("call", "bet", "raise")}
    says |= {size: f" has {size} blind ({{added}})" for size in ("small", "big")}
    says |= {"ante": " ante ({added})"}

    def result(p):
        shown = f"shows: A hand [{' '.join(p['hole']).replace('T', '10')}]. "
        cards = shown if p in played.showing else "does not show cards."
        return f"Player {p['id']} {cards}Bets: 1. Collects: {money(played.won[p['id']])}. Wins: 1."

    return _text(
        f"Game started at: 2026/1/2 3:4:5\nGame ID: {number} 0.25/0.50 T ({game})",
        f"Seat {len(players)} is the button",
        *_each(players, "Seat {seat}: {name} ({stack}).", money),
        *_play(played, says, _starred(played, ":"), money, before="Player "),
        *_chips(played.refunded, "Uncalled bet ({chips}) returned to {name}", money),
        "------ Summary ------",
        f"Pot: {money(sum(played.won.values()))}. Rake {money(played.rake)}",
        *map(result, players),
        "Game ended at: 2026/1/2 3:5:6",
    )


def _bracketed(left, right):
    words = {"call": "calls", "bet": "bets", "raise": "raises", "ante": "posts ante"}
    words |= {"small": "posts small blind", "big": "posts big blind"}
    return {move: f" {word} {left}{{added}}{right}" for move, word in words.items()}


def _dealing(played, cards=", ".join):
    return lambda street: f"** Dealing {street.title()} ** [ {cards(played.new_cards(street))} ]"


def _short_limit(played):
    return played.limit[0] + "L"


def as_partypoker(played, number=1):
    players, game = played.hand["players"], "Omaha Hi" + "-Lo" * played.is_hi_lo
    says = _bracketed("(", ")") | {"raise": " raises {added} to {total}"}

    def result(p):
        got = played.gets(p["id"])
        chips = f"bet $1, collected {_dollars(got)}, net +$1" if got else "lost $1"
        cards = f"[ {', '.join(p['hole'])} ] [ a hand ]" if p in played.showing else ""
        return f"{p['id']} balance $1, {chips}{cards}"

    return _text(
        f"***** Hand History For Game {number} *****\n"
        f"0.25/0.50 {game} Game Table ({_short_limit(played)}) - Fri Jan 02 03:04:05 EST 2026",
        f"Table T (Real Money) -- Seat {len(players)} is the button",
        *_each(players, "Seat {seat}: {name} ({stack})"),
        *_play(played, says, _dealing(played), money, ["** Dealing down cards **"]),
        "** Summary **",
        f"Main Pot: {_dollars(sum(played.won.values()))} Rake: {_dollars(played.rake)}",
        *map(result, players),
    )


def as_old_partypoker(played, number=1):
    players, game = played.hand["players"], "Omaha" + " Hi-Lo" * played.is_hi_lo
    chat = f"{players[0]['id']}: he wins $9 again"
    return _text(
        f"***** Hand History for Game {number} *****\n"
        f"$50 USD {_short_limit(played)} {game} - Friday, January 02, 03:04:05 EST 2026",
        f"Table T (Real Money)\nSeat {len(players)} is the button",
        *_each(players[::-1], "Seat {seat}: {name} ( {stack} USD )"),
        *_play(played, _bracketed("[", " USD]"), _dealing(played), opening=[chat]),
        *_each(played.showing, "{name} shows [ {hole} ]a hand.", cards=", ".join),
        *_chips(_with_refunds(played), "{name} wins {chips} USD from the main pot with a hand."),
    )


def as_888(played, number=1):
    players, game = played.hand["players"], "Omaha" + "HL" * played.is_hi_lo

    def dutch(cents):
        return f"$ {money(cents):,}".translate(str.maketrans(",.", ".,"))

    def cards(held):
        return ", ".join(held).translate(str.maketrans("JQK", "BVH"))

    return _text(
        f"***** 888poker Hand History for Game {number} *****\n"
        f"$ 0,25/$ 0,50 Blinds {played.limit} {game} - *** 02 01 2026 03:04:05\n"
        "Table T 6 Max (Real Money)",
        f"Seat {len(players)} is the button",
        *_each(players, "Seat {seat}: {name} ( {stack} )", dutch),
        *_play(played, _bracketed("[", "]"), _dealing(played, cards), dutch),
        "** Summary **",
        *_each(played.showing, "{name} shows [ {hole} ]", cards=cards),
        *_chips(played.winners, "{name} collected [ {chips} ]", dutch),
    )


def as_winamax(played, number=1):
    players, game = played.hand["players"], "Omaha" + "8" * played.is_hi_lo
    says = _bracketed("", "") | {"raise": " raises {added} to {total}"}

    def euros(cents):
        return f"{money(cents)}€"

    rake = f"Rake {euros(played.rake)}" if played.rake else "No rake"
    return _text(
        f"Winamax Poker - CashGame - HandId: #{number} - {game} {played.limit.lower()} "
        "(0.25€/0.50€) - 2026/01/02 03:04:05 UTC",
        f"Table: 'T' 6-max (real money) Seat #{len(players)} is the button",
        *_each(players, "Seat {seat}: {name} ({stack})", euros),
        *_play(played, says, _starred(played), euros, ["*** PRE-FLOP ***"]),
        *_each(played.showing, "{name} shows [{hole}] (A hand)"),
        *_chips(_with_refunds(played), "{name} collected {chips} from pot", euros),
        "*** SUMMARY ***",
        f"Total pot {euros(sum(map(played.gets, played.won)))} | {rake}",
    )


def as_kingsclub(played, number=1):
    players, game = played.hand["players"], "Omaha" + " Hi-Lo" * played.is_hi_lo
    says = {"call": " calls {total}", "bet": " bets {total}", "raise": " raises to {total}"}
    says |= {size: f": posts the {size} blind {{added}}" for size in ("small", "big")}
    says |= {"ante": ": posts ante {added}"}
    return _text(
        f"#{number}: {played.limit} {game} - 0.25/0.50\n2026-01-02 03:04:05",
        f"Table 'T' Seat {len(players)} is the button",
        *_each(players, "Seat {seat}: {name} ({stack})", money),
        *_play(played, says, _starred(played), money, _each(players, "Dealt to {name}: [X X X X]")),
        *_each(played.showing, "{name} shows [{hole}]"),
        "*** SUMMARY ***",
        f"Rake {money(played.rake)}",
        *_chips(played.winners, "{name} wins ({chips}) from pot", money),
    )
