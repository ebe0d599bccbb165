"""Build a hand's pots, take the rake, pay the winners and explain the result."""
