import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.poker.cards import DECK, NAME, UNSEEN, InvalidCardError, parse_cards, parse_plain_cards

SYMBOLS = {"c": "♣♧", "d": "♦♢", "h": "♥♡❤", "s": "♠♤"}
SPACES = " \t\r\n\u00a0\u2003\u2009\u200b\u202f\u3000\ufeff"
NEARLY_CARDS = st.text("Aa2T10sSdx♠♥\ufe0f ,-[\n\u212a\u017f", max_size=12)


@st.composite
def spellings(draw, card):
    rank, suit = NAME[card]
    rank = draw(st.sampled_from([rank, rank.lower(), rank.replace("T", "10")]))
    symbols = [symbol + style for symbol in SYMBOLS[suit] for style in ("", "\ufe0f", "\ufe0e")]
    suit = draw(st.sampled_from([suit, suit.upper(), *symbols]))
    padding = st.text(SPACES, max_size=2)
    return draw(padding) + draw(st.sampled_from([rank + suit, suit + rank])) + draw(padding)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(DECK), max_size=6), st.data())
def test_every_spelling_reads_back_the_same(cards, data):
    words = [data.draw(spellings(card)) for card in cards]
    gap = data.draw(st.sampled_from(["", " ", ",", ", ", "-", " – ", ";", "/", "|", "] [", "', '"]))
    around = data.draw(st.sampled_from(["%s", "[%s]", "(%s)", "{%s}", "['%s']", "“%s”"]))
    assert parse_cards(words) == parse_cards(around % gap.join(words)) == tuple(cards)
    assert parse_plain_cards(words) in (None, tuple(cards))
    assert parse_plain_cards([NAME[card] for card in cards]) == tuple(cards)


@settings(max_examples=1000)
@given(st.text(st.characters(), max_size=40) | NEARLY_CARDS)
def test_any_text_gives_cards_or_an_error_that_quotes_it(text):
    try:
        is_correct = set(parse_cards(text)) <= {*DECK, UNSEEN}
    except InvalidCardError as error:
        is_correct = error.text in text
    assert is_correct


def test_two_question_marks_are_an_unseen_card():
    assert parse_cards("2c????") == parse_cards(["2c", "??", " ?? "]) == (0, UNSEEN, UNSEEN)


@pytest.mark.parametrize(
    "text",
    [
        "1s",
        "?",
        "A?",
        "0S",
        "Ax",
        "A",
        "s",
        "AKs",
        "A s",
        "♠AK",
        "11s",
        "100s",
        "\u212as",
        "A\u017f",
    ],
)
def test_a_near_miss_is_never_guessed_at(text):
    for notation in (text, [text]):
        with pytest.raises(InvalidCardError):
            parse_cards(notation)


@pytest.mark.parametrize("item", ["", " ", "As Kd"])
def test_a_list_item_is_exactly_one_card(item):
    with pytest.raises(InvalidCardError):
        parse_cards(["2c", item])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1s4sKc9h", "1s"),
        ("As4s1c9h", "1c"),
        ("As4sKc9x", "9x"),
        ("1s4xKc9h", "1s"),
        ("As4Kc9h", "4"),
        ("11s4sKc9h", "11s"),
        ("1♠4♠K♣9♥", "1♠"),
        ("As 4s king 9h", "king"),
        ("AKs", "AKs"),
        ("AAKK", "AAKK"),
    ],
)
def test_the_invalid_card_is_named_even_without_separators(text, named):
    with pytest.raises(InvalidCardError) as raised:
        parse_cards(text)
    assert raised.value.text == named
