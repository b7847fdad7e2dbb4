"""Campaigns and leagues: an append-only ledger, and the books that are recomputed from it."""
