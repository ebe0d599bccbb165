"""What is found of one hand: its payout, its betting and its rake."""
