"""Add up the findings of many hands, for both the audit route and the command."""

from collections import Counter
from dataclasses import dataclass

from service.histories.audit.finding import AuditOptions, Finding, PlayerResult, Verdict
from service.histories.record import PlayedFor


@dataclass(slots=True)
class PlayerTotals:
    """`PlayerTotals` holds one player's totals in one currency, or in one kind of chips."""

    player: str
    currency: str | None
    played_for: PlayedFor
    unit: int = 1  # 100 if any of the hands is counted in hundredths
    hands: int = 0
    omaha_hands: int = 0
    net: int = 0
    expected_net: float = 0.0
    rake: int = 0
    showdowns: int = 0
    scoops: int = 0
    quartered: int = 0
    all_ins: int = 0
    named_at: str = ""  # the time of the latest hand, from which `player` takes the name

    def add(self, finding: Finding, result: PlayerResult) -> None:
        """Add the player's result in one hand."""
        unit = finding.unit or 1
        if unit > self.unit:
            self.net *= unit
            self.expected_net *= unit
            self.rake *= unit
            self.unit = unit
        scale = self.unit // unit
        self.hands += 1
        self.omaha_hands += finding.is_omaha
        self.net += scale * result.net
        self.expected_net += scale * result.expected_net
        self.rake += scale * result.rake
        self.showdowns += result.saw_showdown
        self.scoops += result.scooped
        self.quartered += result.quartered
        self.all_ins += result.saw_showdown and finding.all_in is not None
        if result.known_as and (finding.started or "") >= self.named_at:
            self.player, self.named_at = result.known_as, finding.started or ""


class Leaderboard:
    """The leaderboard keeps each player's totals. A hand that appears twice counts once."""

    def __init__(self) -> None:
        self._totals: dict[tuple[str, str | None, PlayedFor], PlayerTotals] = {}
        self._counted: set[int] = set()

    @property
    def hands(self) -> int:
        return len(self._counted)

    def add(self, finding: Finding) -> None:
        """Add a hand, unless it was already counted or its money could not be read."""
        if finding.played_for is None or finding.fingerprint.play in self._counted:
            return
        for result in finding.players:
            if result.key is not None:
                self._counted.add(finding.fingerprint.play)
                key = result.key, finding.currency, finding.played_for
                if key not in self._totals:
                    self._totals[key] = PlayerTotals(*key)
                self._totals[key].add(finding, result)

    def ranked(self) -> list[PlayerTotals]:
        """List the players' totals, with the largest net first."""
        return sorted(self._totals.values(), key=lambda totals: -totals.net / totals.unit)


class Summary:
    """A summary counts the verdicts of an audit, and keeps the players' totals if asked to."""

    def __init__(self, options: AuditOptions) -> None:
        self.verdicts = Counter[Verdict]()
        self.irregular = self.unreadable = 0
        self.assumed_rakes = self.hands_missing_chips = 0
        self.leaderboard = Leaderboard() if options.players else None

    @property
    def hands(self) -> int:
        return self.verdicts.total()

    def add(self, finding: Finding) -> None:
        """Count one hand's finding."""
        self.verdicts[finding.verdict] += 1
        self.irregular += bool(finding.irregularities)
        self.unreadable += finding.reason == "unreadable"
        self.assumed_rakes += finding.is_rake_assumed
        self.hands_missing_chips += finding.has_missing_chips
        if self.leaderboard:
            self.leaderboard.add(finding)
