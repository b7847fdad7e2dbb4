"""The order of play at a table: set-up, turns, the list of moves, corrections and the score."""
