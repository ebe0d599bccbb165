"""What many hands come to: all-in luck, and each player's totals."""
