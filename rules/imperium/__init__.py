"""Imperium, the deck-builder."""
