import pytest

from service.api.answers import showdown
from tests.support.hands import QUARTERED, with_player

WHEELS = {
    "board": "3c 4d 5h Ks Qd",
    "pot": 66,
    "players": [{"id": "A", "hole": "Ac 2c 9h 9s"}, {"id": "B", "hole": "Ad 2d Th Ts"}],
}
UNCALLED = {
    "players": [{"id": "A", "contribution": 9}, {"id": "B", "contribution": 2, "status": "folded"}]
}


def test_a_quartering_is_told_from_the_board_to_the_sum():
    assert showdown(QUARTERED, explain=True)["explanation"] == [
        "The board has three low ranks (2, 3, 8) in 2c 3d 8s Kh Td, so a low is possible.",
        "For high, A plays As Kc from the hole and Kh Td 8s from the board: pair of kings.",
        "For low, A plays 4s As from the hole and 8s 3d 2c from the board: 8-4-3-2-A.",
        "For high, B plays Ah Qc from the hole and Kh Td 8s from the board: ace high.",
        "For low, B plays 4h Ah from the hole and 8s 3d 2c from the board: 8-4-3-2-A.",
        "The pot is 120, contested by A and B.",
        "There is a low, so 60 goes to the high and 60 to the low.",
        "A has the best high (pair of kings) and wins 60, 1/2 of the pot.",
        "A and B tie for low (8-4-3-2-A), 1/4 of the pot each: A wins 30 and B wins 30.",
        "B is quartered, with exactly 1/4 of a pot.",
        "In all: 90 to A + 30 to B = 120.",
    ]


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        (with_player(1, hole="Ah 2h Qc 9c"), "is counterfeited. The board pairs its 2,"),
        (with_player(1, hole="Ah Jh Qc 9c"), "has one low rank (A), and a low takes two"),
        ({**QUARTERED, "board": "2c 3d Js Kh Td"}, "two low ranks (2, 3) in 2c 3d Js Kh Td, so no"),
        (with_player(1, hole="Ks Qh 9c 9d"), "Kh Kc As Td 8s beats Ks Kh Qh Td 8s"),
        (with_player(1, status="mucked"), "A alone has a claim to it, and takes it uncontested"),
        ({**QUARTERED, "game": "omaha"}, "high-only Omaha, so no low counts"),
        ({**QUARTERED, "rake": 5}, "The pot is 120, or 115 after a rake of 5"),
        ({**QUARTERED, "pot": 121}, "61 goes to the high and 60 to the low: the high gets"),
        ({**QUARTERED, "pot": 122}, "odd chips in a tie go one each, starting left of the button"),
        (WHEELS, "tie both ways, so their totals are kept as even as possible"),
        (UNCALLED, "A takes back 7 that no one called."),
        (UNCALLED, "In all: 4 to A + 7 back to A = 11."),
    ],
)
def test_the_reason_is_given(request_, said):
    assert said in " ".join(showdown(request_, explain=True)["explanation"])
