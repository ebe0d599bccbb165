"""What is particular to one site, each as a change to a model-written hand."""

import csv
from decimal import Decimal
from io import StringIO
from random import Random

import pytest

from service.histories.formats import pokernow
from service.histories.summary import Leaderboard
from service.poker.cards import format_cards
from tests.support.histories import WRITERS, play
from tests.support.histories.played import Step

AGREES, UNBALANCED = ("agrees", None), ("differs", "unbalanced")


@pytest.fixture(scope="module")
def hand():
    """A, B and C see a flop for 0.50. A bets 1.50, B calls, and is quartered."""
    played = next(p for p in (play(Random(n), players=(3, 3)) for n in range(9)) if p.is_hi_lo)
    holes = {"A": "As 4s Kc 9h", "B": "Ah 4h Qc 7c", "C": "Js Jd 9c 9d"}
    players = [
        {"id": name, "seat": n, "stack": 200_000, "hole": hole.split()}
        for n, (name, hole) in enumerate(holes.items(), 1)
    ]
    script = [("preflop", "C", "call", 50, 50), ("preflop", "A", "call", 25, 50)]
    script += [("preflop", "B", "check", 0, 50), ("flop", "A", "bet", 150, 150)]
    script += [("flop", "B", "call", 150, 150), ("flop", "C", "fold", 0, 0)]
    script += [(street, name, "check", 0, 0) for street in ("turn", "river") for name in "AB"]
    seats = dict(zip(holes, played.seats.values(), strict=True))
    for name, seat in seats.items():
        seat.status = "folded" if name == "C" else "live"
        seat.stack = 200_000 - (50 if name == "C" else 200)
    return played._replace(
        hand=played.hand | {"players": players, "ante": 0, "board": "2c 3d 8s Kh Td".split()},
        posts=[Step("preflop", "A", "small", 25, 25), Step("preflop", "B", "big", 50, 50)],
        steps=[Step(*step) for step in script],
        seats=seats,
        won={"A": 338, "B": 112, "C": 0},
        refunds=dict.fromkeys(holes, 0),
        rake=0,
    )


@pytest.fixture
def found(audit, hand):
    def change(layout, changes=(), **options):
        text = WRITERS[layout].write(hand)
        for old, new in dict(changes).items():
            assert old in text
            text = text.replace(old, new)
        [finding] = audit(text, **options)
        return finding

    return change


def test_every_site_gives_the_table_the_time_and_the_money(found, layout):
    finding = found(layout)
    assert (finding.verdict, finding.betting, finding.unit) == ("agrees", "legal", 100)
    if layout not in ("ohh", "phh"):
        assert "2026" in finding.time
        assert finding.table == {"pokernow": None, "bovada": "7"}.get(finding.format, "T")
        signs = {"winamax": "EUR", "ipoker": "EUR"} | dict.fromkeys(
            ["pokernow", "kingsclub", "winning-old"]
        )
        assert finding.currency == signs.get(layout, "USD")


def test_a_site_that_states_no_rake_says_what_it_cannot_see(found):
    finding = found("888", {"$ 3,38": "$ 3,30", "$ 1,12": "$ 1,10"})
    assert (finding.verdict, finding.rake) == ("agrees", 10)
    assert (
        "The missing $0.10, which is 2.2% of the pot, is assumed to be an unstated"
        in finding.detail
    )


@pytest.mark.parametrize(
    ("high", "percent", "verdict"),
    [("3,04", None, "agrees"), ("3,03", None, "differs"), ("3,03", Decimal(11), "agrees")],
)
def test_at_most_a_tenth_is_assumed_to_be_rake_unless_a_bound_allows_more(
    found, high, percent, verdict
):
    finding = found("888", {"3,38": high, "1,12": "1,01"}, max_rake_percent=percent)
    assert finding.verdict == verdict
    assert ("10%" if high == "3,04" else "10.2%") in finding.detail


@pytest.mark.parametrize(
    ("layout", "changes", "verdict", "reason"),
    [
        ("ipoker", {'win="3,38€"': 'win="3,30€" rakeamount="0,10€"', "1,12": "1,10"}, *AGREES),
        ("ipoker", {'win="3,38€"': 'win="3,30€" rakeamount="0,05€"', "1,12": "1,10"}, *UNBALANCED),
        (
            "ipoker",
            {"</players>": '<player seat="8" name="" chips="0€"/>' * 2 + "</players>"},
            *AGREES,
        ),
        (
            "winning-old",
            {"Player C calls": "Player C received a card: [Js]\nPlayer C calls"},
            *AGREES,
        ),
        (
            "winning-old",
            {" T (": " T ( Beast ) (", "3.38": "3.19", "1.12": "1.06", "4.50": "4.25"},
            *AGREES,
        ),
        ("winning-old", {"3.38": "3.19", "1.12": "1.06", "4.50": "4.25"}, *UNBALANCED),
        ("winning", {"#1 - ": "#1 - $5,000 GTD PLO Hi Tournament #2 - "}, *AGREES),
        ("winning", {"and won $1.12": "and won $1.02"}, *UNBALANCED),
        (
            "winning",
            {"Seat 1: A did": "Board [2c 3d 8s Kh Qd]\nSeat 1: A did"},
            "differs",
            "impossible",
        ),
        ("winamax", {"Winamax Poker": "Winamax.es Poker"}, *AGREES),
        (
            "winamax",
            {
                "A posts": "Escape to Pot: total 1€\nA posts",
                "3.38": "4.13",
                "1.12": "1.37",
                "4.50": "5.50",
            },
            *AGREES,
        ),
        ("winamax", {"No rake": "No rake\nSeat 1: A showed [As 4s Kc 9h] and won 9€"}, *UNBALANCED),
        ("bovada", {"Bovada": "Newbrand.eu"}, *AGREES),
        ("888", {"888poker": "888.it Snap-Poker"}, *AGREES),
        ("888", {"B collected [ $ 1,12 ]": ""}, "unknown", "incomplete"),
        ("888", {"$ 3,38": "$ 4,00", "B collected [ $ 1,12 ]": ""}, *UNBALANCED),
        ("partypoker-old", {"hand.\nB wins": "hand.B wins"}, *AGREES),
        ("pokernow", {"2♣, 3♦, 8♠ [K♥]": "2♣, 3♦, 9♠ [K♥]"}, "differs", "impossible"),
    ],
)
def test_a_line_that_only_one_site_writes_is_read(found, layout, changes, verdict, reason):
    finding = found(layout, changes)
    assert (finding.verdict, finding.reason, finding.irregularities) == (verdict, reason, [])


def test_ipoker_writes_both_blinds_as_one(found):
    changes = {'player="C" type="3" sum="0,50€"': 'player="C" type="2" sum="0,75€"'}
    finding = found("ipoker", changes | {"3,38": "3,57", "1,12": "1,18"})
    assert (finding.verdict, finding.showdown.players[2].dead) == ("agrees", 25)


def test_a_newcomer_may_be_first_to_act_behind_a_dead_button(audit):
    def rows(*entries):
        text = StringIO()
        csv.writer(text).writerows([["entry", "at"], *([each, ""] for each in entries[::-1])])
        return text.getvalue()

    [finding] = audit(
        rows(
            "-- starting hand #1 (Pot Limit Omaha Hi) (dead button) --",
            'Player stacks: #1 "N @ n" (50) | #2 "A @ a" (50) | #3 "B @ b" (50)',
            *('"A @ a" posts a small blind of 1', '"B @ b" posts a big blind of 2'),
            *('"N @ n" posts a missed big blind of 2', '"N @ n" checks'),
            *('"A @ a" calls 2', '"B @ b" checks', "Flop:  [2♣, 3♦, 8♠]"),
            *('"N @ n" bets 2', '"A @ a" folds', '"B @ b" folds'),
            *('Uncalled bet of 2 returned to "N @ n"', '"N @ n" collected 6 from pot'),
            *("-- ending hand #1 --", '"A @ a" paid 5 for the 7-2 bounty to "N @ n"'),
            '"N @ n" collected 5 from the 7-2 bounty',
        )
    )
    assert (finding.verdict, finding.betting) == ("agrees", "legal")
    assert [each.net for each in finding.players] == [4 + 5, -2 - 5, -2]


def test_kingsclub_does_not_write_a_side_pot_that_was_won_by_a_fold(audit):
    hands = (play(Random(n), players=(3, 3), rake_cap=0) for n in range(500))
    played = next(
        p for p in hands if len(p.pots) == 2 and p.pots[1].awards[0].side == "uncontested"
    )
    [award] = played.pots[1].awards
    short = played._replace(
        won=played.won | {award.player: played.won[award.player] - award.amount}
    )
    [finding] = audit(WRITERS["kingsclub"].write(short))
    assert (finding.verdict, {p.player: p.paid for p in finding.payouts}) == (
        "agrees",
        dict(played.winners),
    )


@pytest.mark.parametrize(
    ("layout", "changes"),
    [
        ("bovada", {"C : Folds": "C : Tips $1\nC : Folds"}),
        ("winning", {"C folds": "C tips $1\nC folds"}),
        ("winning-old", {"Player C folds": "Player C tips (1)\nPlayer C folds"}),
        ("partypoker-old", {"C folds": "C tips [$1 USD]\nC folds"}),
        ("888", {"B collected": "B cashed out"}),
        ("winamax", {"C folds": "C tips 1€\nC folds"}),
        ("kingsclub", {"B wins (": "B wins a bonus ("}),
        ("pokernow", {'""C"" folds': '""C"" tips 1.00'}),
        ("ipoker", {'type="5"': 'type="6"'}),
    ],
)
def test_a_line_that_may_move_chips_and_is_not_understood_is_named(found, layout, changes):
    finding = found(layout, changes)
    assert (finding.verdict, finding.reason) == ("unknown", "unreadable")
    assert finding.detail.startswith("Line ")


@pytest.mark.parametrize(
    ("stack", "verdict"),
    [
        ("$ 2.000", "agrees"),
        ("2 000,00 $", "agrees"),
        ("$2,000", "unknown"),
        ("$ 0.125", "unknown"),
    ],
)
def test_amounts_follow_the_players_language_and_are_never_guessed(found, stack, verdict):
    finding = found("888", {"$ 2.000,00": stack})
    assert finding.verdict == verdict
    assert [each.stack for each in finding.players] == [200_000] * 3 * (verdict == "agrees")


def test_888s_ranks_may_be_swedish_but_not_french(found):
    swedish = {"As": "Es", "Ah": "Eh", "Hc": "Kc", "Hh": "Kh", "Vc": "Dc"}
    assert found("888", swedish).verdict == "agrees"
    assert found("888", {"Hc": "Dc"}).verdict == "unknown"


def test_a_fold_before_the_deal_is_no_move(found):
    changes = {
        "A posts": "Seat 4: D ( $ 5 )\nA posts",
        "C calls": "D folds\n** Dealing down cards **\nC calls",
    }
    assert found("888", changes).betting == "legal"


def test_only_the_hero_has_a_total_where_names_are_positions(found):
    finding = found("bovada", {"B :": "B  [ME] :", "B (": "B [ME] ("}, players=True, player="[ME]")
    leaderboard = Leaderboard()
    leaderboard.add(finding)
    assert [(each.player, each.net) for each in leaderboard.ranked()] == [("[ME]", -88)]


def test_a_bovada_tournament_numbers_its_entrants(found):
    changes = {"TBL#7": "Tournament #5 TBL#7,", "Seat 1:": "Seat 140:", "Seat 3:": "Seat 9:"}
    finding = found("bovada", changes)
    assert (finding.verdict, finding.betting, finding.currency) == ("agrees", "legal", None)
    assert [each.seat for each in finding.players] == [2, 9, 140]


def test_a_partypoker_cash_out_is_not_from_the_pot(found):
    finding = found("partypoker", {"A balance": "A Cashed out  balance", "$3.38": "$2.50"})
    assert (finding.verdict, finding.players[0].cash_out, finding.players[0].net) == (
        "agrees",
        250,
        50,
    )


def test_a_kingsclub_second_board_takes_its_dashes_from_the_first(found):
    river = "*** BOARD 1 - RIVER *** [2c 3d 8s Kh] [Td]\n*** BOARD 2 - RIVER *** [- - - -] [Ts]"
    finding = found("kingsclub", {"*** RIVER *** [2c 3d 8s Kh Td]": river})
    assert (finding.verdict, len(finding.showdown.boards)) == ("agrees", 2)


def test_a_poker_now_hand_may_be_shown_in_parts(found):
    parts = '""A"" shows a K♣, 9♥.",x,1\n"""A"" shows a A♠, 4♠.'
    assert found("pokernow", {'""A"" shows a A♠, 4♠, K♣, 9♥.': parts}).verdict == "agrees"


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("step", [1, -1], ids=["newest first", "sorted"])
def test_a_poker_now_log_may_be_saved_again_by_a_spreadsheet(audit, hand, delimiter, step):
    heading, *rows = csv.reader(StringIO(WRITERS["pokernow"].file([hand] * 3)))
    rows = [[entry, "1/2/2026 3:04", "1E+14"] for entry, *_ in rows[::step]]
    saved = StringIO()
    csv.writer(saved, delimiter=delimiter).writerows([heading, *rows, ["", "", ""]])
    findings = audit(saved.getvalue().encode("utf-8-sig"))
    assert [(f.hand, f.verdict) for f in findings] == [(number, "agrees") for number in "123"]


def test_a_poker_now_log_has_a_limit(audit, hand, monkeypatch):
    monkeypatch.setattr(pokernow, "MAX_LOG_SIZE", 10_000)
    [finding] = audit(WRITERS["pokernow"].file([hand] * 9))
    assert (finding.verdict, "The log is over" in finding.detail) == ("unknown", True)


def test_xml_entities_and_outside_references_are_never_expanded(found, tmp_path):
    (secret := tmp_path / "secret").write_text("hidden")
    entities = f'<!DOCTYPE session [<!ENTITY a "lol"><!ENTITY b SYSTEM "{secret.as_uri()}">]>'
    changes = {"<session": entities + "<session", '"A"': '"&a;"', "<tablename>T": "<tablename>&b;"}
    finding = found("ipoker", changes)
    assert (finding.verdict, finding.table, finding.players[0].player) == ("agrees", "&b;", "&a;")


def test_an_ipoker_game_need_not_be_closed(found):
    assert found("ipoker", {"</game></session>": ""}).verdict == "agrees"


def test_a_cap_counts_the_bets_of_every_street(found):
    finding = found("winning", {"A bets $1.50": "A caps $1.50", "A checks\nB checks\n": ""})
    assert (finding.verdict, finding.betting) == ("agrees", "legal")


def test_sessions_with_no_table_may_number_their_hands_alike(audit, hand):
    log = WRITERS["pokernow"].write(hand)
    findings = audit(log + log.replace("2026-01-02", "2026-01-09") + log)
    assert [len(finding.irregularities) for finding in findings] == [0, 0, 1]


def test_luck_starts_from_a_flop_that_was_seen_before_the_betting(audit):
    [finding] = audit(
        "#1: Pot Limit Omaha - 1/2\n2026-01-02 03:04:05\nTable 'T' Seat 1 is the button\n"
        "Seat 1: A (10)\nSeat 2: B (10)\nA: posts the small blind 1\nB: posts the big blind 2\n"
        "*** FLOP *** [Qs Js Ts]\nA raises to 10, and is all in\nB calls 10, and is all in\n"
        "*** RIVER *** [Qs Js Ts 2c] [3d]\nA shows [As Ks 4d 5d]\nB shows [Ah Ad Kh Kd]\n"
        "*** SUMMARY ***\nA wins pot (20)\n",
        players=True,
    )
    assert finding.all_in == "preflop"
    assert [each.expected_net for each in finding.players] == [1000, -1000]  # a royal flush


@pytest.mark.parametrize(("seats", "in_showdown"), [("312", [3, 1, 2]), ("321", [1, 2, 3])])
def test_a_player_has_one_id_whatever_the_order_of_the_seats(found, seats, in_showdown):
    changes = {f"Seat {n}: {p}": f"Seat {seats[n - 1]}: {p}" for n, p in enumerate("ABC", 1)}
    finding = found("bovada", changes)
    assert (finding.verdict, [p.seat for p in finding.showdown.players]) == ("agrees", in_showdown)
    holes = {player.id: format_cards(player.hole) for player in finding.showdown.players}
    assert {each.player: holes[each.id][:2] for each in finding.players} == {
        "A": "As",
        "B": "Ah",
        "C": "Js",
    }
