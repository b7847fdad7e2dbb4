"""The engine of a game by post: actions, movement, tests, shots, melees and wounds."""
