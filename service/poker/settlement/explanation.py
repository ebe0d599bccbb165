"""Tell a settlement in plain sentences, as a dealer would in a dispute.

Every winner and amount is read from the settlement. Nothing is decided here.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from service.poker.cards import Cards, names
from service.poker.hands.hand import Hand
from service.poker.hands.holding import Holding
from service.poker.hands.low import low_ranks
from service.poker.settlement.settle import Award, Outcome, SettledPot, Settlement
from service.poker.table import Contributions, OddChips, Rules
from service.poker.text import series

_NUMBERS = ("no", "one", "two", "three", "four", "five")
_LINES: dict[OddChips, str] = {
    "left_of_button": "starting left of the button",
    "reverse": "starting at the button and going backwards",
    "lowest_seat": "starting at the lowest seat",
}


def explain(settlement: Settlement) -> list[str]:
    sentences = [*_cards(settlement), *_money(settlement)]
    for index in range(len(settlement.pots)):
        sentences += _pot(settlement, index)
    return [*sentences, *_payouts(settlement)]


def _cards(settlement: Settlement) -> Iterator[str]:
    showdown = settlement.showdown
    showing = [outcome for outcome in settlement.outcomes if outcome.hands]
    if showing and showdown.game == "omaha":
        yield "The game is high-only Omaha, so no low counts."
    for index, board in enumerate(showdown.boards.values() if showing else ()):
        name = f"Board {index + 1}" if len(showdown.boards) > 1 else "The board"
        if showdown.game == "omaha":
            yield f"{name} is {_spell(board)}."
        else:
            too_few = showing[0].hands[index].no_low_reason == "board"
            verdict = "no low is possible: that takes three" if too_few else "a low is possible"
            yield f"{name} has {_low_ranks(board)} in {_spell(board)}, so {verdict}."
        for outcome in showing:
            yield from _holding(outcome, outcome.hands[index], board)
    for player in showdown.players:
        if player.status != "live":
            yield f"{player.id} {player.status} and shows no hand."


def _holding(outcome: Outcome, holding: Holding, board: Cards) -> Iterator[str]:
    name, hole = outcome.player.id, outcome.player.hole or ()
    yield f"For high, {name} plays {_play(holding.high)}."
    if holding.low:
        yield f"For low, {name} plays {_play(holding.low)}."
    elif holding.no_low_reason == "hole":
        yield f"{name} has no low: {_spell(hole)} has {_low_ranks(hole)}, and a low takes two."
    elif holding.no_low_reason == "counterfeited":
        paired = [rank for rank in low_ranks(hole) if rank in low_ranks(board)]
        yield (
            f"{name} has no low: {_spell(hole)} is counterfeited. The board pairs its "
            f"{series(paired)}, so no two hole cards and three board cards make five different "
            "low ranks."
        )


def _money(settlement: Settlement) -> Iterator[str]:
    showdown = settlement.showdown
    for outcome in settlement.outcomes:
        name = outcome.player.id
        if outcome.refund:
            yield f"{name} takes back {outcome.refund} that no one called."
        if outcome.player.dead:
            yield f"{name} put in {outcome.player.dead} of dead money, which goes to the main pot."
    if isinstance(showdown.money, Contributions) and showdown.money.added:
        yield f"The house adds {showdown.money.added} to the main pot."
    if showdown.rake and len(settlement.pots) > 1:
        pro_rata = showdown.rules.rake_from == "pro_rata"
        source = "the pots in proportion to their size" if pro_rata else "the main pot first"
        yield f"The rake of {showdown.rake} comes from {source}."
    if showdown.rules.chip > 1:
        yield (
            f"Pots are divided in whole chips of {showdown.rules.chip}, "
            "and anything smaller goes to the first in line."
        )


def _pot(settlement: Settlement, index: int) -> Iterator[str]:
    pot, rules = settlement.pots[index], settlement.showdown.rules
    name = f"Side pot {index}" if index else "The main pot" if settlement.pots[1:] else "The pot"
    size = f"{name} is {pot.amount}"
    if pot.rake:
        size += f", or {pot.amount - pot.rake} after a rake of {pot.rake}"
    if len(pot.claimants) == 1:
        yield f"{size}. {pot.claimants[0]} alone has a claim to it, and takes it uncontested."
        return
    yield f"{size}, contested by {series(p for p in pot.eligible if p in pot.claimants)}."

    by_board = [list(awards) for _, awards in groupby(pot.awards, lambda award: award.board)]
    if len(by_board) > 1:
        stakes = list(map(_sum, by_board))
        odd = ", with the odd chips on the earlier boards" if len(set(stakes)) > 1 else ""
        yield f"It is divided among the boards as {series(stakes)}{odd}."
    elif len(settlement.showdown.boards) > 1:
        yield "Each player's best hand on any board counts."
    for number, awards in enumerate(by_board, 1):
        where = f" on board {number}" if len(by_board) > 1 else ""
        highs = [award for award in awards if award.side == "high"]
        lows = [award for award in awards if award.side == "low"]
        if lows:
            yield _halves(highs, lows, where, rules)
        elif settlement.showdown.game != "omaha":
            yield f"None of them has a low{where}, so the high takes all {_sum(highs)}."
        yield from _winners(settlement, pot, highs, where)
        if lows:
            yield from _winners(settlement, pot, lows, where)
        yield from _odd_chips(highs, lows, rules)


def _halves(highs: Sequence[Award], lows: Sequence[Award], where: str, rules: Rules) -> str:
    high, low = _sum(highs), _sum(lows)
    sentence = f"There is a low{where}, so {high} goes to the high and {low} to the low"
    if high == low:
        return f"{sentence}."
    if rules.low_remainder == "high" and len(lows) > 1:
        return f"{sentence}: the high gets any odd chip, and what tied lows cannot share equally."
    return f"{sentence}: the high gets what cannot be halved."


def _winners(
    settlement: Settlement, pot: SettledPot, awards: Sequence[Award], where: str
) -> Iterator[str]:
    first = awards[0]
    winners = [award.player for award in awards]
    hands = {
        outcome.player.id: hand
        for outcome in settlement.outcomes
        if outcome.player.id in pot.claimants and (hand := _hand_for(outcome, first))
    }
    best = hands[first.player]
    share = "the whole pot" if first.parts == 1 else f"{Fraction(1, first.parts)} of the pot"
    side = f"{first.side}{where} ({_describe(best)})"
    if len(awards) == 1:
        yield f"{first.player} has the best {side} and wins {first.amount}, {share}."
    else:
        amounts = series(f"{award.player} wins {award.amount}" for award in awards)
        yield f"{series(winners)} tie for {side}, {share} each: {amounts}."
    for player, hand in hands.items():
        if player not in winners and hand.description == best.description:
            yield (
                f"{player} loses on the remaining cards: "
                f"{_spell(best.cards)} beats {_spell(hand.cards)}."
            )


def _hand_for(outcome: Outcome, award: Award) -> Hand | None:
    """The hand with which a player contested an award."""
    shown = outcome.hands if award.board is None else [outcome.hands[award.board]]
    hands = (holding.high if award.side == "high" else holding.low for holding in shown)
    return max(filter(None, hands), key=lambda hand: hand.strength, default=None)


def _odd_chips(highs: Sequence[Award], lows: Sequence[Award], rules: Rules) -> Iterator[str]:
    if any(len({award.amount for award in side}) > 1 for side in (highs, lows)):
        yield f"The odd chips in a tie go one each, {_LINES[rules.odd_chips]}."
        if rules.tied_both_ways == "even" and [a.player for a in highs] == [a.player for a in lows]:
            yield "The same players tie both ways, so their totals are kept as even as possible."


def _payouts(settlement: Settlement) -> Iterator[str]:
    terms = []
    for outcome in settlement.outcomes:
        name = outcome.player.id
        if outcome.scooped:
            yield f"{name} scoops, winning all of every pot they contested."
        if outcome.quartered:
            yield f"{name} is quartered, with exactly 1/4 of a pot."
        if outcome.won:
            terms.append(f"{outcome.won} to {name}")
        if outcome.refund:
            terms.append(f"{outcome.refund} back to {name}")
    if settlement.showdown.rake:
        terms.append(f"{settlement.showdown.rake} in rake")
    yield (
        f"In all: {' + '.join(terms)} = {settlement.total}." if terms else "No chips are at stake."
    )


def _play(hand: Hand) -> str:
    return (
        f"{_spell(hand.hole)} from the hole and {_spell(hand.board)} from the board: "
        f"{_describe(hand)}"
    )


def _describe(hand: Hand) -> str:
    return hand.description.lower() if hand.category else hand.description


def _low_ranks(cards: Cards) -> str:
    ranks = low_ranks(cards)
    count = f"{_NUMBERS[len(ranks)]} low {'rank' if len(ranks) == 1 else 'ranks'}"
    return f"{count} ({', '.join(ranks)})" if ranks else count


def _spell(cards: Cards) -> str:
    return " ".join(names(cards))


def _sum(awards: Sequence[Award]) -> int:
    return sum(award.amount for award in awards)
