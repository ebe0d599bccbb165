"""One model-written hand in the PokerStars layout, and changes to it with their verdicts."""

HEADER = "PokerStars Hand #9:  Omaha Hi/Lo Pot Limit ($1/$2 USD) - 2026/01/02 3:04:05 ET"
HAND = f"""{HEADER}
Table 'T' 6-max Seat #3 is the button
Seat 1: A ($200 in chips)
Seat 2: B ($200 in chips)
Seat 3: C ($200 in chips)
Seat 4: D ($200 in chips) is sitting out
A: posts small blind $1
B: posts big blind $2
*** HOLE CARDS ***
C: calls $2
A: calls $1
B: checks
*** FLOP *** [2c 3d 8s]
A: bets $5
B: calls $5
C: folds
*** SHOW DOWN ***
A: shows [As 4s Kc 9h]
B: shows [Ah 4h Qc 7c]
A collected $12 from pot
B collected $4 from pot
*** SUMMARY ***
Total pot $16 | Rake $0
Board [2c 3d 8s Kh Td]
"""
CARDS = "*** HOLE CARDS ***"
PAYS_20 = {"$12 from": "$15 from", "$4 from": "$5 from", "pot $16": "pot $20"}
ALL_TO_A = {"$12 from": "$16 from", "B collected $4 from pot\n": ""}
SIDE_POT = {
    "C: folds": "C: calls $1 and is all-in",
    "B: shows": "C: shows [Ks Kd Qs Qd]\nB: shows",
    "A collected $12": "C collected $4 from main pot\nA collected $8",
    "pot $16 | Rake $0": "pot $17 Main pot $8. Side pot $8. | Rake $1",
}
CASH_OUT = {"A collected $12 from pot": "A cashed out the hand for $9 | Cash Out Fee $0.10"}
WON_UNPAID = "Seat 1: A showed [As 4s Kc 9h] and won ($12) (pot not awarded as player cashed out)"


def before_cards(line):
    return {CARDS: f"{line}\n{CARDS}"}


def paying(first, second, rake="0"):
    return {"$12 from": f"${first} from", "$4 from": f"${second} from", "Rake $0": f"Rake ${rake}"}


CASES = {
    "as it is": ({}, "agrees", None),
    "house money": (before_cards("Cash Drop to Pot : total $4") | PAYS_20, "agrees", None),
    "a missed blind": (before_cards("C: posts missed blind $4") | PAYS_20, "agrees", None),
    "one ante for all": (before_cards("B: posts the ante $4") | PAYS_20, "agrees", None),
    "a dead second small blind": (
        before_cards("C: posts small blind $4") | PAYS_20,
        "agrees",
        None,
    ),
    "a live second small blind": (
        before_cards("C: posts small blind $1") | {"C: calls $2": "C: raises $1 to $2"},
        "agrees",
        None,
    ),
    "both blinds": (
        before_cards("C: posts small & big blinds $6") | {"C: calls $2": "C: checks"} | PAYS_20,
        "agrees",
        None,
    ),
    "a straddle over a blind": (
        before_cards("A: straddle $2") | {"A: calls $1": "A: checks"},
        "agrees",
        None,
    ),
    "a bomb pot": (
        {
            "A: posts small blind $1": "A: posts the ante $2\nB: posts the ante $2",
            "B: posts big blind $2": "C: posts the ante $2",
            "C: calls $2\nA: calls $1\nB: checks\n": "",
        },
        "agrees",
        None,
    ),
    "fees": (paying(9, 3, "1 | Jackpot $2 | Bingo $0 | Tax $1"), "agrees", None),
    "an unknown fee": (paying(9, 3, "1 | Levy $3"), "unknown", "unreadable"),
    "GGPoker": (
        {HEADER: "Poker Hand #OM1: PLO-5 Hi/Lo ($1/$2) - 2026/01/02 03:04:05"},
        "agrees",
        None,
    ),
    "MPL, before rake": ({"PokerStars": "MPLPoker", "Rake $0": "Rake $1"}, "agrees", None),
    "rake that no one paid": ({"Rake $0": "Rake $1"}, "differs", "unbalanced"),
    "Run It Once": (
        {"PokerStars": "Run It Once Poker", "A: calls $1": "A: raises $1 to $1"},
        "agrees",
        None,
    ),
    "a wrong total": ({"pot $16": "pot $17"}, "differs", "unbalanced"),
    "high only": ({" Hi/Lo": ""} | ALL_TO_A, "agrees", None),
    "a low not paid": (ALL_TO_A, "differs", "payout"),
    "a muck": ({"B: shows [Ah 4h Qc 7c]": "B: mucks hand"} | ALL_TO_A, "agrees", None),
    "half a show": ({"[Ah 4h Qc 7c]": "[Ah 4h]"} | ALL_TO_A, "agrees", None),
    "a muck to one who need not show": (
        {"A: shows [As 4s Kc 9h]\nB: shows [Ah 4h Qc 7c]": "B: mucks hand"} | ALL_TO_A,
        "agrees",
        None,
    ),
    "no one shows": (
        {"A: shows [As 4s Kc 9h]\nB: shows [Ah 4h Qc 7c]": ""},
        "unknown",
        "incomplete",
    ),
    "a cent from an even split": (paying("12.01", "3.99"), "differs", "payout"),
    "an odd cent by a house rule": (paying("11.99", "3.99", "0.02"), "agrees", None),
    "an odd cent by no rule": (
        paying("11.99", "4", "0.01") | {"$11.99": "$11.98", "$4 from": "$4.01 from"},
        "rounding",
        None,
    ),
    "the site's spread of the rake": (
        SIDE_POT
        | {
            "$4 from main": "$4.25 from main",
            "$8 from": "$7.75 from",
            "$8. Side pot $8": "$8.50. Side pot $7.50",
        }
        | {"$7.75 from": "$7.76 from", "B collected $4": "B collected $3.99"},
        "agrees",
        None,
    ),
    "a pot above its bets": (
        SIDE_POT
        | {
            "$4 from main": "$6 from main",
            "$8 from": "$6 from",
            "$8. Side pot $8": "$12. Side pot $4",
        },
        "differs",
        "payout",
    ),
    "run twice, in short": (
        {"Board [2c 3d 8s Kh Td]": "FIRST Board [2c 3d 8s Kh Td]\nSECOND Board [Qh Qd]"}
        | paying(8, 8),
        "agrees",
        None,
    ),
    "a second board lost": (
        {"*** SHOW": "*** SECOND RIVER *** [Qd]\n*** SHOW"},
        "unknown",
        "incomplete",
    ),
    "a cash-out": (CASH_OUT | {"Td]\n": f"Td]\n{WON_UNPAID}\n"}, "agrees", None),
    "a cash-out with no result": (CASH_OUT, "unknown", "incomplete"),
    "insurance": (before_cards("A: pay premium of all-in insurance ($4)"), "agrees", None),
    "a bounty": (before_cards("A wins $5 for eliminating D"), "agrees", None),
    "an unstated refund": ({"A: bets $5": "A: bets $9"}, "agrees", None),
    "a refund among the winnings": (
        {"A: bets $5": "A: bets $9", "$12 from": "$16 from", "pot $16": "pot $20"},
        "agrees",
        None,
    ),
    "a refund to the wrong player": (
        {"A: bets $5": "A: bets $9", "C: folds": "C: folds\nUncalled bet ($4) returned to B"},
        "differs",
        "payout",
    ),
    "a card twice": (before_cards("Dealt to C [As 5s 5d 5h]"), "differs", "impossible"),
    "a strange post": (before_cards("C: posts a tip of $4"), "unknown", "unreadable"),
    "a stranger's bet": (before_cards("Z: bets $4"), "unknown", "unreadable"),
    "a third of a cent": ({"bets $5": "bets $5.003"}, "unknown", "unreadable"),
    "cancelled": (before_cards("Hand cancelled"), "unknown", "cancelled"),
    "a game that is not known": ({"Omaha Hi/Lo": "Omaha Twist"}, "unknown", "unreadable"),
    "a low in a high game": (
        {" Hi/Lo": "", "Kc 9h]": "Kc 9h] (HI: kings; LO: 8,4,3,2,A)"},
        "unknown",
        "unreadable",
    ),
    "a show in other words": ({"B: shows": "B: reveals"}, "unknown", "unreadable"),
    "words in capitals": ({"calls": "Calls", "Total pot": "Total Pot"}, "agrees", None),
    "a note after a street": ({"[2c 3d 8s]": "[2c 3d 8s] (Pot: $6)"}, "agrees", None),
    "decimal commas": (paying("11,25", "3,75", "1,00"), "agrees", None),
    "a comma used both ways": (
        paying("11,25", "3,75", "1") | {"A ($200": "A ($1,200"},
        "unknown",
        "unreadable",
    ),
    "other cards than were dealt": (
        before_cards("Dealt to A [As 4s Kc 9d]"),
        "differs",
        "impossible",
    ),
    "a part of another hand": (
        {"B: calls $5": "B: calls $5\nB: shows [Js]"},
        "differs",
        "impossible",
    ),
    "five cards against four": ({"Qc 7c]": "Qc 7c Js]"}, "differs", "impossible"),
    "a raked pot with no odd chip, a cent off": (paying("11.26", "3.74", "1"), "differs", "payout"),
    "a loser paid an odd cent": (
        paying("11.99", "3.99", "0.01") | {"*** SUM": "C collected $0.01 from pot\n*** SUM"},
        "differs",
        "payout",
    ),
    "a table that splits in dollars": (paying(12, 3, 1), "rounding", None),
    "a chip above the small blind": (paying(10, 5, 1), "differs", "payout"),
    "another brand": ({"PokerStars Hand": "bet365 Speed Hand"}, "agrees", None),
    "two flops in one record": ({"*** [2c 3d 8s]": "*** [2c 3d 9s]"}, "differs", "impossible"),
    "a garbled street": ({"*** [2c 3d 8s]": "*** [As 4s Kc 9h]"}, "agrees", None),
    "a summary that pays otherwise": (
        {"Td]\n": "Td]\nSeat 1: A showed [As 4s Kc 9h] and won ($11)\n"},
        "differs",
        "unbalanced",
    ),
    "a street that comes twice": (
        {"*** SHOW": "*** FLOP *** [Qd Qh 5s]\nA: bets $5\nB: calls $5\n*** SHOW"},
        "unknown",
        "unreadable",
    ),
    "one board at a table of two": (
        {"'T'": "'Double Board'"} | paying(8, 8),
        "unknown",
        "unreadable",
    ),
    "Courchevel, run twice from its first card": (
        {"Omaha Hi/Lo": "Courchevel Hi/Lo"}
        | {"Board [2c 3d 8s Kh Td]": "FIRST Board [2c 3d 8s Kh Td]\nSECOND Board [2c 5d 6d Qh Qd]"},
        "unknown",
        "unreadable",
    ),
    "a bet that is mucked": (
        {"A: bets $5\nB: calls $5": "A: checks\nB: Bet & Muck $5\nA: calls $5"}
        | {"B: shows [Ah 4h Qc 7c]": "B: Bet & Muck folds"}
        | ALL_TO_A,
        "agrees",
        None,
    ),
    "hold'em in a mix": (
        {
            "Omaha Hi/Lo Pot Limit (": "Mixed NLH/PLO (Hold'em No Limit, ",
            " Kc 9h": "",
            " Qc 7c": "",
        },
        "skipped",
        "not_omaha",
    ),
}


def changed(changes):
    text = HAND
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text
