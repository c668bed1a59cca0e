"""Learning by self-play. It gives the bot `practised`, and `training/` makes the shipped weights with it."""
