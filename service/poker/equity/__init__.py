"""What hands are worth before all the cards are known."""
