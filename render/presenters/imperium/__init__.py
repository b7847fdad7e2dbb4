"""Imperium for the lobby, the table and the panel."""
