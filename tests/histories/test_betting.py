"""Faults planted in legal hands, and what real rooms allow."""

import pytest

from service.histories.audit import betting
from service.poker.betting.round import ALL_RELAXED
from tests.support.pokerstars_cases import HEADER


def planted(step):
    """Return each illegal action that could replace a step, with its irregularity's code."""
    now = step.before
    [seat] = [seat for seat in now.seats if seat.player.id == step.player]
    rivals = [other for other in now.seats if other is not seat and other.can_bet]
    price, all_in, wager = max(s.bet for s in now.seats), seat.bet + seat.stack, now.legal[-1]

    def to(total, move="raise" if price else "bet"):
        return step._replace(move=move, added=total - seat.bet, total=total)

    # Heads-up, rooms differ in who starts a round.
    if rivals and (len(now.seats) > 2 or any(other.acted_at is not None for other in now.seats)):
        yield "out_of_turn", step._replace(player=rivals[0].player.id, move="fold", added=0)
    yield "over_stack", to(max(all_in, price) + 1)
    if seat.bet + 1 < price < all_in:
        yield "wrong_call", to(price - 1, "call")
    if wager.min and price + 1 < wager.min <= min(all_in - 1, *(r.bet + r.stack for r in rivals)):
        yield "under_minimum", to(wager.min - 1)
    if wager.max and wager.max + 100 < all_in:
        yield "over_maximum", to(wager.max + 100)
    if not wager.min and rivals and all_in > price:
        yield "not_reopened", to(min(all_in, price + now.pot))


@pytest.mark.parametrize(
    "code",
    ["out_of_turn", "over_stack", "wrong_call", "under_minimum", "over_maximum", "not_reopened"],
)
def test_a_planted_fault_is_named_at_its_line(audit, hands, writer, layout, code):
    # PHH gives no amount for a call, and Winning's old format does not name the limit.
    is_hidden = (layout, code) in [("phh", "wrong_call"), ("winning-old", "over_maximum")]
    faults = [
        (played, n, wrong)
        for played in hands
        if played.hand["betting"] == "pot_limit"
        for n, step in enumerate(played.steps)
        # The hand stops at the fault, and some sites tell who was dealt in only by their moves.
        if all(seat.contribution or seat.has_acted for seat in step.before.seats)
        for kind, wrong in planted(step)
        if kind == code and step[:5] != wrong[:5]
    ]
    assert len(faults) > 5
    for played, n, wrong in faults[:: 1 + len(faults) // 25]:
        right, faulty = (
            writer.write(played._replace(steps=[*played.steps[:n], last]))
            for last in (played.steps[n], wrong)
        )
        [found] = audit(faulty)
        named = [(each.code, each.player) for each in found.irregularities]
        if is_hidden:
            assert (code, wrong.player) not in named
            continue
        assert (found.betting, named[0]) == ("irregular", (code, wrong.player)), faulty
        pairs = enumerate(zip(right.split("\n"), faulty.split("\n"), strict=True), 1)
        changed = [line for line, (before, after) in pairs if before != after]
        line = found.irregularities[0].line
        assert line in changed or (layout == "ohh" and {line - 1, line + 1} & set(changed))


def hand(
    *moves,
    stacks=(200, 200, 200),
    header=HEADER,
    posts="A: posts small blind $1|B: posts big blind $2",
):
    """Write a hand for three players, with the last on the button. It ends after the moves."""
    seats = [f"Seat {n + 1}: {'ABC'[n]} (${stack} in chips)" for n, stack in enumerate(stacks)]
    table = f"Table 'T' 6-max Seat #{len(stacks)} is the button"
    lines = [header, table, *seats, *posts.split("|"), "*** HOLE CARDS ***", *moves, ""]
    return "\n".join(lines).replace("FLOP", "*** FLOP *** [2c 3d 8s]")


LIMP = "C: calls $2", "A: calls $1", "B: checks", "FLOP"
FIXED = HEADER.replace("Pot Limit ($1/$2", "Limit ($2/$4")
SHORT_BLIND = {
    "stacks": (200, "1.50", 200),
    "posts": "A: posts small blind $1|B: posts big blind $1.50",
}
STRADDLE = "A: posts small blind $1|B: posts big blind $2|C: posts straddle $4"

LENIENT = {
    "short_blind_may_set_the_bet": hand("C: calls $1.50", "A: calls $0.50", **SHORT_BLIND),
    "straddle_is_no_raise": hand("A: raises $2 to $6", posts=STRADDLE),
    "short_bet_may_be_raised_in_full": hand(
        *LIMP, "A: bets $0.50", "B: raises $2 to $2.50", stacks=("2.50", 200, 200), header=FIXED
    ),
    "effective_stack_is_enough": hand(*LIMP, "A: bets $1", stacks=(200, 3, 3)),
    "allow_moves_without_effect": hand(*LIMP, "A: checks", "B: checks", stacks=(200, 2, 2)),
}


def codes(found):
    return [each.code for each in found.irregularities]


@pytest.mark.parametrize("name", ALL_RELAXED._fields)
def test_each_leniency_lets_a_hand_pass_that_the_rule_book_would_not(audit, monkeypatch, name):
    assert codes(*audit(LENIENT[name])) == []
    monkeypatch.setattr(betting, "ALL_RELAXED", ALL_RELAXED._replace(**{name: False}))
    assert codes(*audit(LENIENT[name])) != []


@pytest.mark.parametrize(
    "text",
    [
        hand("C: calls $2", "A: calls $1", **SHORT_BLIND),
        hand("C: raises $5 to $7", **SHORT_BLIND),
        hand("C: raises $0 to $2", "A: folds", "B: folds"),
        hand("B: calls $2", "C: calls $2", posts="A: posts small blind $1"),
        hand("A: calls $3", posts=STRADDLE.replace("straddle", "big blind")),
        hand("C: raises $6 to $8", posts="C: posts missed blind $1|" + STRADDLE[:45]),
        hand("C: raises $9 to $11", posts="Cash Drop to Pot : total $4|" + STRADDLE[:45]),
        hand(*LIMP, "A: bets $150", header=HEADER.replace("Pot Limit", "(NL postflop)")),
        hand(
            "B: calls $1",
            "A: checks",
            "FLOP",
            "B: checks",
            stacks=(9, 9),
            posts="B: posts small blind $1|A: posts big blind $2",
        ),
        hand(
            *LIMP, *(f"{'ABC'[n % 3]}: raises $2 to ${2 * n + 2}" for n in range(9)), header=FIXED
        ),
        hand(
            "C: raises $1 to $3",
            "A: folds",
            "B: calls $1",
            "FLOP",
            header=HEADER.replace("$2 ", "$2 - $3 Cap - "),
        ),
        hand("C: calls $2", "A: folds", "B: folds", stacks=(200, 2, 200)),
    ],
)
def test_what_real_rooms_allow_is_not_irregular(audit, text):
    assert codes(*audit(text)) == []


@pytest.mark.parametrize(
    ("text", "detail"),
    [
        (hand(*LIMP, "A: bets $6.01"), "Line 13: A bets $6.01, and the pot limit is $6.00."),
        (hand("C: raises $6 to $8"), "Line 9: C raises to $8.00, and the pot limit is $7.00."),
        (
            hand("C: raises $3 to $5", header=FIXED),
            "Line 9: C raises to $5.00, and the limit is $4.00.",
        ),
        (hand(*LIMP, "A: bets $1"), "Line 13: A bets $1.00, and the minimum is $2.00."),
        (hand("C: checks"), "Line 9: C checks, and owes $2.00."),
        (hand("C: calls $3"), "Line 9: C calls $3.00, and owes $2.00."),
        (hand("C: calls $2", stacks=(9, 9, 1)), "Line 9: C calls $2.00, and has only $1.00."),
        (hand(stacks=(9, 1, 9)), "Line 7: B posts $2.00, and has only $1.00."),
        (hand("A: folds"), "Line 9: A folds, and it is the turn of C."),
        (hand("C: folds", "C: calls $2"), "Line 10: C calls $2.00, and has folded."),
        (hand(*LIMP, "C: folds", stacks=(9, 9, 2)), "Line 13: C folds, and is all-in."),
        (hand(*LIMP[:3], "C: checks"), "Line 12: C checks, and the round is over."),
        (hand(*LIMP[:2], "FLOP"), "Line 11: the flop is dealt, and it is still the turn of B."),
    ],
)
def test_a_finding_says_what_was_legal(audit, text, detail):
    [found] = audit(text)
    assert (found.betting, [each.detail for each in found.irregularities]) == (
        "irregular",
        [detail],
    )
