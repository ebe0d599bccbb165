"""The refusals that JSON Schema cannot state, since they compare values or follow the play."""

_CODES = {
    "duplicate_card",
    "duplicate_id",
    "duplicate_seat",
    "unknown_player",
    "no_claimant",
    "out_of_turn",
    "illegal_action",
}
_COMPARISONS = ("the pots hold", "bring the total to", "above /big_blind", "The deck has")


def is_unstatable(problem):
    return problem["status"] == 422 and all(
        error["code"] in _CODES or any(words in error["detail"] for words in _COMPARISONS)
        for error in problem["errors"]
    )
