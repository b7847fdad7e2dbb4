"""What every kind of game shares: the contract, draws, lobbies and undo."""
