"""The game in a terminal. It draws whatever the catalogue and the views hold."""
