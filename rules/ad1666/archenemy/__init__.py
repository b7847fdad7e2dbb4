"""Archenemy mode: what one against two to four adds to a scenario."""
