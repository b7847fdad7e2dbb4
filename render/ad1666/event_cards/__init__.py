"""Event cards in words and pictures."""
