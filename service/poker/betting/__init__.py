"""A hand from the blinds on: posts, betting structures, a round and the dealer."""
