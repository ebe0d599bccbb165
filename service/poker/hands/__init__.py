"""What cards make: highs, lows, the tables that rank them, and the nuts."""
