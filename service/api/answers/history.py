"""Open Hand History, as far as it is written here. `histories.formats.ohh` writes it."""

from marshmallow import Schema

from service.api.answers import documented
from service.poker.settlement.showdown import (
    BoardsRule,
    LowRemainder,
    OddChips,
    RakeFrom,
    TiedBothWays,
)


class OhhLimitSchema(Schema):
    """The betting structure."""

    bet_type = documented.text("`FL`, `PL` or `NL`.")
    bet_cap = documented.number("Always 0.")


class OhhPlayerSchema(Schema):
    """A player who was dealt in."""

    id = documented.count("What actions and wins call the player.")
    seat = documented.count("The seat.")
    name = documented.text("The player's id in the request.")
    starting_stack = documented.number("Before antes and blinds.")


class OhhActionSchema(Schema):
    """A post, a move, or cards that are dealt or shown."""

    action_number = documented.count("From 1, through the hand.", 1)
    player_id = documented.count("The player. House money has none.", required=False)
    action = documented.text("The specification's word, such as `Post BB` or `Raise`.")
    amount = documented.number("The chips that it adds, for a raise too.")
    is_allin = documented.flag("It leaves the player no chips.")
    cards = documented.texts("Those dealt or shown.", required=False)


class OhhRoundSchema(Schema):
    """A street. One comes again for each further board."""

    id = documented.count("From 0.")
    street = documented.text("`Preflop`, `Flop`, `Turn`, `River` or `Showdown`.")
    cards = documented.texts("The street's new cards.")
    actions = documented.many(OhhActionSchema, "In order.")


class OhhWinSchema(Schema):
    """What one player wins from a pot."""

    player_id = documented.count("The player.")
    win_amount = documented.number("After rake.")


class OhhPotSchema(Schema):
    """A pot, without any uncalled bet."""

    number = documented.count("From 0 for the main pot.")
    amount = documented.number("Before rake.")
    rake = documented.number("The rake from this pot.")
    jackpot = documented.number("Always 0.")
    player_wins = documented.many(OhhWinSchema, "Its winners.")


class OhhTournamentSchema(Schema):
    """The tournament that a hand is in."""

    tournament_number = documented.text("`record.tournament`.")


class OhhAllInPostSchema(Schema):
    """A straddle or a kill by a player whom the forced bets left all-in."""

    player_id = documented.count("The player.")
    amount = documented.number("Their total for the round, had they the chips.")


class OhhExtensionSchema(Schema):
    """What the format cannot state, for this service's own audit."""

    kill = documented.number("It takes the big blind's place in every bet size.", required=False)
    all_in_posts = documented.many(OhhAllInPostSchema, "By seat.", required=False)
    chip = documented.number("The smallest chip, in the history's amounts.", required=False)
    odd_chips = documented.choice(OddChips, "As in `rules`.", required=False)
    low_remainder = documented.choice(LowRemainder, "As in `rules`.", required=False)
    tied_both_ways = documented.choice(TiedBothWays, "As in `rules`.", required=False)
    rake_from = documented.choice(RakeFrom, "As in `rules`.", required=False)
    boards = documented.choice(BoardsRule, "As in `rules`.", required=False)


class OhhHandSchema(Schema):
    """One hand. Amounts are exact decimals."""

    spec_version = documented.text("Of the specification.")
    site_name = documented.text("`record.site`.")
    network_name = documented.text("The same.")
    internal_version = documented.text("This service's release.")
    tournament = documented.flag("Whether `record.tournament` is given.")
    tournament_info = documented.one(OhhTournamentSchema, "In a tournament.", required=False)
    game_number = documented.text("The request's `id`, or else a number worked out from the hand.")
    start_date_utc = documented.text("`record.started`, in UTC.")
    table_name = documented.text("`record.table`.")
    table_size = documented.count("`record.seats`.")
    game_type = documented.text("`Omaha` or `OmahaHiLo`.")
    bet_limit = documented.one(OhhLimitSchema, "The betting structure.")
    currency = documented.text("`record.currency`, or `XPM` for chips.")
    dealer_seat = documented.count("The button.")
    small_blind_amount = documented.number("The small blind.")
    big_blind_amount = documented.number("The big blind.")
    ante_amount = documented.number("What each player antes, with any bomb pot.")
    hero_player_id = documented.count("The viewer, if there is one.", required=False)
    flags = documented.texts("`Run_It_Twice` if there are several boards.")
    players = documented.many(OhhPlayerSchema, "By seat.")
    rounds = documented.many(OhhRoundSchema, "In order.")
    pots = documented.many(OhhPotSchema, "Main pot first.")
    omaha_hilo = documented.one(OhhExtensionSchema, "Only where it is needed.", required=False)


class HistoryAnswerSchema(Schema):
    """One Open Hand History object."""

    ohh = documented.one(OhhHandSchema, "The hand.")
