"""Explain a settlement in plain sentences, as a dealer would in a dispute.

Every winner and amount is read from the settlement, so an explanation cannot disagree with it.
"""

from collections.abc import Iterator
from decimal import Decimal

from service.poker.cards import format_cards
from service.poker.settlement.hand_explanation import board_sentence, high_sentences, low_sentences
from service.poker.settlement.pot_explanation import PotExplainer
from service.poker.settlement.pots import is_rake_waived, uncapped_rake
from service.poker.settlement.results import Settlement
from service.poker.settlement.showdown import RakeRule, added_money
from service.poker.table import DisplayNames, display_names
from service.poker.text import AmountFormatter, format_amount, join_words


def explain(settlement: Settlement, format_chips: AmountFormatter = format_amount) -> list[str]:
    """Explain a settlement as a list of sentences. `format_chips` formats each amount."""
    names = display_names(settlement.showdown.players)
    explainers = _pot_explainers(settlement, names, format_chips)
    return [
        *_cards(settlement, names),
        *_money(settlement, names, format_chips),
        *(sentence for explainer in explainers for sentence in explainer.explain()),
        *_payouts(settlement, names, format_chips, explainers),
    ]


def list_payouts(settlement: Settlement, format_chips: AmountFormatter) -> Iterator[str]:
    """Say what each player gets: an amount, or a share of the pot if there is no money."""
    names = display_names(settlement.showdown.players)
    if not settlement.total:
        explainers = _pot_explainers(settlement, names, format_chips)
        for player, name in names.items():
            shares = [share for explainer in explainers if (share := explainer.share_of(player))]
            yield f"{name.capitalized} gets {join_words(shares) if shares else 'no share'}."
        return
    for outcome in settlement.outcomes:
        payout = outcome.won + outcome.refund
        refund = (
            f", counting {format_chips(outcome.refund)} that no one called"
            if outcome.refund
            else ""
        )
        name = names[outcome.player.id]
        yield f"{name.capitalized} gets {format_chips(payout) if payout else 'nothing'}{refund}."
    if settlement.rake:
        yield f"The house takes {format_chips(settlement.rake)}."


def _pot_explainers(
    settlement: Settlement, names: DisplayNames, format_chips: AmountFormatter
) -> list[PotExplainer]:
    return [
        PotExplainer(settlement, index, names, format_chips)
        for index in range(len(settlement.pots))
    ]


def _cards(settlement: Settlement, names: DisplayNames) -> Iterator[str]:
    """Explain the boards and each player's hands."""
    showdown = settlement.showdown
    showing = [outcome for outcome in settlement.outcomes if outcome.hands]
    if showing and showdown.game == "omaha":
        yield "The game is high-only Omaha, so no low counts."
    for index, board in enumerate(showdown.boards if showing else ()):
        name = f"Board {index + 1}" if len(showdown.boards) > 1 else "The board"
        if showdown.game == "omaha":
            yield f"{name} is {format_cards(board)}."
        else:
            yield board_sentence(name, board)
        for outcome in showing:
            player_name, best = names[outcome.player.id], outcome.hands[index]
            yield from high_sentences(player_name, best, outcome.player.hole, board)
            yield from low_sentences(player_name, best, outcome.player.hole, board)
    for outcome in settlement.outcomes:
        status, name = outcome.player.status, names[outcome.player.id].capitalized
        if status == "mucked":
            yield f"{name} mucked and shows no hand."
        elif status == "live" and showing and not outcome.hands:
            yield f"{name} is beaten, and need not show."


def _money(
    settlement: Settlement, names: DisplayNames, format_chips: AmountFormatter
) -> Iterator[str]:
    """Explain the refund, dead money, house money, rake and smallest chip."""
    showdown = settlement.showdown
    for outcome in settlement.outcomes:
        name = names[outcome.player.id].capitalized
        if outcome.refund:
            yield f"{name} takes back {format_chips(outcome.refund)} that no one called."
        if outcome.player.dead:
            dead = format_chips(outcome.player.dead)
            yield f"{name} put in {dead} of dead money, which goes to the main pot."
    if added := added_money(showdown):
        yield f"The house adds {format_chips(added)} to the main pot."
    if isinstance(showdown.rake, RakeRule):
        yield _rake_by_rule(settlement, showdown.rake, format_chips)
    if settlement.rake and len(settlement.pots) > 1:
        pro_rata = showdown.rules.rake_from == "pro_rata"
        source = "the pots in proportion to their size" if pro_rata else "the main pot first"
        yield f"The rake of {format_chips(settlement.rake)} comes from {source}."
    if showdown.rules.chip > 1:
        yield (
            f"Pots are divided in whole chips of {format_chips(showdown.rules.chip)}, "
            "and any smaller remainder goes to the first winner."
        )


def _rake_by_rule(settlement: Settlement, rule: RakeRule, format_chips: AmountFormatter) -> str:
    if is_rake_waived(settlement.showdown):
        return "No flop, no drop: the hand ended before the flop, so nothing is raked."
    pots, chip = settlement.won + settlement.rake, settlement.showdown.rules.chip
    rounded = "rounded down" if rule.rounding == "down" else "rounded half to even"
    whole = f" to chips of {format_chips(chip)}" if chip > 1 else ""
    due = uncapped_rake(rule, pots, chip)
    calculation = f"{Decimal(rule.basis_points) / 100}% of {format_chips(pots)}, {rounded}{whole}"
    if due == settlement.rake:
        return f"The rake is {format_chips(due)}: {calculation}."
    limit = "the cap" if settlement.rake == rule.cap else "all that the pots hold"
    return (
        f"The rake is {format_chips(settlement.rake)}, which is {limit}: "
        f"{calculation}, would be {format_chips(due)}."
    )


def _payouts(
    settlement: Settlement,
    names: DisplayNames,
    format_chips: AmountFormatter,
    explainers: list[PotExplainer],
) -> Iterator[str]:
    """Say who scooped or was quartered, and add up the payouts."""
    terms = []
    for outcome in settlement.outcomes:
        player = outcome.player.id
        name = names[player]
        if outcome.scooped:
            yield f"{name.capitalized} scoops, winning all of every pot they contested."
        if outcome.quartered:
            yield from dict.fromkeys(
                sentence for explainer in explainers for sentence in explainer.quartering(player)
            )
        if outcome.won:
            terms.append(f"{format_chips(outcome.won)} to {name}")
        if outcome.refund:
            terms.append(f"{format_chips(outcome.refund)} back to {name}")
    if settlement.rake:
        terms.append(f"{format_chips(settlement.rake)} in rake")
    yield (
        f"In all: {' + '.join(terms)} = {format_chips(settlement.total)}."
        if terms
        else "No chips are at stake."
    )
