"""A server's own cards: the content that it plays with, its versions, and checking files."""
