"""The forms of line within a hand. `{X}` is an amount, and `{C}` some cards in brackets."""

import re

MAX_LINE = 600  # what is longer is chat, and no pattern needs to see all of it

_SIGN = "[$€£₹¥]"
_AMOUNT = rf"{_SIGN}?(?:\d{{1,3}}(?:,\d{{2,3}})*,\d{{3}}|\d+)(?:\.\d+)?{_SIGN}?"


def _form(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("{X}", f"({_AMOUNT})").replace("{C}", r"\[([^\]]*)\]"), re.A)


SEAT = _form(r"Seat (\d+): (.+) \({X} in chips(?:, [^()]*)?\)(?:,? is sitting out| out of hand.*)?")
TABLE = _form(r"Table (?:ID )?'.*Seat #(\d{1,3}) is the button.*")
MARKER = _form(r"\*\*\* ([A-Z0-9 -]+) \*\*\*(?: \[[^\]]*\])*")
NEW_STREET = _form(r"(?:[A-Z]+ )?(?:FLOP|TURN|RIVER)(?: \d)?")
LATER_BOARD = _form(r"^(SECOND|THIRD) | (2|3)$")

# What follows a player's name.
CHIPS = _form(
    r":? (bets|calls|(?:posts )?straddles?|raises(?= )|posts the ante|posts missed blind"
    r"|posts small blind|posts big blind|posts small & big blinds)(?: {X} to)? {X}"
    r"(?:,? and is all-in| and has reached the \S+ cap)?"
)
FOLD = _form(r": folds(?: {C})?(?: \(\w+\))?")
CHECK = _form(r": checks(?: \(\w+\))?")
MUCK = _form(r": mucks hand")
SHOW = _form(r":? shows {C}(?: \(.*\)| for .*)?")
COLLECT = _form(r":? collected {X} from (?:the )?(?:main |side )?pot(?:[- ]\d+)?")
CASH_OUT = _form(r" cashed out the hand for .*")

# Lines that do not start with a name.
DEALT = _form(r"Dealt to (.+?)(?: \[([^\[\]]*)\])?")
RETURN = _form(r"Uncalled bet \({X}\) returned to (.+)")
HOUSE_MONEY = _form(r"(?:Cash Drop to Pot ?: total|STP added:) {X}")
CANCELLED = _form(r"Hand cancell?ed")

# Any other line with a number in it may move chips, unless it is one of these.
NUMBER = _form(rf"{_SIGN}\d|(?:^|[ (\[])\d[\d,.]*(?:$|[ )\]])")
NOISE = _form(
    r' said, "|^# \{|^Table '
    r"| (?:joins|leaves) the table| (?:sits|is sitting) out| has (?:returned|timed out)"
    r"| is (?:dis)?connected| will be allowed to play| was removed from the table"
    r"| finished the tournament| wins the tournament| wins an entry| re-buys and| takes the add-on"
    r"| for (?:eliminating|splitting the elimination)| doesn't show hand"
    r"|: (?:Chooses to EV Cashout|Pays Cashout Risk|Receives Cashout)| all-in insurance"
)

# The summary.
TOTAL = _form(r"Total pot {X}(.*)")
PART = _form(r"[ |.]{0,4}(Main pot|Side pot(?:-\d+| \d+(?= [^|]))?|[A-Za-z]{1,12}) {X}\.?")
BOARD = _form(r"(?:[A-Z]+ )?Board (?:\d )?{C}")
SUMMARY_SEAT = _form(r"Seat (\d{1,3}): (.*)")
SUMMARY_CARDS = _form(r"(?: \([a-z ]+\))* (showed|mucked) {C}")
SUMMARY_WON = _form(r" won \({X}\)")
