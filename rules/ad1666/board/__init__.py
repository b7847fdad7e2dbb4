"""Play by post: the board, the cards and the turn order, as a layer over the referee."""
