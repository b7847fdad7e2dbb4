"""Archenemy mode in words and pictures."""
