"""The order of play, made of the general rules and the mechanics: turns, moves and the score."""
