"""Imperium's own services."""
