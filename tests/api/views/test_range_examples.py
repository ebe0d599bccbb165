"""The hands that show what a range means."""

import pytest

SEEN = ["As", "2s", "3d", "Kd", "Qh", "Qc"]


def examples_of(client, text, size=4, **more):
    players = [{"hole": SEEN[:size]}, {"range": text}]
    body = {"players": players, "samples": 1000, "range_examples": True} | more
    known, ranged = client.post("/v1/equity", json=body).json["players"]
    assert "range_examples" not in known
    return ranged.get("range_examples")


def aces_in(hand):
    return sum(card[0] == "A" for card in hand)


@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.parametrize("text", ["AA", "AA@5"])
def test_examples_are_hands_of_unseen_cards_on_each_side_of_the_range(client, text, size):
    examples = examples_of(client, text, size)
    assert [aces_in(hand) >= 2 for hand in examples["inside"]] == [True] * 3
    assert [aces_in(hand) >= 2 for hand in examples["outside"]] == [False] * 3
    for hand in examples["inside"] + examples["outside"]:
        assert len(set(hand) - set(SEEN[:size])) == size


def test_a_hand_outside_the_range_differs_by_only_the_card_that_matters(client):
    examples = examples_of(client, "9h")
    pairs = zip(examples["inside"], examples["outside"], strict=True)
    assert [set(inside) - set(outside) for inside, outside in pairs] == [{"9h"}] * 3


def test_there_are_fewer_examples_when_there_are_fewer_hands(client):
    assert examples_of(client, "*")["outside"] == []
    assert examples_of(client, "9999")["inside"] == [["9s", "9h", "9d", "9c"]]


def test_examples_are_left_out_unless_they_are_requested(client):
    assert examples_of(client, "AA", range_examples=None) is None


def test_a_range_with_no_hand_is_still_an_error(client):
    body = {"players": [{"range": "A!A"}], "range_examples": True}
    assert client.post("/v1/equity", json=body).json["errors"][0]["code"] == "empty_range"
