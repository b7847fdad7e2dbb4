"""/tournament, its sheet and its posts."""
