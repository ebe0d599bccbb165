"""Open Hand History, as far as it is written here. `histories.formats.ohh` writes it."""

from marshmallow import Schema

from service.api.fields import shown


class OhhLimitSchema(Schema):
    """The betting structure."""

    bet_type = shown.text("`FL`, `PL` or `NL`.")
    bet_cap = shown.number("Always 0.")


class OhhPlayerSchema(Schema):
    """A player who was dealt in."""

    id = shown.count("What actions and wins call the player.")
    seat = shown.count("The seat.")
    name = shown.text("The player's id in the request.")
    starting_stack = shown.number("Before antes and blinds.")


class OhhActionSchema(Schema):
    """A post, a move, or cards that are dealt or shown."""

    action_number = shown.count("From 1, through the hand.", 1)
    player_id = shown.count("The player. House money has none.", required=False)
    action = shown.text("The specification's word, such as `Post BB` or `Raise`.")
    amount = shown.number("The chips that it adds, for a raise too.")
    is_allin = shown.flag("It leaves the player no chips.")
    cards = shown.texts("Those dealt or shown.", required=False)


class OhhRoundSchema(Schema):
    """A street. One comes again for each further board."""

    id = shown.count("From 0.")
    street = shown.text("`Preflop`, `Flop`, `Turn`, `River` or `Showdown`.")
    cards = shown.texts("The street's new cards.")
    actions = shown.many(OhhActionSchema, "In order.")


class OhhWinSchema(Schema):
    """What one player wins from a pot."""

    player_id = shown.count("The player.")
    win_amount = shown.number("After rake.")


class OhhPotSchema(Schema):
    """A pot, without any uncalled bet."""

    number = shown.count("From 0 for the main pot.")
    amount = shown.number("Before rake.")
    rake = shown.number("The rake from this pot.")
    jackpot = shown.number("Always 0.")
    player_wins = shown.many(OhhWinSchema, "Its winners.")


class OhhHandSchema(Schema):
    """One hand. Amounts are exact decimals."""

    spec_version = shown.text("Of the specification.")
    site_name = shown.text("`record.site`.")
    network_name = shown.text("The same.")
    internal_version = shown.text("This service's release.")
    tournament = shown.flag("Always false.")
    game_number = shown.text("The request's `id`, or `0`.")
    start_date_utc = shown.text("`record.started`, in UTC.")
    table_name = shown.text("`record.table`.")
    table_size = shown.count("Enough for the highest seat.")
    game_type = shown.text("`Omaha` or `OmahaHiLo`.")
    bet_limit = shown.one(OhhLimitSchema, "The betting structure.")
    currency = shown.text("`record.currency`, or `XXX` for chips.")
    dealer_seat = shown.count("The button.")
    small_blind_amount = shown.number("The small blind.")
    big_blind_amount = shown.number("The big blind.")
    ante_amount = shown.number("What each player antes, with any bomb pot.")
    hero_player_id = shown.count("The viewer, if there is one.", required=False)
    flags = shown.texts("`Run_It_Twice` if there are several boards.")
    players = shown.many(OhhPlayerSchema, "By seat.")
    rounds = shown.many(OhhRoundSchema, "In order.")
    pots = shown.many(OhhPotSchema, "Main pot first.")


class HistoryAnswerSchema(Schema):
    """One Open Hand History object."""

    ohh = shown.one(OhhHandSchema, "The hand.")
