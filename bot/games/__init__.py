"""The services that every kind of game shares: lobbies, moves, undo, seats and clocks."""
