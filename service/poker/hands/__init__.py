"""Find and rank the high and low hands that hole cards make on a board."""
