"""A scenario in words and pictures."""
