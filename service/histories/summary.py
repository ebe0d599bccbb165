"""What many findings come to. The route and the command both count with this."""

from collections import Counter

from service.histories.audit.finding import Finding, Inquiry, Verdict
from service.histories.standings import Standings


class Summary:
    def __init__(self, inquiry: Inquiry) -> None:
        self.verdicts = Counter[Verdict]()
        self.irregular = self.unreadable = 0
        self.assumed_rakes = self.lacking_chips = 0
        self.standings = Standings() if inquiry.players else None

    @property
    def hands(self) -> int:
        return self.verdicts.total()

    def add(self, finding: Finding) -> None:
        self.verdicts[finding.verdict] += 1
        self.irregular += bool(finding.irregularities)
        self.unreadable += finding.reason == "unreadable"
        self.assumed_rakes += finding.is_rake_assumed
        self.lacking_chips += finding.lacks_chips
        if self.standings:
            self.standings.add(finding)
