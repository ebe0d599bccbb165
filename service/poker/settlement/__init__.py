"""Who gets which chips: pots, the rake, odd chips and the reasons."""
