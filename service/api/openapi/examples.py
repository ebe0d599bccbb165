"""Example requests. The document shows what the service really answers to each."""

HAND = {"hole": "As 4s Kc 9h", "board": "2c 3d 8s Kh Td"}
COUNTERFEITED = {"hole": "As 2d Qh 9c", "board": "2c 3d 8s Kh Td"}
BOARD = {"board": "As 4c 7d Kh Jc"}

QUARTERED = {
    "board": "2c 3d 8s Kh Td",
    "pot": 120,
    "players": [{"id": "A", "hole": "As 4s Kc 9h"}, {"id": "B", "hole": "Ah 4h Qc 7c"}],
}
SIDE_POT = {
    "board": "2c 5d 7h Ks Qd",
    "rake": 7,
    "players": [
        {"id": "A", "hole": "Ac 3d 9h 9s", "contribution": 100},
        {"id": "B", "hole": "Kh Kd Jc Tc", "contribution": 300},
        {"id": "C", "hole": "Qh Qc Jd Td", "contribution": 450},
        {"id": "D", "status": "folded", "contribution": 10},
    ],
}
RUN_TWICE = {
    "boards": ["2c 5d Ks 7h Qd", "2c 5d Ks 9d Td"],
    "pot": 200,
    "players": [{"id": "A", "hole": "Ac 3d 9h 9s"}, {"id": "B", "hole": "Kh Kd Jc Tc"}],
}
BATCH = {"showdowns": [QUARTERED, {**QUARTERED, "rake": 500}]}

FACING_A_RAISE = {
    "betting": "pot_limit",
    "small_blind": 1,
    "big_blind": 2,
    "button": 3,
    "players": [{"id": name, "seat": seat, "stack": 200} for seat, name in enumerate("ABC", 1)],
    "actions": [{"player": "C", "action": "raise", "to": 7}],
}
ALL_IN = {
    "betting": "no_limit",
    "small_blind": 1,
    "big_blind": 2,
    "board": "2c 3d 8s Kh Td",
    "players": [
        {"id": "A", "stack": 60, "hole": "As 4s Kc 9h"},
        {"id": "B", "stack": 80, "hole": "Ah 4h Qc 7c"},
    ],
    "actions": [{"player": "B", "action": "raise", "to": 80}, {"player": "A", "action": "call"}],
}

PREFLOP = {"players": [{"id": "A", "hole": "As Ad 2s 3d"}, {"id": "B", "hole": "Kh Kc Qh Jc"}]}
TURN = {**PREFLOP, "board": "4c 7h Kd 9s"}
