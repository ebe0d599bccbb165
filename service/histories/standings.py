"""Each player's totals over many hands."""

from dataclasses import dataclass

from service.histories.audit.finding import Finding


@dataclass(slots=True)
class Standing:
    player: str
    currency: str | None
    unit: int
    hands: int = 0
    net: int = 0
    expected_net: float = 0.0
    rake: int = 0
    showdowns: int = 0
    scoops: int = 0
    quartered: int = 0
    all_ins: int = 0


class Standings:
    """Over the hands that agree or round. A hand that comes again counts once."""

    def __init__(self) -> None:
        self._standings: dict[tuple[str, str | None, int], Standing] = {}
        self._counted: set[int] = set()

    def add(self, finding: Finding) -> bool:
        """Say whether the hand counts."""
        if finding.verdict not in ("agrees", "rounding") or finding.identity in self._counted:
            return False
        self._counted.add(finding.identity)
        for result in finding.players:
            if result.known_as is None:
                continue
            key = result.known_as, finding.currency, finding.unit or 1
            standing = self._standings.get(key) or self._standings.setdefault(key, Standing(*key))
            standing.hands += 1
            standing.net += result.net
            standing.expected_net += result.expected_net
            standing.rake += result.rake
            standing.showdowns += result.saw_showdown
            standing.scoops += result.scooped
            standing.quartered += result.quartered
            standing.all_ins += result.saw_showdown and finding.all_in is not None
        return True

    def ranked(self) -> list[Standing]:
        """List the standings, the largest net first."""
        return sorted(self._standings.values(), key=lambda standing: -standing.net)
