"""Tournaments: their ledgers, sheets, games and clocks."""
