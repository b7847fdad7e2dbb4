"""Play by post on a shared board, in words and pictures."""
