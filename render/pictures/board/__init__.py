"""The board of a game by post."""
