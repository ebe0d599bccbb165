import pytest

from service.histories.formats.shared.values import read_betting, read_game
from service.histories.hand_text import NoVerdictError

HI_LO = (
    "Omaha Hi/Lo|Omaha Hi-Lo|Omaha HiLo|OMAHA HILO|Omaha Hi Lo|Omaha High/Low|Omaha High-Low Split"
)
HI_LO += (
    "|Omaha H/L|OmahaHL|Omaha8|Omaha/8|Omaha-8|Omaha 8 or Better|Omaha Eight or Better|Omaha 8b"
)
HI_LO += (
    "|Omaha (Hi/Lo)|Hi/Lo Omaha|PLO8|PLO/8|PLO-5 Hi/Lo|NLO8|O8|Big O|5 Card Omaha Hi/Lo|Omaha5 H/L"
)
HIGH = "Omaha|Omaha Hi|Omaha High|5-Card Omaha High|Omaha 5 Cards|Omaha5|PLO|PLO-6|Courchevel"


@pytest.mark.parametrize(
    "template", ["{}", "{} Pot Limit ($4/$8)", "8-Game ({} Limit, 8/16)", "{} - 8/16"]
)
def test_every_spelling_of_the_game(template):
    assert {read_game(template.format(name)) for name in HI_LO.split("|")} == {"omaha-hi-lo"}
    assert {read_game(template.format(name)) for name in HIGH.split("|")} == {"omaha"}


@pytest.mark.parametrize(
    ("title", "reason"),
    [
        ("Omaha Reverse Pot Limit", "unreadable"),
        ("Hi/Lo Sunday Special $5 Omaha Pot Limit", "unreadable"),
        ("Tonk ($1/$2)", "unreadable"),
        ("Stud Hi/Lo", "not_omaha"),
    ],
)
def test_a_game_that_is_not_sure_is_not_guessed(title, reason):
    with pytest.raises(NoVerdictError) as raised:
        read_game(title)
    assert raised.value.reason == reason


def test_holdem_is_told_from_omaha():
    assert {read_game(title) for title in ("Omaholic Hold'em", "NLHE", "6+ Short Deck")} == {
        "holdem"
    }


def test_the_limit():
    titles = (
        "Omaha Limit",
        "Fix Limit Omaha",
        "PLO",
        "Mixed NLH/PLO (Omaha Pot Limit)",
        "NLO8",
        "Omaha",
    )
    assert list(map(read_betting, titles)) == [
        *["fixed_limit"] * 2,
        *["pot_limit"] * 2,
        "no_limit",
        None,
    ]
