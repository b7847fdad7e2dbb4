"""Imperium in pictures, in the look of an operations map."""
