"""Model-written hand histories: random hands, in every layout of every format."""

import re
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tests.support.histories import plain_text, structured
from tests.support.histories.chat import add_chat_lines
from tests.support.histories.played import play

_OMAHA = re.compile("Omaha(?: Hi)?", re.IGNORECASE)


class Writer(NamedTuple):
    """A writer produces the histories of one format from played hands."""

    format: str
    write: Callable
    rake: str = "stated"  # or "unstated", or "none"

    def play(self, random, **options):
        return play(random, **options | ({"rake_cap": 0} if self.rake == "none" else {}))

    def file(self, hands):
        """Write the hands as one file, numbered from 1, with chat lines as a real file has."""
        random = Random(1)
        texts = [
            add_chat_lines(random, self.format, self._in_its_game(played, number), list(played.won))
            for number, played in enumerate(hands, 1)
        ]
        if self.format == "pokernow":  # one log, newest first
            heading = "entry,at,order\n"
            return heading + "".join(text.removeprefix(heading) for text in reversed(texts))
        return "".join(texts)

    def _in_its_game(self, played, number):
        text = self.write(played, number)
        if len(played.hand["players"][0]["hole"]) > 2:
            return text
        return _OMAHA.sub("Holdem", text, count=1).replace("variant = 'PO'", "variant = 'NT'")


WRITERS = {
    "pokerstars": Writer("pokerstars", plain_text.as_pokerstars),
    "ohh": Writer("ohh", structured.as_ohh),
    "phh": Writer("phh", structured.as_phh, "unstated"),
    "bovada": Writer("bovada", plain_text.as_bovada, "unstated"),
    "bovada-2012": Writer("bovada", plain_text.as_bovada_of_2012, "unstated"),
    "winning": Writer("winning", plain_text.as_winning),
    "winning-old": Writer("winning", plain_text.as_old_winning),
    "pokernow": Writer("pokernow", structured.as_pokernow, "none"),
    "partypoker": Writer("partypoker", plain_text.as_partypoker),
    "partypoker-old": Writer("partypoker", plain_text.as_old_partypoker, "unstated"),
    "888": Writer("888", plain_text.as_888, "unstated"),
    "winamax": Writer("winamax", plain_text.as_winamax),
    "ipoker": Writer("ipoker", structured.as_ipoker, "unstated"),
    "kingsclub": Writer("kingsclub", plain_text.as_kingsclub),
}
