"""Bands and their builder in words and pictures."""
