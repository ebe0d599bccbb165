"""A played hand as JSON, TOML, XML and CSV."""

import csv
import json
from io import StringIO
from itertools import groupby
from xml.sax.saxutils import quoteattr

from tests.support.histories.played import STREETS, money

_CODES = {"fixed_limit": "F", "pot_limit": "P", "no_limit": "N"}


def as_ohh(played, number=1):
    hand, players = played.hand, played.hand["players"]
    ids = {player["id"]: n for n, player in enumerate(players)}

    def action(name, kind, cents=0, **more):
        return {"player_id": ids[name], "action": kind, "amount": cents / 100, **more}

    rounds, dealt = [], 0
    for street in played.streets:
        steps = [step for step in played.steps if step.street == street]
        actions = [action(step.player, step.move.title(), step.added) for step in steps]
        cards, dealt = hand["board"][dealt : STREETS[street]], STREETS[street]
        rounds.append({"street": street.title(), "cards": cards, "actions": actions})
    rounds[0]["actions"][:0] = [
        *(action(name, "Post Ante", hand["ante"]) for name in ids),
        *(action(p.player, f"Post {k}B", p.added) for k, p in zip("SB", played.posts, strict=True)),
    ]
    shows = [action(p["id"], "Shows Cards", cards=p["hole"]) for p in played.staying]
    wins = [{"player_id": ids[p], "win_amount": won / 100} for p, won in played.won.items() if won]
    record = {
        "game_number": str(number),
        "game_type": "Omaha" if hand["game"] == "omaha" else "OmahaHiLo",
        "dealer_seat": len(players),
        "bet_limit": {"bet_type": _CODES[hand["betting"]] + "L"},
        "players": [
            {"id": n, "seat": p["seat"], "name": p["id"], "starting_stack": p["stack"] / 100}
            for n, p in enumerate(players)
        ],
        "rounds": [*rounds, {"street": "Showdown", "actions": shows}],
        "pots": [{"amount": played.pot / 100, "rake": played.rake / 100, "player_wins": wins}],
    }
    return json.dumps({"ohh": record}, indent=1) + "\n\n"


def as_phh(played, number=1, write=money, indent=0):
    hand, players = played.hand, played.hand["players"]
    ids = {player["id"]: f"p{n}" for n, player in enumerate(players, 1)}
    actions = [f"d dh {ids[p['id']]} {''.join(p['hole'])}" for p in players]
    by_street = {street: list(steps) for street, steps in groupby(played.steps, lambda s: s.street)}
    dealt = 0
    for street in played.streets:
        if cards := "".join(hand["board"][dealt : (dealt := STREETS[street])]):
            actions.append(f"d db {cards}")
        for step in by_street.get(street, ()):
            moves = {"fold": "f", "check": "cc", "call": "cc"}
            actions.append(f"{ids[step.player]} {moves.get(step.move, f'cbr {write(step.total)}')}")
    if len(played.staying) > 1:
        actions += [f"{ids[p['id']]} sm {''.join(p['hole'])}" for p in played.staying]

    def amounts(cents):
        return f"[{', '.join(str(write(each)) for each in cents)}]"

    ends = [played.seats[name].stack + played.gets(name) for name in ids]
    return f"""[{number}]
variant = '{_CODES[hand["betting"]]}O{"/8" * played.is_hi_lo}'
ante_trimming_status = true
antes = {amounts([hand["ante"]] * len(ids))}
blinds_or_straddles = {amounts([25, 50] + [0] * (len(ids) - 2))}
small_bet = {write(50)}
big_bet = {write(100)}
min_bet = {write(50)}
starting_stacks = {amounts(player["stack"] for player in players)}
actions = {json.dumps(actions, indent=indent)}
hand = {number}
players = {json.dumps(list(ids), ensure_ascii=False)}
finishing_stacks = {amounts(ends)}

"""


def as_ipoker(played, number=1):
    players, numbers = played.hand["players"], iter(range(1, 999))
    kinds = {
        "ante": 15,
        "small": 1,
        "big": 2,
        "fold": 0,
        "call": 3,
        "check": 4,
        "bet": 5,
        "raise": 23,
    }

    def euros(cents):
        return f"{money(cents):,}€".replace(",", " ").replace(".", ",")

    def action(step):
        chips = euros(step.total if step.move == "raise" else step.added)
        who = quoteattr(step.player)
        return (
            f'<action no="{next(numbers)}" player={who} type="{kinds[step.move]}" sum="{chips}"/>'
        )

    def cards(kind, cards, name=""):
        text = " ".join(card[1].upper() + card[0].replace("T", "10") for card in cards)
        return f'<cards type="{kind}" player={quoteattr(name)}>{text or "X X X X"}</cards>'

    game = f"Omaha{' HiLow' * played.is_hi_lo} {_CODES[played.hand['betting']]}L 0,25€/0,50€"
    lines = [
        '<?xml version="1.0" encoding="utf-8"?><session sessioncode="1"><general>'
        f"<gametype>{game}</gametype><tablename>T</tablename></general>"
        f'<game gamecode="{number}">',
        "<general><startdate>2026-01-02 03:04:05</startdate><players>",
        *(
            f'<player seat="{p["seat"]}" name={quoteattr(p["id"])} chips="{euros(p["stack"])}" '
            f'dealer="{int(p is players[-1])}" win="{euros(played.gets(p["id"]))}"/>'
            for p in players
        ),
        '</players></general><round no="0">',
        *map(action, played.antes + played.posts),
    ]
    for n, street in enumerate(played.streets, 1):
        lines.append(f'</round><round no="{n}">')
        if n == 1:
            lines += [cards("Pocket", p["hole"] * (p in played.showing), p["id"]) for p in players]
        else:
            lines.append(cards(street.title(), played.new_cards(street)))
        lines += map(action, played.on(street))
    return "\n".join([*lines, "</round></game></session>\n"])


def as_pokernow(played, number=1):
    players = played.hand["players"]
    says = {"fold": "folds", "check": "checks", "call": "calls {}", "bet": "bets {}"}
    says |= {"raise": "raises to {}", "ante": "posts an ante of {}"}
    says |= {"small": "posts a small blind of {}", "big": "posts a big blind of {}"}

    def cards(held):
        suits = str.maketrans({"c": "♣", "d": "♦", "h": "♥", "s": "♠", "T": "10"})
        return ", ".join(held).translate(suits)

    def say(step):
        return f'"{step.player}" {says[step.move].format(money(step.total))}'

    game = f"{played.limit} Omaha Hi{'/Lo 8 or Better' * played.is_hi_lo}"
    stacks = " | ".join(f'#{p["seat"]} "{p["id"]}" ({money(p["stack"])})' for p in players)
    entries = [
        f'-- starting hand #{number} (id: x{number})  ({game}) (dealer: "{players[-1]["id"]}") --',
        f"Player stacks: {stacks}",
        *map(say, played.antes + played.posts),
    ]
    for street in played.streets:
        if new := played.new_cards(street):
            old = played.board(street)[: -len(new)]
            entries.append(f"{street.title()}: {cards(old)} [{cards(new)}]")
        entries += ["The admin updated a stack from 5.00 to 9.00.", *map(say, played.on(street))]
    entries += [f'Uncalled bet of {money(n)} returned to "{p}"' for p, n in played.refunded]
    entries += [f'"{p["id"]}" shows a {cards(p["hole"])}.' for p in played.showing]
    entries += [f'"{name}" collected {money(won)} from pot' for name, won in played.winners]
    entries.append(f"-- ending hand #{number} --")
    rows = [[entry, "2026-01-02T03:04:05.678Z", 10**14 + n] for n, entry in enumerate(entries)]
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows([["entry", "at", "order"], *rows[::-1]])
    return text.getvalue()
