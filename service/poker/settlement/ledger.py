"""What a settlement means for each player's books."""

from collections.abc import Sequence

from service.poker.settlement.rake import rake_parts
from service.poker.settlement.results import Settlement
from service.poker.settlement.showdown import Contributions


def rake_by_player(settled: Settlement) -> Sequence[int | None]:
    """None where the contributions are not known."""
    if not isinstance(settled.showdown.money, Contributions):
        return [None] * len(settled.outcomes)
    if not settled.rake:
        return [0] * len(settled.outcomes)
    put_in = [o.player.contribution + o.player.dead - o.refund for o in settled.outcomes]
    return rake_parts(settled.rake, put_in)


def eliminators(settled: Settlement, player: str) -> list[str]:
    """The others who won the high of the last pot that a player was in, or took it uncontested."""
    awards = next((pot.awards for pot in reversed(settled.pots) if player in pot.eligible), [])
    winners = {award.player for award in awards if award.side != "low"} - {player}
    return [outcome.player.id for outcome in settled.outcomes if outcome.player.id in winners]
