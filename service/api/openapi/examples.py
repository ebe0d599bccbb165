"""Example requests for the OpenAPI document, which also shows the actual response to each."""

from service.json_object import Json

_QUARTERED = {
    "board": "2c 3d 8s Kh Td",
    "pot": 120,
    "players": [{"id": "A", "hole": "As 4s Kc 9h"}, {"id": "B", "hole": "Ah 4h Qc 7c"}],
}
_SHOWDOWN: Json = {
    "quartered": _QUARTERED,
    "side_pot": {
        "board": "2c 5d 7h Ks Qd",
        "rake": 7,
        "players": [
            {"id": "A", "hole": "Ac 3d 9h 9s", "contribution": 100},
            {"id": "B", "hole": "Kh Kd Jc Tc", "contribution": 300},
            {"id": "C", "hole": "Qh Qc Jd Td", "contribution": 450},
            {"id": "D", "status": "folded", "contribution": 10},
        ],
    },
    "own_side_pots": {
        "board": "2c 5d 7h Ks Qd",
        "pots": [
            {"amount": 300, "eligible": ["A", "B", "C"]},
            {"amount": 400, "eligible": ["B", "C"]},
        ],
        "rake_rule": {"basis_points": 500, "cap": 30},
        "players": [
            {"id": "A", "hole": "Ac 3d 9h 9s"},
            {"id": "B", "hole": "Kh Kd Jc Tc"},
            {"id": "C", "hole": "Qh Qc Jd Td"},
        ],
    },
    "run_it_twice": {
        "boards": ["2c 5d Ks 7h Qd", "2c 5d Ks 9d Td"],
        "pot": 200,
        "players": [{"id": "A", "hole": "Ac 3d 9h 9s"}, {"id": "B", "hole": "Kh Kd Jc Tc"}],
    },
}

_THREE_HANDED = {
    "betting": "pot_limit",
    "small_blind": 1,
    "big_blind": 2,
    "button": 3,
    "players": [{"id": name, "seat": seat, "stack": 200} for seat, name in enumerate("ABC", 1)],
}

_REPLAY: Json = {
    "facing_a_raise": _THREE_HANDED | {"actions": [{"player": "C", "action": "raise", "to": 7}]},
    "straddle": _THREE_HANDED | {"posts": [{"player": "C", "kind": "straddle"}]},
    "all_in": {
        "betting": "no_limit",
        "small_blind": 1,
        "big_blind": 2,
        "board": "2c 3d 8s Kh Td",
        "players": [
            {"id": "A", "stack": 60, "hole": "As 4s Kc 9h"},
            {"id": "B", "stack": 80, "hole": "Ah 4h Qc 7c"},
        ],
        "actions": [{"player": "B", "action": "all_in"}, {"player": "A", "action": "call"}],
    },
}

_SEATED = [{"id": name, "seat": 2 * n + 1} for n, name in enumerate(["ann", "bob", "cy", "di"])]
_BLINDS = {
    "first_hand": {"players": _SEATED},
    "a_player_joins": {
        "players": [*_SEATED, {"id": "ed", "seat": 8, "post_to_enter": True}],
        "state": "AQEDAQCNOt9qvyPzpQMAdPMrK7lmpJIFAISQHyRtboFABwDons7-gpoEg-RWoE0",
    },
}

_RECORD = {"table": "One", "started": "2026-03-14T20:05:11Z", "currency": "USD", "unit": 100}

_UNPAID_LOW = """\
variant = 'FO/8'
antes = [0, 0]
blinds_or_straddles = [30, 60]
small_bet = 60
big_bet = 120
starting_stacks = [60, 60]
actions = ['d dh p1 As4sKc9h', 'd dh p2 Ah4hQc7c', 'p2 cc', 'p1 sm -', 'p2 sm -',
  'd db 2c3d8s', 'd db Kh', 'd db Td']
finishing_stacks = [120, 0]
"""

_LOW = {
    "eight_low": {"hole": "As 4s Kc 9h", "board": "2c 3d 8s Kh Td"},
    "counterfeited": {"hole": "As 2d Qh 9c", "board": "2c 3d 8s Kh Td"},
}

_KNOWN = [{"id": "A", "hole": "As Ad 2s 3d"}, {"id": "B", "hole": "Kh Kc Qh Jc"}]
_EQUITY = {
    "preflop": {"players": _KNOWN},
    "turn": {"players": _KNOWN, "board": "4c 7h Kd 9s"},
    "double_board": {"players": _KNOWN, "boards": ["4c 7h Kd 9s", "Qd 8c 5s 6h"]},
    "side_pot": {
        "board": "Kh Kc Qh 9d",
        "players": [
            {"id": "A", "hole": "Ks Kd 9s 9c", "contribution": 100},
            {"id": "B", "hole": "Qs Qd Th 8c", "contribution": 500},
            {"id": "C", "hole": "7s 6d 4h 3c", "contribution": 500},
        ],
    },
    "against_a_range": {
        "board": "3s 7d 8c Jh Js",
        "players": [{"id": "A", "hole": "Kh Qd 4c 2h"}, {"id": "B", "range": "AA, KK"}],
        "pots": [{"amount": 300, "eligible": ["A", "B"]}],
    },
}

_HISTORY = {"all_in": _REPLAY["all_in"] | {"id": "7", "record": _RECORD}}
_BATCH = {"showdowns": [_QUARTERED, _QUARTERED | {"rake": 500}]}

# Each path has named bodies. A GET route takes its examples as queries.
EXAMPLES: dict[str, Json] = {
    "/v1/showdown": _SHOWDOWN,
    "/v1/showdown/text": {name: _SHOWDOWN[name] for name in ("quartered", "side_pot")},
    "/v1/showdown/batch": {"one_good_one_bad": _BATCH},
    "/v1/replay": _REPLAY,
    "/v1/blinds": _BLINDS,
    "/v1/history": _HISTORY,
    "/v1/history/text": _HISTORY,
    "/v1/audit": {"unpaid_low": _UNPAID_LOW},
    "/v1/high": {"pair": _LOW["eight_low"]},
    "/v1/low": _LOW,
    "/v1/board": {"low_board": {"board": "As 4c 7d Kh Jc"}},
    "/v1/equity": _EQUITY,
    "/v1/deal": {"seeded": {"players": 3, "pot": 120, "seed": 7}},
    "/healthz": {"up": {}},
}
