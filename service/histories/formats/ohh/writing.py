"""Write a record as Open Hand History.

Each amount in the record must be the chips that its event adds, and not a total for the street.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from orjson import Fragment

from service.histories.formats.ohh import vocabulary
from service.histories.money import CENTS
from service.histories.record import (
    Collect,
    Deal,
    ForcedBet,
    HouseMoney,
    PlayerAction,
    Record,
    Show,
    Tournament,
)
from service.json_object import Json
from service.poker.betting.streets import CARDS_DEALT, STREETS
from service.poker.cards import STREET_SIZES, Cards, names
from service.poker.checks import shared_size
from service.poker.text import format_plain_amount
from service.version import VERSION

SPEC_VERSION = "1.4.7"
_STREET_STARTS = (0, *CARDS_DEALT)


def write(record: Record) -> Json:
    """Return a hand as an Open Hand History object. Its amounts are `orjson.Fragment` values."""
    return {"ohh": _Writer(record).hand()}


class _Writer:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._ids = {seat: n for n, seat in enumerate(record.seats)}
        self._left = {seat: seat.stack or 0 for seat in record.seats}
        self._numbers = count(1)

    def hand(self) -> Json:
        record, stakes = self._record, self._record.stakes
        antes = [e.amount for e in record.events if isinstance(e, ForcedBet) and e.kind == "ante"]
        extension, tournament = self._extension(), record.tournament
        return {
            "spec_version": SPEC_VERSION,
            "site_name": record.site,
            "network_name": record.site,
            "internal_version": VERSION,
            "tournament": tournament is not None,
            **({"tournament_info": self._tournament(tournament)} if tournament else {}),
            "game_number": record.number,
            "start_date_utc": record.time,
            "table_name": record.table,
            "table_size": record.table_size,
            "game_type": vocabulary.GAMES[record.game],
            "bet_limit": {
                "bet_type": vocabulary.LIMITS[stakes.betting or "no_limit"],
                "bet_cap": 0,
            },
            "currency": record.currency or vocabulary.PLAY_MONEY,
            "dealer_seat": record.button,
            "small_blind_amount": self._amount(stakes.small),
            "big_blind_amount": self._amount(stakes.big),
            "ante_amount": self._amount(max(antes, default=0)),
            **({"hero_player_id": self._ids[record.hero]} if record.hero else {}),
            "flags": ["Run_It_Twice"] if len(record.boards) > 1 and record.boards[0] else [],
            "players": [
                {"id": n, "seat": s.number, "name": s.name, "starting_stack": self._amount(s.stack)}
                for s, n in self._ids.items()
            ],
            "rounds": [{"id": n, **each} for n, each in enumerate(self._rounds())],
            "pots": list(self._pots()),
            **({vocabulary.EXTENSION: extension} if extension else {}),
        }

    def _tournament(self, tournament: Tournament) -> Json:
        """Write every required member, with placeholders for the values that are not known."""
        record = self._record
        return {
            "tournament_number": tournament.number,
            "name": tournament.name,
            "start_date_utc": record.time,
            "currency": record.currency or vocabulary.PLAY_MONEY,
            "buyin_amount": Fragment(format_plain_amount(tournament.buy_in, CENTS)),
            "fee_amount": Fragment(format_plain_amount(tournament.fee, CENTS)),
            "bounty_fee_amount": 0,
            "initial_stack": tournament.starting_stack // record.unit,  # it must be an integer
            "type": "MTT",
            "flags": [],
            "speed": {"type": "Normal", "round_time": 0},
        }

    def _extension(self) -> Json:
        record, stakes = self._record, self._record.stakes
        extension = record.rules.non_default()
        if stakes.chip:
            extension["chip"] = self._amount(stakes.chip)
        if stakes.min_bet:
            extension["kill"] = self._amount(stakes.min_bet)
        if posters := [seat for seat in record.seats if seat.post_due]:
            extension["all_in_posts"] = [
                {"player_id": self._ids[seat], "amount": self._amount(seat.post_due)}
                for seat in posters
            ]
        return extension

    def _rounds(self) -> list[Json]:
        first, *others = self._record.boards
        rounds, showdown = [_round(0, first)], []
        for event in self._record.events:
            if isinstance(event, Deal):
                rounds.append(_round(event.street, first))
            elif isinstance(event, Show) and event.visibility != "known":
                showdown.append(event)
            elif isinstance(event, HouseMoney | ForcedBet | PlayerAction | Show):
                rounds[-1]["actions"].append(self._action(event))
        for board in others:
            rounds += _further_rounds(board, first)
        if showdown:
            actions = list(map(self._action, showdown))
            rounds.append({"street": "Showdown", "cards": [], "actions": actions})
        return rounds

    def _action(self, event: HouseMoney | ForcedBet | PlayerAction | Show) -> Json:
        action: Json = {"action_number": next(self._numbers)}
        if isinstance(event, HouseMoney):
            return action | {
                "action": vocabulary.HOUSE_MONEY,
                "amount": self._amount(event.amount),
                "is_allin": False,
            }
        action["player_id"] = self._ids[event.seat]
        if isinstance(event, Show):
            cards = {"cards": names(event.cards)} if event.cards else {}
            return (
                action
                | {
                    "action": vocabulary.CARD_ACTIONS[event.visibility],
                    "amount": 0,
                    "is_allin": False,
                }
                | cards
            )
        self._left[event.seat] -= event.amount
        return action | {
            "action": vocabulary.POSTS[event.kind]
            if isinstance(event, ForcedBet)
            else vocabulary.MOVES[event.move],
            "amount": self._amount(event.amount),
            "is_allin": not self._left[event.seat],
        }

    def _pots(self) -> Iterator[Json]:
        record, stated = self._record, self._record.stated
        # A walk with a dead small blind has no pot, and the format needs one.
        pots = list(zip(stated.pots, stated.pot_rakes, strict=True)) or [(0, 0)]
        for number, (won, rake) in enumerate(pots):
            wins = Counter[int]()
            for event in record.events:
                if isinstance(event, Collect) and event.pot == number:
                    wins[self._ids[event.seat]] += event.amount
            yield {
                "number": number,
                "amount": self._amount(won + rake),
                "rake": self._amount(rake),
                "jackpot": 0,
                "player_wins": [
                    {"player_id": player, "win_amount": self._amount(chips)}
                    for player, chips in wins.items()
                ],
            }

    def _amount(self, chips: int | None) -> Fragment:
        """Write an amount as an exact decimal, since a float could change it."""
        return Fragment(format_plain_amount(chips or 0, self._record.unit))


def _round(street: int, board: Cards) -> Json:
    cards = board[_STREET_STARTS[street] : _STREET_STARTS[street + 1]]
    return {"street": STREETS[street].title(), "cards": names(cards), "actions": []}


def _further_rounds(board: Cards, first: Cards) -> list[Json]:
    """Write an extra board's streets, starting where it first differs from the first board."""
    if len(board) != len(first) or len(board) not in STREET_SIZES:
        return []
    last = STREET_SIZES.index(len(board)) + 1
    parts_on = CARDS_DEALT.index(shared_size(board, first)) + 1
    return [_round(street, board) for street in range(min(parts_on, last), last + 1)]
