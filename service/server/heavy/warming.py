"""Build what is otherwise built on first use, so that each helper need not do it again."""

from itertools import product
from typing import get_args

from service.histories.formats.shared.prose import compile_layouts
from service.poker.equity.starting_hands import ORDERED_SIZES, ordering
from service.poker.hands.low import prepare_every_low
from service.poker.table import Game
from service.server.heavy.helper import APP


def warm_up() -> None:
    compile_layouts()
    prepare_every_low()
    for game, size in product(get_args(Game), ORDERED_SIZES):
        ordering(game, size)
    APP.test_client().get("/openapi.json")  # Its examples run every route once.
