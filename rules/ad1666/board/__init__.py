"""Play by post: positions, player cards and phases, on top of the order of play at a table."""
