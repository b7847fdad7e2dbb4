"""Imperium's schema, shipped data and pack columns."""
