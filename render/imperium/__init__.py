"""Imperium in words and pictures."""
