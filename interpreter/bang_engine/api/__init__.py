"""The public API: loading rules, playing a game, and what each player may see of it."""
