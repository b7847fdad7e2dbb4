"""/game: what can be done to any kind of game."""
