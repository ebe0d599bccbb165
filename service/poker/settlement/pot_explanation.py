"""Explain how one pot was divided."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from service.poker.cards import NAME, RANK, format_cards
from service.poker.hands.hand import Hand
from service.poker.settlement.hand_explanation import describe_hand
from service.poker.settlement.results import Award, Outcome, Settlement
from service.poker.settlement.showdown import OddChips
from service.poker.table import DisplayNames
from service.poker.text import AmountFormatter, join_words

_ODD_CHIP_ORDERS: dict[OddChips, str] = {
    "left_of_button": "starting left of the button",
    "reverse": "starting at the button and going backwards",
    "lowest_seat": "starting at the lowest seat",
}


class PotExplainer:
    """This writes the sentences about the pot at `index` in a settlement.

    In its methods, `where` is a phrase such as " on board 2", or is empty if there is only one
    board to explain.
    """

    def __init__(
        self, settlement: Settlement, index: int, names: DisplayNames, format_chips: AmountFormatter
    ) -> None:
        self._showdown, self._names, self._format = settlement.showdown, names, format_chips
        self._pot = pot = settlement.pots[index]
        self._after_rake = pot.amount - pot.rake
        self._showing = [o for o in settlement.outcomes if o.hands and o.player.id in pot.claimants]
        main = "The main pot" if len(settlement.pots) > 1 else "The pot"
        self._title = f"Side pot {index}" if index else main

    def explain(self) -> Iterator[str]:
        """Yield sentences on the pot's size, who contested it and who won each part."""
        pot, names = self._pot, self._names
        size = f"{self._title} is {self._format(pot.amount)}"
        if pot.rake:
            size += (
                f", or {self._format(self._after_rake)} after a rake of {self._format(pot.rake)}"
            )
        if len(pot.claimants) == 1:
            winner = pot.claimants[0]
            if pot.amount:
                yield f"{size}. {self._sole_claimant(winner, 'it')}"
            else:
                yield self._sole_claimant(winner, self._title.lower())
            return
        contenders = join_words(names[player] for player in pot.eligible if player in pot.claimants)
        opening = f"{size}," if pot.amount else f"{self._title} is"
        yield f"{opening} contested by {contenders}."

        by_board = [list(awards) for _, awards in groupby(pot.awards, lambda award: award.board)]
        if len(by_board) > 1 and not self._after_rake:
            yield "It is divided equally among the boards."
        elif len(by_board) > 1:
            totals = list(map(_total, by_board))
            odd = ", with the odd chips on the earlier boards" if len(set(totals)) > 1 else ""
            yield f"It is divided among the boards as {join_words(map(self._format, totals))}{odd}."
        elif len(self._showdown.boards) > 1:
            yield "Each player's best hand on any board counts."
        for number, awards in enumerate(by_board, 1):
            yield from self._board(awards, f" on board {number}" if len(by_board) > 1 else "")

    def share_of(self, player: str) -> str | None:
        """Describe a player's share, such as "3/4 of the pot", if they have one."""
        share = sum(Fraction(1, a.parts) for a in self._pot.awards if a.player == player)
        return f"{'all' if share == 1 else share} of {self._title.lower()}" if share else None

    def quartering(self, player: str) -> Iterator[str]:
        """Yield a sentence for each board on which a player was quartered in this pot."""
        for board in [board for winner, board in self._pot.quarterings() if winner == player]:
            awards = [award for award in self._pot.awards if award.board == board]
            total, won = _total(awards), _total([each for each in awards if each.player == player])
            name = self._names[player].capitalized
            where = "" if len(awards) == len(self._pot.awards) else f" on board {(board or 0) + 1}"
            if _is_about(won, total, parts=4):
                whole = "what it pays from a pot" if where else "a pot"
                how = "exactly" if 4 * won == total else "about"
                yield f"{name} is quartered{where}, with {how} 1/4 of {whole}."
            else:
                result = (
                    f"and gets {self._format(won)} of its {self._format(total)} "
                    "as the odd chips fall"
                    if won
                    else "but the odd chips go to others"
                )
                yield f"{name} has hands worth 1/4 of {self._title.lower()}{where}, {result}."

    def _sole_claimant(self, winner: str, pot: str) -> str:
        players, name = self._showdown.players, self._names[winner]
        mucked = [p.id for p in players if p.status == "mucked" and p.id in self._pot.eligible]
        if others := [self._names[player] for player in mucked if player != winner]:
            return (
                f"{name.capitalized} takes {pot} at the showdown, "
                f"since {join_words(others)} mucked."
            )
        return f"{name.capitalized} alone has a claim to {pot}, and takes it uncontested."

    def _board(self, awards: Sequence[Award], where: str) -> Iterator[str]:
        highs = [award for award in awards if award.side == "high"]
        lows = [award for award in awards if award.side == "low"]
        if lows:
            yield self._halves(highs, lows, where)
        elif self._showdown.game != "omaha":
            chips = f"all {self._format(_total(highs))}" if _total(highs) else "it all"
            yield f"None of them has a low{where}, so the high takes {chips}."
        for side in filter(None, (highs, lows)):
            hands = self._hands(side[0])
            best = hands[side[0].player]
            yield self._winners(side, best, where)
            if side is highs:
                yield from self._runners_up(hands, best)
            else:
                yield from self._beaten_lows(side, hands, where)
        yield from self._odd_chips(highs, lows, where)

    def _halves(self, highs: Sequence[Award], lows: Sequence[Award], where: str) -> str:
        """Say how the chips are split between the high and the low."""
        high, low = self._format(_total(highs)), self._format(_total(lows))
        if not _total(highs):
            high = low = "half"
        elif not _total(lows):
            return (
                f"There is a low{where}, but {high} is too little to divide, so the high gets it."
            )
        split = f"There is a low{where}, so {high} goes to the high and {low} to the low"
        if high == low:
            return f"{split}."
        if self._showdown.rules.low_remainder == "high" and len(lows) > 1:
            return f"{split}: the high gets any odd chip, and what tied lows cannot share equally."
        return f"{split}: the high gets what cannot be halved."

    def _winners(self, awards: Sequence[Award], best: Hand, where: str) -> str:
        """Say who has the best high or the best low, and what each of them wins."""
        first, names = awards[0], self._names
        share = "the whole pot" if first.parts == 1 else f"1/{first.parts} of the pot"
        side = f"{first.side}{where} ({describe_hand(best)})"
        winners = join_words(
            [names[first.player].capitalized, *(names[a.player] for a in awards[1:])]
        )
        results = [f"{names[a.player]} wins {self._format(a.amount)}" for a in awards if a.amount]
        if unpaid := [names[award.player] for award in awards if not award.amount]:
            results.append(f"no chip is left for {join_words(unpaid, 'or')}")
        amounts = join_words(results)
        claim = f"{winners} {'tie for' if len(awards) > 1 else 'has the best'} {side}"
        each = " each" if len(awards) > 1 else ""
        if not self._after_rake:
            return f"{claim} and {'win' if len(awards) > 1 else 'wins'} {share}{each}."
        if not all(_is_about(award.amount, self._after_rake, award.parts) for award in awards):
            chip = self._showdown.rules.chip
            pieces = f"chips of {self._format(chip)}" if chip > 1 else "whole chips"
            return (
                f"{claim}, worth {share}{each}, but {self._format(self._after_rake)} "
                f"cannot be divided so finely in {pieces}: {amounts}."
            )
        if any(award.amount * award.parts != self._after_rake for award in awards):
            share = f"about {share}"
        if len(awards) > 1:
            return f"{claim}, {share} each: {amounts}."
        return f"{claim} and wins {self._format(first.amount)}, {share}."

    def _runners_up(self, hands: Mapping[str, Hand], best: Hand) -> Iterator[str]:
        """Explain each losing high that has the same description as the winning one."""
        for player, hand in hands.items():
            if hand.strength < best.strength and hand.description == best.description:
                yield (
                    f"{self._names[player].capitalized} loses on the remaining cards: "
                    f"{format_cards(best.cards)} beats {format_cards(hand.cards)}."
                )

    def _beaten_lows(
        self, awards: Sequence[Award], hands: Mapping[str, Hand], where: str
    ) -> Iterator[str]:
        """Name the card that decides between the best low and each worse one."""
        best = hands[awards[0].player]
        losers: dict[str, list[str]] = {}
        for player, hand in hands.items():
            if hand.strength < best.strength:
                losers.setdefault(_deciding_card(best, hand), []).append(f"{self._names[player]}'s")
        whose = "Their" if len(awards) > 1 else f"{self._names[awards[0].player].capitalized}'s"
        for reason, beaten in losers.items():
            yield (
                f"{whose} low{where} beats {join_words(beaten)} because lows compare from the top "
                f"card down, and {reason}."
            )

    def _odd_chips(
        self, highs: Sequence[Award], lows: Sequence[Award], where: str
    ) -> Iterator[str]:
        rules = self._showdown.rules
        if any(len({award.amount for award in side}) > 1 for side in (highs, lows)):
            yield f"The odd chips in a tie go one each, {_ODD_CHIP_ORDERS[rules.odd_chips]}."
            both_ways = [award.player for award in highs] == [award.player for award in lows]
            if both_ways and rules.tied_both_ways == "even":
                yield (
                    f"They tie both ways{where}, so what they get from this pot"
                    f"{' on that board' if where else ''} is as even as possible."
                )

    def _hands(self, award: Award) -> dict[str, Hand]:
        """Return the high or low that each player showed for an award's board and side."""
        return {o.player.id: hand for o in self._showing if (hand := _hand_for(o, award))}


def _is_about(amount: int, total: int, parts: int) -> bool:
    """Return whether an amount is 1/parts of a total, to within one chip.

    An inexact amount does not count if it is nothing or the whole total.
    """
    if amount * parts == total:
        return True
    return abs(amount * parts - total) < parts and 0 < amount < total


def _deciding_card(better: Hand, worse: Hand) -> str:
    """Compare two lows at the first rank in which they differ."""
    pairs = zip(better.cards, worse.cards, strict=True)
    lower, higher = next((NAME[a][0], NAME[b][0]) for a, b in pairs if RANK[a] != RANK[b])
    return f"{'an ace' if lower == 'A' else lower} is lower than {higher}"


def _hand_for(outcome: Outcome, award: Award) -> Hand | None:
    shown = outcome.hands if award.board is None else [outcome.hands[award.board]]
    hands = (best.high if award.side == "high" else best.low for best in shown)
    return max(filter(None, hands), key=lambda hand: hand.strength, default=None)


def _total(awards: Sequence[Award]) -> int:
    return sum(award.amount for award in awards)
