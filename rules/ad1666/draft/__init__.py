"""How each player comes by a pool of characters."""
