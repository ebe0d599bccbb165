"""Play a hand's betting, from the forced bets to the showdown."""
