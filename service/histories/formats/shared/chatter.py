"""Lines that move no chips and may come anywhere in a hand, on any site."""

import re

# A line may have lost the name at its start.
CHATTER = (
    r'^:? said, "|^(?:[^:]+ )?said, "|\A(?>.*? said, ").*"$|\bsays: '
    r"|(?:joins|joined|leaves|left) (?:the )?(?:table|game)|(?:sits|sitting|timed) out"
    r"|sits down|stands up|has returned|\b(?:is|has|was|been) (?:dis|re)?connected"
    r"|finished (?:in|the tournament)|congratulations"
)
# At sites that put no colon after a player's name, one that has it is talking.
AFTER_A_COLON = r"^: |^[^\s:]+: [a-z]"

# What follows the name of a player who is out of the hand, in every site's wording.
SITS_OUT = re.compile(r" ?:? (?:Seat )?(?:sits?|is sitting) out\.?", re.IGNORECASE)

_ANY = re.compile(f"{CHATTER}|{AFTER_A_COLON}", re.IGNORECASE)


def is_chatter(line: str) -> bool:
    return bool(_ANY.search(line))
