"""Ways to use the engine: the command line and the terminal game."""
