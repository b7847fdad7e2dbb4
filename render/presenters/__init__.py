"""For each kind of game, its words and pictures in the shape that tables and panels need."""
