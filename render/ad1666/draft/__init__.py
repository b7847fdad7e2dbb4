"""The draft in words and pictures."""
